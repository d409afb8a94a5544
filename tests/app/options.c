// The Options screen, and what each of its settings does.
#include "app/desk.h"
#include "support/command.h"

SUITE_WITH(options, .init = desk_open, .fini = desk_close);

static const char DUEL[] = JSON({
    "arpg" : 2,
    "goals" : [ {"text" : "Go", "at" : [ 30, 10 ]} ],
    "objects" : [
        {"category" : "Link", "at" : [ 10, 10 ], "health" : 9},
        {"category" : "Soldier", "at" : [ 12, 10 ], "attacks" : [ {"style" : "spin"} ]}
    ]
});

Test(options, each_change_is_written_to_arpg_ini_beside_what_was_there) {
    desk_configure("; mine\n[keys]\nmap = M\n");
    desk_type("1k\r\rj\rj\rj\rj\rj\r");
    static const char *const LINES[] = {"; mine",        "map = M",     "difficulty = hard",
                                        "speed = 125",   "hints = off", "theme = colorblind",
                                        "mode = repeat", "bell = on"};
    for (int i = 0; i < COUNT_OF(LINES); i++)
        assert_contains(scratch_read(desk.options.config)->data, LINES[i]);
    cr_assert(desk.app.theme.options.colorblind);
}

Test(options, a_save_keeps_its_difficulty_whatever_the_setting_is_later) {
    desk_configure("[game]\ndifficulty = hard\n");
    const char *level = desk_play(DUEL);
    desk_wait_ticks(10);
    desk_type("p");
    desk_configure("[game]\ndifficulty = easy\n");
    desk_continue(level);
    cr_assert_eq(desk_world()->difficulty, DIFFICULTY_HARD);
}

Test(options, a_recording_keeps_its_difficulty) {
    desk_configure("[game]\ndifficulty = hard\n");
    const char *level = desk_play(DUEL);
    desk_wait_ticks(120);
    Buffer text = {0};
    recording_format(&desk.app.match.recording, &text);
    const char *inputs = scratch_write("duel.inputs", text.data);
    buffer_free(&text);
    assert_contains(ARPG("simulate", level, "--ticks", "120", "--inputs", inputs).output,
                    "\"health\":7");
    assert_lacks(ARPG("simulate", level, "--ticks", "120").output, "\"health\":7");
}

Test(options, half_speed_runs_half_the_ticks) {
    desk_configure("[game]\nspeed = 50\n");
    desk_play(DUEL);
    desk_wait_ticks(100);
    cr_assert(desk_world()->tick >= 49 && desk_world()->tick <= 51, "%d", (int)desk_world()->tick);
}

Test(options, without_hints_the_goal_stays_and_the_compass_and_keys_go) {
    desk_play(DUEL);
    cr_assert(desk_shows("Go (east)") && desk_shows("sword"));
    desk_configure("[game]\nhints = off\n");
    cr_assert(desk_shows("Go") && !desk_shows("east") && !desk_shows("sword"));
}

Test(options, the_bell_rings_for_a_hit_only_if_it_is_on) {
    desk_play(DUEL);
    desk_wait_ticks(120);
    cr_assert(test_player(desk_world())->tally.hits == 1 && !desk.app.rings);
    desk_configure("[game]\nbell = on\n");
    desk_wait_ticks(300);
    cr_assert(desk.app.rings);
}

Test(options, a_key_that_a_released_arpg_ini_gave_to_something_else_stays_with_it) {
    desk_configure("[keys]\nattack = Semicolon\n");
    desk_play(DUEL);
    desk_type(";");
    cr_assert(desk.app.seat.command.attack && !desk.app.seat.command.dash);
    desk_press((KeyEvent){.key = KEY_NAMED_INSERT});
    cr_assert(desk.app.seat.command.dash);
}
