// No slip loses a game, and the player hears of it when one cannot be saved.
#include "app/desk.h"
#include "app/games/games.h"
#include "arpg/game/state.h"
#include "arpg/io/save_folder.h"
#include "support/command.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

SUITE_WITH(saving, .init = desk_open, .fini = desk_close);

static const char FIELD[] = JSON({
    "arpg" : 1,
    "title" : "Meadow",
    "objects" : [
        {"category" : "Link", "at" : [ 9, 9 ]},
        {"category" : "NPC", "at" : [ 9, 10.2 ], "title" : "Ann", "dialog" : "Hello."}
    ]
});

static int64_t tick_in(const char *path) {
    Run *run = save_read_file(path, &desk.problems);
    cr_assert(run);
    const int64_t tick = run->world->tick;
    run_free(run);
    return tick;
}

static void play_and_pause(int ticks) {
    desk_type(" ");
    desk_wait_ticks(ticks);
    desk_type("p");
}

static void leave_for_the_title(void) {
    desk_type("kk\r");
    cr_assert(desk_shows("New game"));
}

Test(saving, pausing_saves) {
    desk_play(FIELD);
    play_and_pause(70);
    cr_assert_eq(tick_in(desk.app.match.slot.path.data), 70);
}

Test(saving, loading_an_early_save_keeps_the_later_game_and_the_title_lists_both) {
    desk_play(FIELD);
    play_and_pause(100);
    const Buffer *early = scratch_read(desk.app.match.slot.path.data);
    desk_type("p");
    play_and_pause(6400);
    leave_for_the_title();
    play_screen_resume(&desk.app, scratch_write_bytes("early.save", early->data, early->size),
                       NULL);
    for (int saves = 0; saves < 3; saves++) {
        desk_type("p");
        play_and_pause(100);
    }
    leave_for_the_title();
    desk_type("j\r");
    cr_assert(desk_shows("Meadow") && desk_shows("near Ann") && desk_shows(" 0:04  20"));
    cr_assert(desk_shows(" 1:05  20"));
    desk_type("k\r");
    cr_assert_eq(desk_world()->tick, 6500);
}

Test(saving, a_players_own_copy_in_the_save_folder_is_listed_and_never_written_to) {
    desk_play(FIELD);
    play_and_pause(100);
    const Buffer *bytes = scratch_read(desk.app.match.slot.path.data);
    const char *copy = scratch_write_bytes("saves/mine.save", bytes->data, bytes->size);
    scratch_write("saves/broken.save", "arpg save 1\n");
    unlink(desk.app.match.slot.path.data);
    leave_for_the_title();
    desk_type("j\r\rp");
    play_and_pause(50);
    cr_assert_eq(tick_in(copy), 100);
    cr_assert_eq(tick_in(desk.app.match.slot.path.data), 150);
}

// The ticks of the games that were put aside, the latest first.
static const char *kept_ticks(void) {
    SaveFileArray files = save_folder_list(desk.options.save_dir);
    const char *ticks = "";
    ARRAY_EACH (const SaveFile, file, &files)
        if (strstr(file->suffix, SAVE_DISPLACED))
            ticks = scratch_format("%s%d ", ticks, (int)tick_in(file->path));
    save_files_free(&files);
    return ticks;
}

Test(saving, after_an_experiment_saving_goes_on_and_the_game_from_before_is_kept) {
    const char *path = desk_play(FIELD);
    desk_wait_ticks(100);
    desk_type("\t_LL@k*k*_\t");
    play_and_pause(50);
    const uint64_t hash = state_hash(desk_world());
    cr_assert_str_eq(kept_ticks(), "100 ");
    desk_continue(path);
    cr_assert_eq(state_hash(desk_world()), hash);
    cr_assert_eq(match_judge(&desk.app.match).practice, PRACTICE_CHANGED);
}

Test(saving, after_a_reload_too_and_changes_a_minute_apart_are_each_kept) {
    const char *path = desk_play(FIELD);
    static const int WAITS[] = {100, 200, 6000};
    for (int i = 0; i < COUNT_OF(WAITS); i++) {
        desk_wait_ticks(WAITS[i]);
        scratch_write("level.json", scratch_format("%s%*s", FIELD, i + 1, ""));
        screens_notify(&desk.app, SCREEN_CHECK_FILES);
        cr_assert(desk_shows("Reloaded"));
    }
    play_and_pause(50);
    cr_assert_str_eq(kept_ticks(), "6300 100 ");
    desk_continue(path);
    cr_assert(desk_world()->tick == 6350 && desk.app.match.run->text.size == strlen(FIELD) + 3);
}

Test(saving, saved_games_deletes_one_only_after_a_yes) {
    for (int games = 1; games <= 2; games++) {
        desk_play(FIELD);
        play_and_pause(100 * games);
        leave_for_the_title();
    }
    desk_type("j\rj-");
    cr_assert(desk_shows("Delete this save?"));
    desk_type("\r");
    cr_assert_str_eq(kept_ticks(), "100 ");
    desk_press((KeyEvent){.key = key_parse("Delete")});
    desk_type("j\r");
    cr_assert(!*kept_ticks() && desk_shows("0:02") && !desk_shows("0:01"));
    desk_type("-j\r\033");
    cr_assert(desk_shows("New game") && !desk_shows("Saved games") &&
              !games_can_continue(&desk.app));
}

static void play_where_nothing_can_be_saved(void) {
    scratch_write("saves", "a file where the folder should be");
    desk_play(FIELD);
    assert_contains(test_problems_text(&desk.problems), "cannot save: ");
    desk_wait_ticks(5);
}

