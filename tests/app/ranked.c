// A ranked game counts once, cannot be replayed or slowed, and is never lost without a question.
#include "app/games/games.h"
#include "app/hosted.h"
#include "arpg/game/state.h"
#include "arpg/host/daily.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save_folder.h"
#include "host/games.h"
#include "support/calendar.h"
#include "support/command.h"
#include "support/disk.h"

#include <stdio.h>
#include <unistd.h>

SUITE_WITH(ranked, .init = hosted_open, .fini = desk_close);

#define DUNGEON_SAVE "saves/dungeon.save"

static void assert_is_ranked(void) {
    cr_assert(match_is_ranked(&desk.app.match) && !desk.app.match.recording.practice, "%s",
              PRACTICE_NAMES[desk.app.match.recording.practice]);
}

static void assert_is_practice(Practice reason) {
    cr_assert_eq(desk.app.match.recording.practice, reason, "%s",
                 PRACTICE_NAMES[desk.app.match.recording.practice]);
    cr_assert(!match_is_ranked(&desk.app.match) && desk_shows("practice"));
}

static const char *copy_of(const char *name, const char *copy) {
    const Buffer *bytes = scratch_read(scratch_path(name));
    return scratch_write_bytes(copy, bytes->data, bytes->size);
}

static const char *kept_save(void) {
    SaveFileArray files = save_folder_list(desk.options.save_dir);
    const char *path = NULL;
    ARRAY_EACH (const SaveFile, file, &files)
        path = strstr(file->suffix, SAVE_DISPLACED) ? scratch_format("%s", file->path) : path;
    save_files_free(&files);
    cr_assert(path);
    return path;
}

static void start_quest(void) {
    play_screen_start(&desk.app, BUILTIN_QUEST, true);
    desk_type("h");
    desk_wait_ticks(20);
}

static void go_on(void) {
    play_screen_resume(&desk.app, NULL, NULL);
}

static ProgressState try_on(const char *day) {
    Day wanted;
    snprintf(wanted.text, sizeof wanted.text, "%s", day);
    return daily_try_of(desk.options.host_dir, &desk.app.login.name, wanted);
}

Test(ranked, a_game_that_was_put_aside_is_ranked_once_however_often_it_is_opened) {
    hosted_start_dungeon();
    hosted_leave();
    hosted_start_dungeon();
    hosted_leave();
    const char *kept = kept_save();
    for (int tries = 0; tries < 3; tries++) {
        play_screen_resume(&desk.app, kept, NULL);
        desk_type("p");
        desk_wait_ticks(10 * tries);
        hosted_die();
        cr_assert_eq(desk_shows("is number 1"), tries == 0);
        cr_assert_eq(desk_shows("This was practice"), tries > 0);
        hosted_leave();
    }
    cr_assert_eq(hosted_count(hosted_boards(), "\"id\""), 1);
}

Test(ranked, an_old_save_that_is_put_back_asks_and_is_practice_or_catches_up) {
    hosted_start_dungeon();
    hosted_leave();
    copy_of(DUNGEON_SAVE, "old");
    go_on();
    desk_type("pl");
    desk_wait_ticks(300);
    const uint64_t furthest = state_hash(desk_world());
    hosted_leave();

    copy_of("old", DUNGEON_SAVE);
    go_on();
    cr_assert(desk_shows("from 0:00 in a ranked game") && desk_shows("0:03"));
    desk_type("\033");
    cr_assert_null(desk.app.match.run);
    go_on();
    desk_type("\r");
    assert_is_ranked();
    cr_assert(state_hash(desk_world()) == furthest && desk_shows("Paused"));
    hosted_leave();

    copy_of(DUNGEON_SAVE, "newest");
    copy_of("old", DUNGEON_SAVE);
    go_on();
    desk_type("j\r");
    cr_assert_eq(desk_world()->tick, 20);
    assert_is_practice(PRACTICE_REWOUND);
    hosted_leave();
    play_screen_resume(&desk.app, scratch_path("newest"),
                       NULL); // that practice has scouted for it
    assert_is_practice(PRACTICE_REWOUND);
}

Test(ranked, the_backups_row_asks_and_leaving_the_question_changes_nothing) {
    hosted_start_dungeon();
    desk_type("pp");
    desk_wait_ticks(100);
    hosted_leave();
    play_screen_resume(&desk.app, scratch_path(DUNGEON_SAVE SAVE_BACKUP), NULL);
    cr_assert(desk_shows("ends the ranked try"));
    seat_store(&desk.app.seat); // as Ctrl+C does
    hosted_kill();
    go_on();
    assert_is_ranked();
    cr_assert_eq(desk_world()->tick, 120);
}

