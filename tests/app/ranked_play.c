// A ranked game cannot be slowed or looked into, and never loses its rank without a question.
#include "app/games/games.h"
#include "app/hosted.h"
#include "arpg/game/state.h"
#include "arpg/io/builtin.h"
#include "support/command.h"

SUITE_WITH(ranked_play, .init = hosted_open, .fini = desk_close);

Test(ranked_play, no_key_ends_a_ranked_try_without_a_yes) {
    for (int board = 0; board < 2; board++) {
        (board ? hosted_start_dungeon : hosted_start_quest)();
        for (Action action = 0; action < ACTION_COUNT; action++) {
            if (ACTIONS[action].section != KEYS_DEBUG)
                continue;
            seat_set_pane(&desk.app.seat, true);
            desk.app.seat.view.pane.has_cursor = true;
            desk_wait_ticks(5);
            const Key key = desk.app.config.settings.keymap.bindings[action].keys[0];
            desk_press((KeyEvent){.key = key, .physical = key});
            desk_type(desk_shows("Ranked game") ? "j \033" : ""); // walking and swinging is no yes
            desk_wait_ticks(5);
            seat_set_pane(&desk.app.seat, false);
            desk_wait_ticks(200);
            hosted_assert_ranked();
        }
        hosted_leave();
    }
}

Test(ranked_play, saying_no_however_often_keeps_the_rank_and_gives_no_slow_motion) {
    int questions = 0;
    hosted_start_dungeon();
    for (int presses = 0; presses < 100; presses++) {
        desk_type("o");
        questions += desk_shows("Ranked game");
        desk_type("\r");
        desk_wait_ticks(10);
    }
    hosted_assert_ranked();
    cr_assert(questions == 5 && !desk.app.seat.view.overlay, "%d", questions);
}

Test(ranked_play, a_yes_does_what_the_key_was_for) {
    hosted_start_quest();
    desk_type("\t/");
    cr_assert(desk_shows("Slowing time") && !desk.app.match.clock.slowdown);
    desk_type("j\r");
    cr_assert(desk_shows("1/4 speed"));
    hosted_assert_practice(PRACTICE_SLOWED);
}

Test(ranked_play, a_lower_speed_asks_and_a_no_keeps_full_speed) {
    hosted_start_dungeon();
    desk_configure("[game]\nspeed = 50\n");
    desk_wait_ticks(1);
    cr_assert(desk_shows("game speed under 100%"));
    desk_type("\r");
    desk_wait_ticks(100);
    cr_assert_geq(desk_world()->tick, 120);
    hosted_assert_ranked();
}

Test(ranked_play, a_switch_on_the_command_line_asks_before_it_changes_a_saved_game) {
    hosted_start_quest();
    hosted_leave();
    engine_change_set(&desk.options.engine, ENGINE_STALE_GRID, true);
    hosted_continue();
    desk_type("p");
    desk_wait_ticks(1);
    desk_type("\r");
    desk_wait_ticks(10);
    cr_assert_eq(desk_world()->engine[ENGINE_STALE_GRID], 0);
    hosted_assert_ranked();
}

Test(ranked_play, editing_the_file_of_a_ranked_dungeon_asks_before_reloading_it) {
    const char *level = ARPG("generate").output;
    desk_play(level);
    for (int answer = 0; answer < 2; answer++) {
        hosted_assert_ranked();
        scratch_write("level.json", scratch_format("%s%*s", level, answer + 1, ""));
        screens_notify(&desk.app, SCREEN_CHECK_FILES);
        screens_update(&desk.app, 0);
        desk_type(answer ? "j\r" : "\r");
        cr_assert_eq(desk.app.match.run->text.size, strlen(level) + (answer ? 2 : 0));
    }
    hosted_assert_practice(PRACTICE_CHANGED);
}

Test(ranked_play, another_tick_rate_is_told_of_at_the_start_and_stays_on_the_screen) {
    desk_configure("[simulation]\ntick_rate = 60\n");
    desk_type("\r");
    cr_assert(desk_shows("This game is practice") && desk_shows("60, not 100"));
    desk_wait_ticks(1000);
    cr_assert(!desk_shows("This game is") && desk_shows("practice"));
    hosted_leave();
    hosted_continue();
    cr_assert(desk_shows("60, not 100"));
}

static void tap(const char *key, int times, int ticks) {
    for (; times > 0; times--) {
        desk_type(scratch_format("%s%s", key, key));
        desk_wait_ticks(ticks);
    }
}

Test(ranked_play, tapping_any_key_that_stops_time_is_warned_of_and_then_marked_as_slowed) {
    static const char *const KEYS[] = {"p", "f", "m", "i", "\033"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        hosted_start_dungeon();
        desk_type("\t");
        tap(KEYS[i], 30, 5);
        cr_assert(desk_shows("amounts to slow motion"), "%s", KEYS[i]);
        hosted_assert_ranked();
        desk_type("\r");
        tap(KEYS[i], 6, 5);
        hosted_assert_practice(PRACTICE_SLOWED);
        hosted_leave();
    }
}

Test(ranked_play, pausing_now_and_then_costs_nothing_and_logging_in_again_forgets_no_pause) {
    hosted_start_dungeon();
    tap("p", 20, 200);
    tap("m", 5, 5);
    cr_assert_not(desk_shows("Ranked game"));
    for (int logins = 0; logins < 2; logins++) {
        hosted_leave();
        hosted_continue();
        desk_type("p");
        desk_wait_ticks(5);
    }
    cr_assert(desk_shows("amounts to slow motion"));
}

static const char *pane_rows(void) {
    const Frame *frame = &desk.app.frame;
    Buffer rows = {0};
    screens_draw(&desk.app);
    for (int y = 1; y < frame->height - 2; y++)
        for (int x = desk.app.seat.view.picture.width; x < frame->width; x++) {
            cell_add_text(&frame->cells[y * frame->width + x], &rows);
            buffer_format(&rows, "%x", (unsigned)frame->cells[y * frame->width + x].bg);
        }
    const char *text = scratch_format("%s", rows.data);
    buffer_free(&rows);
    return text;
}

// Takes away all that lies where the player has not been.
static void clear_the_unseen(void) {
    World *world = desk_world();
    const Aabb seen = aabb_around(test_position(world), (Vec){24, 16});
    ARRAY_EACH (Entity, entity, &world->entities)
        if (entity_is_present(entity) && !aabb_meets(seen, obb_bounds(&entity->body->box)))
            entity_set_present(world, entity, false);
    world_sweep(world);
}

Test(ranked_play, in_a_ranked_dungeon_nothing_in_the_pane_depends_on_what_the_map_leaves_out) {
    desk.options.layers = "all";
    hosted_start_daily();
    desk_wait_ticks(5);
    desk_type("\tf0");
    cr_assert(desk_shows("what your map does not"));
    desk_type("\ro\r");
    cr_assert_not(desk.app.seat.view.overlay);
    hosted_assert_ranked();
    const char *before = pane_rows();
    assert_contains(before, "@");
    clear_the_unseen();
    cr_assert_str_eq(pane_rows(), before);
    desk_type("0j\r");
    cr_assert(desk_shows("units across"));
    hosted_assert_practice(PRACTICE_LOOKED);
}

Test(ranked_play, in_the_quest_looking_is_free) {
    hosted_start_quest();
    desk_type("\tf0>to_");
    cr_assert(desk.app.seat.view.pane.shows_whole_world && desk.app.seat.view.overlay);
    hosted_assert_ranked();
}
