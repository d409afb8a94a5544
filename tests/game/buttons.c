// Each row of the table of buttons reaches recordings, copies of a match, keys and the library.
#include "app/desk.h"
#include "arpg.h"
#include "arpg/net/message.h"

SUITE_WITH(buttons, .init = desk_open, .fini = desk_close);

static const char FIELD[] =
    JSON({"arpg" : 2, "objects" : [ {"category" : "Link", "at" : [ 9, 9 ]} ]});

// Tick N presses button N alone.
static void record_each(InputLog *inputs) {
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Command command = {0};
        command_set(&command, button, true);
        input_log_record(inputs, button, &(Commands){{command}});
    }
}

static void assert_has_each(const InputLog *inputs) {
    for (Button tick = 0; tick < BUTTON_COUNT; tick++)
        for (Button button = 0; button < BUTTON_COUNT; button++) {
            const Command command = input_log_at(inputs, tick).of[0];
            cr_assert_eq(command_has(&command, button), button == tick, "%s", BUTTON_NAMES[button]);
        }
}

Test(buttons, each_is_written_to_a_recording_and_read_back) {
    desk_play(FIELD);
    Recording read;
    Buffer text = {0};
    record_each(&desk.app.match.recording.inputs);
    recording_format(&desk.app.match.recording, &text);
    cr_assert(recording_parse_quietly(&read, &text));
    assert_has_each(&read.inputs);
    recording_free(&read);
    buffer_free(&text);
}

Test(buttons, each_reaches_a_copy_of_the_match) {
    desk_play(FIELD);
    Recording heard = {0};
    Buffer bytes = {0};
    record_each(&desk.app.match.recording.inputs);
    command_stream_write(&desk.app.match.recording, 0, &bytes);
    cr_assert(command_stream_read(&heard, &bytes));
    assert_has_each(&heard.inputs);
    recording_free(&heard);
    buffer_free(&bytes);
}

Test(buttons, each_that_has_keys_is_pressed_by_them) {
    int keyed = 0;
    desk_play(FIELD);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Button button = action_button(action);
        if (button == BUTTON_COUNT)
            continue;
        desk.app.seat.command = (Command){0};
        desk_press((KeyEvent){.key = desk.app.config.settings.keymap.bindings[action].keys[0]});
        cr_assert(command_has(&desk.app.seat.command, button), "%s", BUTTON_NAMES[button]);
        keyed++;
    }
    cr_assert_eq(keyed, BUTTON_RETRY);
}

Test(buttons, each_has_a_bit_of_its_own_and_the_released_ones_keep_theirs) {
    unsigned taken = 0;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        cr_assert_eq(taken & button_mask(button), 0, "%s", BUTTON_NAMES[button]);
        taken |= button_mask(button);
    }
    cr_assert(button_mask(BUTTON_ATTACK) == ARPG_ATTACK && button_mask(BUTTON_DASH) == ARPG_DASH &&
              button_mask(BUTTON_BOW) == ARPG_BOW && button_mask(BUTTON_BOMB) == ARPG_BOMB &&
              button_mask(BUTTON_INTERACT) == ARPG_INTERACT &&
              button_mask(BUTTON_RETRY) == ARPG_RETRY);
}