Test(ranked, practice_from_an_earlier_save_of_the_quest_leaves_the_ranked_quest_alone) {
    start_quest();
    desk_type("pp");
    desk_wait_ticks(100);
    hosted_leave();
    play_screen_resume(&desk.app, scratch_path("saves/quest.save.bak"), NULL);
    desk_type("j\r");
    assert_is_practice(PRACTICE_REWOUND);
    hosted_leave();
    play_screen_resume(&desk.app, kept_save(), NULL);
    assert_is_ranked();
    cr_assert_eq(desk_world()->tick, 120);
}

Test(ranked, killed_at_any_moment_a_game_goes_on_ranked_from_within_a_tenth_of_a_second) {
    static const char KEYS[] = "hjkl ;.";
    static uint64_t hashes[4000];
    Random random = {21};
    hosted_start_dungeon();
    for (int kills = 0; kills < 8; kills++) {
        for (int ticks = random_between(&random, 20, 300); ticks > 0; ticks--) {
            if (random_between(&random, 0, 20) == 0)
                desk_type((char[]){KEYS[random_between(&random, 0, 6)], 0});
            desk_wait_ticks(1);
            hashes[desk_world()->tick] = state_hash(desk_world());
        }
        const int64_t tick = desk_world()->tick;
        hosted_kill();
        go_on();
        assert_is_ranked();
        cr_assert(desk_world()->tick > tick - 10 && desk_world()->tick <= tick);
        cr_assert_eq(state_hash(desk_world()), hashes[desk_world()->tick]);
        desk_type("p");
        desk.app.match.was_stopped = false;
    }
    hosted_die();
    assert_contains(hosted_boards(), "\"verified\": true");
}

Test(ranked, killing_the_game_as_the_player_dies_does_not_undo_the_death) {
    hosted_start_dungeon();
    for (int tick = 0; desk_world()->outcome == OUTCOME_PLAYING; tick++) {
        desk_type(tick % 250 ? "" : ",");
        desk_wait_ticks(1);
        cr_assert_lt(tick, 2000);
    }
    hosted_kill();
    go_on();
    cr_assert_eq(desk_world()->outcome, OUTCOME_LOST);
    desk_type("p");
    desk_wait_ticks(100);
    cr_assert_eq(hosted_count(hosted_boards(), "\"verified\": true"), 1);
}

Test(ranked, a_damaged_record_of_progress_costs_no_rank) {
    hosted_start_dungeon();
    const char *path = scratch_format("%s", desk.app.match.progress.path);
    hosted_leave();
    cr_assert_eq(truncate(path, 30), 0);
    go_on();
    desk_type("p");
    desk_wait_ticks(100);
    hosted_kill();
    go_on();
    assert_is_ranked();
    cr_assert_eq(desk_world()->tick, 120);
}

Test(ranked, of_two_copies_that_are_open_at_once_only_one_goes_on) {
    hosted_start_dungeon();
    seat_store(&desk.app.seat);
    Progress rival = progress_of(desk.options.host_dir, desk.app.match.recording.game);
    InputLog commands;
    progress_read(&rival, &commands);
    commands.end += 50;
    cr_assert_eq(progress_write(&rival, &commands), 0);
    desk_wait_ticks(100);
    screens_notify(&desk.app, SCREEN_CHECK_FILES);
    cr_assert(desk.app.done && !match_store(&desk.app.match, &desk.problems));
    input_log_free(&commands);
    progress_free(&rival);
}

Test(ranked, a_save_from_another_host_asks_before_it_becomes_practice) {
    hosted_start_dungeon();
    hosted_leave();
    const char *host = desk.app.login.folder;
    desk.app.login.folder = scratch_path("another host");
    go_on();
    cr_assert(desk_shows("begun on another host"));
    desk_type("\r");
    go_on();
    desk_type("j\r");
    assert_is_practice(PRACTICE_RULES);
    desk.app.login.folder = host;
}

Test(ranked, a_won_quest_that_is_opened_again_is_not_entered_again) {
    play_screen_start(&desk.app, BUILTIN_QUEST, true);
    hosted_follow(WALKTHROUGH, MAX_TICK);
    hosted_kill();
    go_on();
    desk_type("p");
    desk_wait_ticks(600);
    desk_type("jjjjjjjjj");
    cr_assert(desk_shows("Ann is number 1 on the quest board."));
    cr_assert_eq(hosted_count(hosted_boards(), "\"id\""), 1);
}

Test(ranked, no_key_ends_a_ranked_try_without_a_yes) {
    for (int board = 0; board < 2; board++) {
        (board ? hosted_start_dungeon : start_quest)();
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
            assert_is_ranked();
        }
        hosted_leave();
    }
}