Test(saving, when_saving_fails_the_first_quit_stays_and_says_why) {
    play_where_nothing_can_be_saved();
    desk_type("Q");
    cr_assert(!desk.app.done && desk_shows("Cannot save") && desk_shows("Not a directory"));
    desk_type("Q");
    cr_assert(desk.app.done);
}

Test(saving, when_saving_fails_the_way_to_the_title_asks_first_too) {
    play_where_nothing_can_be_saved();
    desk_type("pkk\r");
    cr_assert(desk_shows("Cannot save"));
    desk_type("j\r");
    cr_assert(desk_shows("New game"));
}

Test(saving, a_failed_quit_can_be_repeated_in_a_dialog) {
    play_where_nothing_can_be_saved();
    desk_type("se");
    desk_wait_ticks(1);
    cr_assert(desk_shows("Hello."));
    desk_type("QQ");
    screens_notify(&desk.app, SCREEN_QUITTING);
    cr_assert(desk.app.done && !desk_shows("Hello."));
}

Test(saving, once_the_cause_is_mended_the_second_quit_saves) {
    play_where_nothing_can_be_saved();
    desk_type("Q");
    unlink(scratch_path("saves"));
    desk_type("Q");
    cr_assert_eq(tick_in(desk.app.match.slot.path.data), 5);
}

// Records 300 ticks, and returns the hash at their end.
static const char *record(const char *level) {
    desk.options.record = scratch_path("game.inputs");
    desk_play(level);
    desk_type("\tD");
    desk_wait_ticks(300);
    return scratch_format("%016" PRIx64, state_hash(desk_world()));
}

Test(saving, only_looking_at_the_past_does_not_cut_the_recording) {
    const char *hash = record(FIELD);
    desk_type("{{");
    cr_assert_eq(desk_world()->tick, 100);
    seat_store(&desk.app.seat);
    assert_contains(scratch_read(desk.options.record)->data,
                    scratch_format("# hash: 300 %s\n300\n", hash));
}

Test(saving, a_recording_plays_after_its_level_has_changed_or_gone) {
    const char *hash = record(FIELD);
    seat_store(&desk.app.seat);
    scratch_write("level.json",
                  JSON({"objects" : [ {"category" : "Link", "rect" : {"x" : 1, "y" : 1}} ]}));
    Finished run = ARPG("simulate", "level.json", "--inputs", "game.inputs", "--ticks", "300");
    assert_contains(run.output, hash);
    assert_contains(run.errors, "plays on its own copy");
    assert_contains(ARPG("render", "level.json", "--inputs", "game.inputs").output, "Meadow");

    cr_assert_eq(rename(scratch_path("level.json"), scratch_path("other.json")), 0);
    assert_contains(
        ARPG("simulate", "level.json", "--inputs", "game.inputs", "--ticks", "300").output, hash);
    run = ARPG("simulate", "other.json", "--inputs", "game.inputs", "--ticks", "300");
    assert_lacks(run.output, hash);
    assert_contains(run.errors, "may not fit");
}

Test(saving, a_recording_holds_the_parts_of_its_level) {
    const char *part = scratch_write("field.json", FIELD);
    const char *hash = record("{\"arpg\": 3, \"parts\": [{\"file\": \"field.json\"}]}");
    seat_store(&desk.app.seat);
    cr_assert_eq(unlink(part), 0);
    assert_contains(
        ARPG("simulate", "level.json", "--inputs", "game.inputs", "--ticks", "300").output, hash);
}

Test(saving, record_replaces_a_recording_or_an_empty_file_and_nothing_else) {
    static const char *const PRECIOUS[] = {FIELD, "0 right\n60\n", "[keys]\n", "arpg save 1\n"};
    for (int i = 0; i < COUNT_OF(PRECIOUS); i++) {
        const Finished run = ARPG("--record", scratch_write("mine", PRECIOUS[i]));
        cr_assert_eq(run.status, 1);
        assert_contains(run.errors, "this is not a recording");
        cr_assert_str_eq(scratch_read(scratch_path("mine"))->data, PRECIOUS[i]);
    }
    cr_assert(recording_may_write(scratch_write("mine", ""), &desk.problems));
    const char *old = scratch_read(SOURCE_DIR "/tests/data/1.0/quest.recording")->data;
    cr_assert(recording_may_write(scratch_write("mine", old), &desk.problems));
    assert_contains(ARPG("--record", "no/such").errors, "no/such: cannot write it");
    assert_contains(ARPG("--record", ".").errors, "Is a directory");
}

Test(saving, a_command_with_no_terminal_takes_no_game_over_and_replaces_no_recording) {
    record(FIELD);
    seat_store(&desk.app.seat);
    const Finished run = ARPG("level.json", "--save-dir", "saves", "--record", "game.inputs");
    assert_contains(run.errors, "needs a terminal");
    cr_assert_eq(match_ownership(&desk.app.match), OWNERSHIP_KEPT);
    assert_contains(scratch_read(desk.options.record)->data, "\n300\n");
}

Test(saving, a_link_to_an_arpg_ini_that_is_not_there_yet_stays_a_link) {
    cr_assert(unlink(desk.options.config) == 0 &&
              symlink("dotfiles/arpg.ini", desk.options.config) == 0);
    desk_type("jjjjjjj\r\rx");
    struct stat status = {0};
    cr_assert(lstat(desk.options.config, &status) == 0 && S_ISLNK(status.st_mode));
    assert_contains(scratch_read(scratch_path("dotfiles/arpg.ini"))->data, "up = ");
}
