// What a player has met and opened, and the choice of a hero.
#include "app/games/games.h"
#include "app/hosted.h"
#include "game/stage.h"

SUITE_WITH(almanac, .init = desk_open, .fini = desk_close);

static const char *stored(void) {
    return scratch_read(scratch_path("saves/almanac.txt"))->data;
}

Test(almanac, a_first_run_asks_nothing_and_a_deed_opens_a_hero_even_in_a_lost_run) {
    desk_configure("[game]\ndifficulty = hard\n");
    cr_assert(!desk_shows("Almanac"));
    desk_type("jj\r");
    desk_wait_ticks(5);
    cr_assert_str_eq(desk_world()->level->variant.hero, "sword");
    cr_assert_neq(desk_world()->level->variant.locked, 0);
    stage_give(desk_world(), "sneaks", 8);
    hosted_die();
    cr_assert(desk_shows("Tiptoe") && desk_shows("The Spear"));
    assert_contains(stored(), "deed sneak\n");
}

Test(almanac, only_heroes_and_steps_that_are_open_can_be_chosen) {
    scratch_write("saves/almanac.txt", "\xef\xbb\xbf"
                                       "deed slam \r\nstep light\r\nfrom a later release\r\n");
    desk_type("jj\r");
    cr_assert(desk_shows("Who goes down?"));
    desk_type("j\r");
    cr_assert(desk_shows("Strike 8 sleepers"));
    desk_type("jlll");
    cr_assert(desk_shows("Step 1, Light Sleepers"));
    desk_type("\r");
    desk_wait_ticks(5);
    cr_assert_str_eq(desk_world()->level->variant.hero, "mallet");
    cr_assert_eq(desk_world()->level->variant.step, 1);
}

Test(almanac, the_talk_key_makes_the_special_move_when_nobody_is_near) {
    desk_type("jj\r");
    desk_wait_ticks(5);
    desk_type("e");
    desk_wait_ticks(5);
    cr_assert(entity_has_timer(test_player(desk_world())->entity, TIMER_SPECIAL));
}

Test(almanac, a_win_opens_the_next_step_and_lines_that_mean_nothing_are_kept) {
    scratch_write("saves/almanac.txt", "from a later release\n");
    Run *run = test_run_file("builtin:dungeon");
    Problems problems = {0};
    Buffer news = {0};
    Almanac almanac = almanac_new();
    cr_assert(almanac_read(&almanac, scratch_path("saves"), &problems));
    almanac_learn(&almanac, run->world, test_player(run->world), &news);
    cr_assert_eq(almanac_count(&almanac, CHAPTER_STEPS), 0);
    run->world->outcome = OUTCOME_WON;
    almanac_learn(&almanac, run->world, test_player(run->world), &news);
    almanac_learn(&almanac, run->world, test_player(run->world), &news);
    cr_assert(almanac_write(&almanac, scratch_path("saves"), &problems));
    cr_assert_str_eq(stored(), "from a later release\nstep light\n");
    cr_assert_str_eq(news.data, "\nStep 1 of the ladder is open: Light Sleepers.");
    buffer_free(&news);
    almanac_free(&almanac);
    run_free(run);
}
