#include "arpg/io/file.h"
#include "pty/yard.h"
#include "support/runs.h"

SUITE(recordings);

static void play_every_kind(const char *first_keys) {
    PLAY(EVERY_KIND_LEVEL, "--record", RECORDING, "--seed", "7");
    user_await("@");
    user_type(first_keys);
    for (const char *const *keys = (const char *const[]){"D", " ", "N", "w ", NULL}; *keys;
         keys++) {
        const int frames = user.screen.frames;
        AWAIT((user_type(*keys), user.screen.frames > frames + 3));
    }
}

Test(recordings, a_replay_of_a_finished_run_writes_nothing_even_while_it_is_paused) {
    PLAY("replay", SOURCE_DIR "/tests/data/1.1/dungeon.recording");
    user_await("replay 0:0");
    user_ask(")", "0:07 of 0:07");
    user_ask("p", "Paused");
    user_leave();
    cr_assert_not(file_exists(scratch_path(".local")));
}

Test(recordings, a_game_gives_the_hash_that_simulate_does) {
    play_every_kind("");
    user_leave();
    assert_recording_is_true(EVERY_KIND_LEVEL);
}

Test(recordings, a_game_with_the_pane_open_gives_the_hash_that_simulate_does) {
    play_every_kind("\tGt");
    user_leave();
    assert_recording_is_true(EVERY_KIND_LEVEL);
}

Test(recordings, a_game_that_was_rewound_and_played_another_way_gives_the_hash_that_simulate_does) {
    play_every_kind("\t");
    user_ask("{", " s back");
    user_type("fS");
    AWAIT(!user_sees(" s back"));
    user_leave();
    assert_recording_is_true(EVERY_KIND_LEVEL);
}

static void replay(const char *hash_line) {
    PLAY("replay",
         scratch_write(RECORDING,
                       scratch_format("# arpg_recording: 1\n# level: %s\n0 right\n%s\n60000\n",
                                      YARD, hash_line)));
    user_await("of 10:00");
}

Test(recordings, a_replay_seeks_both_ways) {
    replay("");
    user_ask("f((((((", "replay 0:00 of 10:00 stopped");
    user_ask("))}", "replay 0:21");
    user_ask("(", "replay 0:11");
    cr_assert_not(user_sees("DRIFTED"));
    user_leave();
}

Test(recordings, a_replay_that_drifts_says_so_even_after_a_leap) {
    replay("# hash: 900 0123456789abcdef");
    user_ask(")", "DRIFTED");
    user_leave();
    cr_assert(user_sees("drifted"));
}
