// The one ranked try at a day's dungeon is never spent by accident.
#include "arpg/host/daily.h"

#include "app/games/games.h"
#include "app/hosted.h"
#include "arpg/io/builtin.h"
#include "support/calendar.h"
#include "support/disk.h"

#include <stdio.h>
#include <unistd.h>

SUITE_WITH(daily, .init = hosted_open, .fini = desk_close);

static ProgressState try_on(const char *day) {
    Day wanted;
    snprintf(wanted.text, sizeof wanted.text, "%s", day);
    return daily_try_of(desk.options.host_dir, &desk.app.login.name, wanted);
}

Test(daily, a_full_disk_at_the_start_leaves_the_daily_try_unused) {
    calendar_set("2027-03-01 12:00:00");
    uint64_t seed = 0;
    cr_assert(daily_seed(desk.options.host_dir, daily_today(), &seed, &desk.problems));
    disk = (Disk){scratch_path("saves"), .room = 1000};
    hosted_start_daily();
    cr_assert(!desk.app.match.run && desk_shows("still unused"));
    disk = (Disk){0};
    hosted_start_daily();
    hosted_assert_ranked();
}

Test(daily, the_daily_from_the_command_line_is_spent_only_by_a_move) {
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

Test(daily, a_daily_try_goes_on_even_if_its_save_has_gone) {
    calendar_set("2027-03-01 12:00:00");
    hosted_start_daily();
    desk_type("h");
    desk_wait_ticks(200);
    const uint64_t hash = state_hash(desk_world());
    hosted_log_in("Ann", "elsewhere");
    cr_assert(daily_games_open(&desk.app, &desk.problems));
    hosted_assert_ranked();
    cr_assert_eq(state_hash(desk_world()), hash);
}

Test(daily, what_is_chosen_just_after_midnight_spends_no_try_of_the_new_day) {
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
    hosted_assert_practice(PRACTICE_KNOWN);
    cr_assert_eq(try_on("2027-03-03"), PROGRESS_UNKNOWN);
}

Test(daily, just_after_midnight_the_command_line_goes_on_with_yesterdays_try) {
    calendar_set("2027-03-01 23:50:00");
    hosted_start_daily();
    hosted_leave();
    calendar_set("2027-03-02 00:10:00");
    daily_screen_push(&desk.app);
    cr_assert(desk_shows("▸ Go on with yesterday's ranked try"));
    cr_assert(daily_games_open(&desk.app, &desk.problems));
    hosted_assert_ranked();
    cr_assert_str_eq(desk.app.match.recording.daily.text, "2027-03-01");
}

Test(daily, a_try_that_was_offered_before_midnight_is_not_started_after_it) {
    calendar_set("2027-03-01 23:50:00");
    cr_assert(daily_games_open(&desk.app, &desk.problems));
    play_screen_push(&desk.app);
    calendar_set("2027-03-02 08:00:00");
    desk_type("h");
    desk_wait_ticks(5);
    cr_assert(desk_shows("a new day has begun") && desk_world()->tick == 0);
}

Test(daily, a_days_board_takes_results_for_an_hour_after_the_day_and_then_closes) {
    static const char *const NAMES[] = {"Early", "Late", "Later"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        calendar_set("2027-03-01 23:00:00");
        hosted_log_in(NAMES[i], NAMES[i]);
        hosted_start_daily();
        hosted_leave();
        calendar_set(i < 2 ? "2027-03-02 00:59:59" : "2027-03-02 01:00:00");
        hosted_continue();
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
