#include "pty/yard.h"
#include "support/runs.h"

SUITE(recordings);

static void play_every_kind(const char *first_keys) {
    PLAY(EVERY_KIND_LEVEL, "--record", RECORDING, "--seed", "7");
    player_await("@");
    player_type(first_keys);
    for (const char *const *keys = (const char *const[]){"D", " ", "N", "w ", NULL}; *keys;
         keys++) {
        const int frames = player.screen.frames;
        AWAIT((player_type(*keys), player.screen.frames > frames + 3));
    }
}

Test(recordings, a_game_gives_the_hash_that_simulate_does) {
    play_every_kind("");
    player_leave();
    assert_recording_is_true(EVERY_KIND_LEVEL);
}

Test(recordings, so_does_one_with_the_pane_open) {
    play_every_kind("\tGt");
    player_leave();
    assert_recording_is_true(EVERY_KIND_LEVEL);
}

Test(recordings, so_does_one_that_was_rewound_and_played_another_way) {
    play_every_kind("\t");
    player_ask("{", " s back");
    player_type("fS");
    AWAIT(!player_sees(" s back"));
    player_leave();
    assert_recording_is_true(EVERY_KIND_LEVEL);
}

static void replay(const char *hash_line) {
    PLAY("replay",
         scratch_write(RECORDING,
                       scratch_format("# arpg_recording: 1\n# level: %s\n0 right\n%s\n60000\n",
                                      YARD, hash_line)));
    player_await("of 10:00");
}

Test(recordings, a_replay_seeks_both_ways) {
    replay("");
    player_ask("f((((((", "replay 0:00 of 10:00 stopped");
    player_ask("))}", "replay 0:21");
    player_ask("(", "replay 0:11");
    cr_assert_not(player_sees("DRIFTED"));
    player_leave();
}

Test(recordings, a_replay_that_drifts_says_so_even_after_a_leap) {
    replay("# hash: 900 0123456789abcdef");
    player_ask(")", "DRIFTED");
    player_leave();
    cr_assert(player_sees("drifted"));
}
