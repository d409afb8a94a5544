// A ranked game counts once, and cannot be played twice from one point.
#include "app/games/games.h"
#include "app/hosted.h"
#include "arpg/game/state.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save_folder.h"
#include "host/games.h"

#include <stdio.h>
#include <unistd.h>

SUITE_WITH(ranked_saves, .init = hosted_open, .fini = desk_close);

#define DUNGEON_SAVE "saves/dungeon.save"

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

Test(ranked_saves, a_game_that_was_put_aside_is_ranked_once_however_often_it_is_opened) {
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

Test(ranked_saves, an_old_save_that_is_put_back_asks_and_is_practice_or_catches_up) {
    hosted_start_dungeon();
    hosted_leave();
    copy_of(DUNGEON_SAVE, "old");
    hosted_continue();
    desk_type("pl");
    desk_wait_ticks(300);
    const uint64_t furthest = state_hash(desk_world());
    hosted_leave();

    copy_of("old", DUNGEON_SAVE);
    hosted_continue();
    cr_assert(desk_shows("from 0:00 in a ranked game") && desk_shows("0:03"));
    desk_type("\033");
    cr_assert_null(desk.app.match.run);
    hosted_continue();
    desk_type("\r");
    hosted_assert_ranked();
    cr_assert(state_hash(desk_world()) == furthest && desk_shows("Paused"));
    hosted_leave();

    copy_of(DUNGEON_SAVE, "newest");
    copy_of("old", DUNGEON_SAVE);
    hosted_continue();
    desk_type("j\r");
    cr_assert_eq(desk_world()->tick, 20);
    hosted_assert_practice(PRACTICE_REWOUND);
    hosted_leave();
    play_screen_resume(&desk.app, scratch_path("newest"),
                       NULL); // that practice has scouted for it
    hosted_assert_practice(PRACTICE_REWOUND);
}

Test(ranked_saves, the_backups_row_asks_and_leaving_the_question_changes_nothing) {
    hosted_start_dungeon();
    desk_type("pp");
    desk_wait_ticks(100);
    hosted_leave();
    play_screen_resume(&desk.app, scratch_path(DUNGEON_SAVE SAVE_BACKUP), NULL);
    cr_assert(desk_shows("ends the ranked try"));
    seat_store(&desk.app.seat); // as Ctrl+C does
    hosted_kill();
    hosted_continue();
    hosted_assert_ranked();
    cr_assert_eq(desk_world()->tick, 120);
}

Test(ranked_saves, practice_from_an_earlier_save_of_the_quest_leaves_the_ranked_quest_alone) {
    hosted_start_quest();
    desk_type("pp");
    desk_wait_ticks(100);
    hosted_leave();
    play_screen_resume(&desk.app, scratch_path("saves/quest.save.bak"), NULL);
    desk_type("j\r");
    hosted_assert_practice(PRACTICE_REWOUND);
    hosted_leave();
    play_screen_resume(&desk.app, kept_save(), NULL);
    hosted_assert_ranked();
    cr_assert_eq(desk_world()->tick, 120);
}

Test(ranked_saves, killed_at_any_moment_a_game_goes_on_ranked_from_within_a_tenth_of_a_second) {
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
        hosted_continue();
        hosted_assert_ranked();
        cr_assert(desk_world()->tick > tick - 10 && desk_world()->tick <= tick);
        cr_assert_eq(state_hash(desk_world()), hashes[desk_world()->tick]);
        desk_type("p");
        desk.app.match.was_stopped = false;
    }
    hosted_die();
    assert_contains(hosted_boards(), "\"verified\": true");
}

Test(ranked_saves, killing_the_game_as_the_player_dies_does_not_undo_the_death) {
    hosted_start_dungeon();
    for (int tick = 0; desk_world()->outcome == OUTCOME_PLAYING; tick++) {
        desk_type(tick % 250 ? "" : ",");
        desk_wait_ticks(1);
        cr_assert_lt(tick, 2000);
    }
    hosted_kill();
    hosted_continue();
    cr_assert_eq(desk_world()->outcome, OUTCOME_LOST);
    desk_type("p");
    desk_wait_ticks(100);
    cr_assert_eq(hosted_count(hosted_boards(), "\"verified\": true"), 1);
}

Test(ranked_saves, a_damaged_record_of_progress_costs_no_rank) {
    hosted_start_dungeon();
    const char *path = scratch_format("%s", desk.app.match.progress.path);
    hosted_leave();
    cr_assert_eq(truncate(path, 30), 0);
    hosted_continue();
    desk_type("p");
    desk_wait_ticks(100);
    hosted_kill();
    hosted_continue();
    hosted_assert_ranked();
    cr_assert_eq(desk_world()->tick, 120);
}

Test(ranked_saves, of_two_copies_that_are_open_at_once_only_one_goes_on) {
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

Test(ranked_saves, a_save_from_another_host_asks_before_it_becomes_practice) {
    hosted_start_dungeon();
    hosted_leave();
    const char *host = desk.app.login.folder;
    desk.app.login.folder = scratch_path("another host");
    hosted_continue();
    cr_assert(desk_shows("begun on another host"));
    desk_type("\r");
    hosted_continue();
    desk_type("j\r");
    hosted_assert_practice(PRACTICE_RULES);
    desk.app.login.folder = host;
}

Test(ranked_saves, a_won_quest_that_is_opened_again_is_not_entered_again) {
    play_screen_start(&desk.app, BUILTIN_QUEST, true);
    hosted_follow(WALKTHROUGH, MAX_TICK);
    hosted_kill();
    hosted_continue();
    desk_type("p");
    desk_wait_ticks(600);
    desk_type("jjjjjjjjj");
    cr_assert(desk_shows("Ann is number 1 on the quest board."));
    cr_assert_eq(hosted_count(hosted_boards(), "\"id\""), 1);
}