Test(ranked, saying_no_however_often_keeps_the_rank_and_gives_no_slow_motion) {
    int questions = 0;
    hosted_start_dungeon();
    for (int presses = 0; presses < 100; presses++) {
        desk_type("o");
        questions += desk_shows("Ranked game");
        desk_type("\r");
        desk_wait_ticks(10);
    }
    assert_is_ranked();
    cr_assert(questions == 5 && !desk.app.seat.view.overlay, "%d", questions);
}

Test(ranked, a_yes_does_what_the_key_was_for) {
    start_quest();
    desk_type("\t/");
    cr_assert(desk_shows("Slowing time") && !desk.app.match.clock.slowdown);
    desk_type("j\r");
    cr_assert(desk_shows("1/4 speed"));
    assert_is_practice(PRACTICE_SLOWED);
}

Test(ranked, a_lower_speed_asks_and_a_no_keeps_full_speed) {
    hosted_start_dungeon();
    desk_configure("[game]\nspeed = 50\n");
    desk_wait_ticks(1);
    cr_assert(desk_shows("game speed under 100%"));
    desk_type("\r");
    desk_wait_ticks(100);
    cr_assert_geq(desk_world()->tick, 120);
    assert_is_ranked();
}

Test(ranked, a_switch_on_the_command_line_asks_before_it_changes_a_saved_game) {
    start_quest();
    hosted_leave();
    engine_change_set(&desk.options.engine, ENGINE_STALE_GRID, true);
    go_on();
    desk_type("p");
    desk_wait_ticks(1);
    desk_type("\r");
    desk_wait_ticks(10);
    cr_assert_eq(desk_world()->engine[ENGINE_STALE_GRID], 0);
    assert_is_ranked();
}

Test(ranked, editing_the_file_of_a_ranked_dungeon_asks_before_reloading_it) {
    const char *level = ARPG("generate").output;
    desk_play(level);
    for (int answer = 0; answer < 2; answer++) {
        assert_is_ranked();
        scratch_write("level.json", scratch_format("%s%*s", level, answer + 1, ""));
        screens_notify(&desk.app, SCREEN_CHECK_FILES);
        screens_update(&desk.app, 0);
        desk_type(answer ? "j\r" : "\r");
        cr_assert_eq(desk.app.match.run->text.size, strlen(level) + (answer ? 2 : 0));
    }
    assert_is_practice(PRACTICE_CHANGED);
}

Test(ranked, another_tick_rate_is_told_of_at_the_start_and_stays_on_the_screen) {
    desk_configure("[simulation]\ntick_rate = 60\n");
    desk_type("\r");
    cr_assert(desk_shows("This game is practice") && desk_shows("60, not 100"));
    desk_wait_ticks(1000);
    cr_assert(!desk_shows("This game is") && desk_shows("practice"));
    hosted_leave();
    go_on();
    cr_assert(desk_shows("60, not 100"));
}

static void tap(const char *key, int times, int ticks) {
    for (; times > 0; times--) {
        desk_type(scratch_format("%s%s", key, key));
        desk_wait_ticks(ticks);
    }
}

Test(ranked, tapping_any_key_that_stops_time_is_warned_of_and_then_marked_as_slowed) {
    static const char *const KEYS[] = {"p", "f", "m", "i", "\033"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        hosted_start_dungeon();
        desk_type("\t");
        tap(KEYS[i], 30, 5);
        cr_assert(desk_shows("amounts to slow motion"), "%s", KEYS[i]);
        assert_is_ranked();
        desk_type("\r");
        tap(KEYS[i], 6, 5);
        assert_is_practice(PRACTICE_SLOWED);
        hosted_leave();
    }
}

Test(ranked, pausing_now_and_then_costs_nothing_and_logging_in_again_forgets_no_pause) {
    hosted_start_dungeon();
    tap("p", 20, 200);
    tap("m", 5, 5);
    cr_assert_not(desk_shows("Ranked game"));
    for (int logins = 0; logins < 2; logins++) {
        hosted_leave();
        go_on();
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

Test(ranked, in_a_ranked_dungeon_nothing_in_the_pane_depends_on_what_the_map_leaves_out) {
    desk.options.layers = "all";
    hosted_start_daily();
    desk_wait_ticks(5);
    desk_type("\tf0");
    cr_assert(desk_shows("what your map does not"));
    desk_type("\ro\r");
    cr_assert_not(desk.app.seat.view.overlay);
    assert_is_ranked();
    const char *before = pane_rows();
    assert_contains(before, "@");
    clear_the_unseen();
    cr_assert_str_eq(pane_rows(), before);
    desk_type("0j\r");
    cr_assert(desk_shows("units across"));
    assert_is_practice(PRACTICE_LOOKED);
}

Test(ranked, in_the_quest_looking_is_free) {
    start_quest();
    desk_type("\tf0>to_");
    cr_assert(desk.app.seat.view.pane.shows_whole_world && desk.app.seat.view.overlay);
    assert_is_ranked();
}

Test(ranked, a_full_disk_at_the_start_leaves_the_daily_try_unused) {
    calendar_set("2027-03-01 12:00:00");
    uint64_t seed = 0;
    cr_assert(daily_seed(desk.options.host_dir, daily_today(), &seed, &desk.problems));
    disk = (Disk){scratch_path("saves"), .room = 1000};
    hosted_start_daily();
    cr_assert(!desk.app.match.run && desk_shows("still unused"));
    disk = (Disk){0};
    hosted_start_daily();
    assert_is_ranked();
}

Test(ranked, the_daily_from_the_command_line_is_spent_only_by_a_move) {
    calendar_set("2027-03-01 12:00:00");
    for (int moves = 0; moves < 2; moves++) {
        cr_assert(daily_games_open(&desk.app, &desk.problems));
        play_screen_push(&desk.app);
        desk_type("\t0/\t");
        desk_wait_ticks(100);
        cr_assert(desk_shows("Your first move starts") && desk_world()->tick == 0);
        desk_type(moves ? "h" : "");
        desk_wait_ticks(5);
        hosted_leave();
        cr_assert_eq(try_on("2027-03-01"), moves ? PROGRESS_UNDER_WAY : PROGRESS_UNKNOWN);
    }
}

Test(ranked, a_daily_try_goes_on_even_if_its_save_has_gone) {
    calendar_set("2027-03-01 12:00:00");
    hosted_start_daily();
    desk_type("h");
    desk_wait_ticks(200);
    const uint64_t hash = state_hash(desk_world());
    hosted_log_in("Ann", "elsewhere");
    cr_assert(daily_games_open(&desk.app, &desk.problems));
    assert_is_ranked();
    cr_assert_eq(state_hash(desk_world()), hash);
}

Test(ranked, what_is_chosen_just_after_midnight_spends_no_try_of_the_new_day) {
    calendar_set("2027-03-01 23:59:50");
    daily_screen_push(&desk.app);
    calendar_set("2027-03-02 00:00:05");
    desk_type("\r");
    cr_assert(!desk.app.match.run && desk_shows("on 2027-03-02"));
    desk_type("\r");
    hosted_die();
    hosted_leave();
    daily_screen_push(&desk.app);
    cr_assert(desk_shows("▸ Start again, as practice"));
    calendar_set("2027-03-03 00:00:05");
    desk_type("\r");
    assert_is_practice(PRACTICE_KNOWN);
    cr_assert_eq(try_on("2027-03-03"), PROGRESS_UNKNOWN);
}

Test(ranked, just_after_midnight_the_command_line_goes_on_with_yesterdays_try) {
    calendar_set("2027-03-01 23:50:00");
    hosted_start_daily();
    hosted_leave();
    calendar_set("2027-03-02 00:10:00");
    daily_screen_push(&desk.app);
    cr_assert(desk_shows("▸ Go on with yesterday's ranked try"));
    cr_assert(daily_games_open(&desk.app, &desk.problems));
    assert_is_ranked();
    cr_assert_str_eq(desk.app.match.recording.daily.text, "2027-03-01");
}

Test(ranked, a_try_that_was_offered_before_midnight_is_not_started_after_it) {
    calendar_set("2027-03-01 23:50:00");
    cr_assert(daily_games_open(&desk.app, &desk.problems));
    play_screen_push(&desk.app);
    calendar_set("2027-03-02 08:00:00");
    desk_type("h");
    desk_wait_ticks(5);
    cr_assert(desk_shows("a new day has begun") && desk_world()->tick == 0);
}

Test(ranked, a_days_board_takes_results_for_an_hour_after_the_day_and_then_closes) {
    static const char *const NAMES[] = {"Early", "Late", "Later"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        calendar_set("2027-03-01 23:00:00");
        hosted_log_in(NAMES[i], NAMES[i]);
        hosted_start_daily();
        hosted_leave();
        calendar_set(i < 2 ? "2027-03-02 00:59:59" : "2027-03-02 01:00:00");
        go_on();
        cr_assert_eq(desk_shows("This game is practice"), i == 2);
        desk_type("p");
        if (i == 1)
            calendar_set("2027-03-02 01:00:00");
        hosted_die();
        cr_assert_eq(desk_shows("its day's board has closed"), i > 0);
    }
    cr_assert_eq(hosted_count(hosted_boards(), "\"id\""), 1);
    assert_contains(hosted_boards(), "\"day\": \"2027-03-01\", \"rank\": 1, \"name\": \"Early\"");
}
