#include "arpg/term/decoder.h"

#include "arpg/base/memory.h"
#include "support/scratch.h"
#include "support/suite.h"

static Decoder decoder;
static InputArray inputs;

static void forget_inputs(void) {
    array_free(&inputs);
}

SUITE_WITH(decoder, .fini = forget_inputs);

static void add_input(Buffer *text, const Input *input) {
    static const char *const KINDS[] = {"",           "click", "grab",   "drag",
                                        "release",    "wheel", "pasted", "unfocus",
                                        "attributes", "kitty", "mode",   "cursor"};
    static const char *const PHASES[] = {"", "*", "^"};
    buffer_format(text, "%s%s", text->size ? " " : "", KINDS[input->kind]);
    if (input->kind != INPUT_KEY)
        return;
    key_add_name(text, input->key.latin ? input->key.latin : input->key.key);
    buffer_add_text(text, PHASES[input->key.phase]);
}

// What these bytes give at that time, in words. A repeat ends in *, and a release in ^.
static const char *decode_at(double now, const char *bytes) {
    Buffer text = {0};
    inputs.count = 0;
    decoder_expire(&decoder, now, &inputs);
    decoder_feed(&decoder, bytes, strlen(bytes), now, &inputs);
    ARRAY_EACH (const Input, input, &inputs)
        add_input(&text, input);
    const char *words = scratch_format("%s", buffer_text(&text));
    buffer_free(&text);
    return words;
}

static void assert_decodes(double now, const char *bytes, const char *expected) {
    const char *words = decode_at(now, bytes);
    cr_assert_str_eq(words, expected, "got \"%s\", not \"%s\"", words, expected);
}

Test(decoder, the_usual_keys_have_their_names_in_every_dialect) {
    assert_decodes(0, "wW \r\t\003", "w W Space Enter Tab Ctrl+c");
    assert_decodes(0, "\033[A\033OB\033[1;2C\033[d", "Up Down Shift+Right Shift+Left");
    assert_decodes(0, "\033[H\033[1~\033[7~\033OH", "Home Home Home Home");
    assert_decodes(0, "\033OP\033[11~\033[[A\033Ow", "F1 F1 F1 7");
}

Test(decoder, escape_acts_within_100_ms) {
    assert_decodes(0, "\033", "");
    cr_assert_lt(decoder_deadline(&decoder), 0.1);
    assert_decodes(decoder_deadline(&decoder), "", "Escape");
}

Test(decoder, an_arrow_in_two_pieces_60_ms_apart_is_an_arrow) {
    assert_decodes(0, "\033", "");
    assert_decodes(0.06, "[A\033[", "Up");
    assert_decodes(0.12, "B", "Down");
}

Test(decoder, kitty_reports_presses_repeats_and_releases) {
    assert_decodes(0, "\033[119u\033[119;1:2u\033[119;1:3u\033[1;1:3A", "w w* w^ Up^");
    assert_decodes(0, "\033[99;5u\033[47:63;2u", "Ctrl+c ?");
}

Test(decoder, locks_and_layouts_change_nothing) {
    assert_decodes(0, "\033[119;65u\033[119;65:3u\033[1;129A\033[1;129:3A", "w w^ Up Up^");
    assert_decodes(0, "\033[1094::119u\033[1094::119;1:3u", "w w^");
    assert_decodes(0, "\033[57441;2u\033[57358;65u", "");
}

Test(decoder, a_release_matches_its_press_though_shift_came_between) {
    assert_decodes(0, "\033[119u\033[119:87;2:3u", "w W^");
    cr_assert_eq(inputs.items[0].key.physical, inputs.items[1].key.physical);
}

Test(decoder, replies_are_never_keys_wherever_they_are_cut) {
    static const char *const REPLIES[][2] = {{"\033[?62;4;22c", "attributes"},
                                             {"\033[?15u", "kitty"},
                                             {"\033[?2026;2$y", "mode"},
                                             {"\033[1;2R", "cursor"}};
    for (size_t i = 0; i < sizeof REPLIES / sizeof *REPLIES; i++)
        for (int cut = 2; REPLIES[i][0][cut]; cut++) {
            decoder.cursor_replies_due = 1;
            assert_decodes(0, scratch_format("%.*s", cut, REPLIES[i][0]), "");
            assert_decodes(1, REPLIES[i][0] + cut, REPLIES[i][1]);
        }
}

Test(decoder, the_rest_of_a_reply_whose_escape_gave_up_is_not_typed) {
    assert_decodes(0, "\033", "");
    assert_decodes(1, "[?62;4c", "Escape attributes");
}

Test(decoder, unknown_sequences_give_nothing_and_leave_the_next_key_whole) {
    assert_decodes(0, "\033[99;99z\033[>1;2c\033]11;rgb:0/0/0\007\033P1$r0m\033\\\033[M abw", "w");
    assert_decodes(0, scratch_format("\033[%0500dAs", 1), "s");
    assert_decodes(0, "\xff\xe2\x82w", "w");
}

Test(decoder, pasted_text_is_dropped_bracketed_or_not) {
    assert_decodes(0, "\033[200~Q\r\033[A\033[201~w", "w");
    assert_decodes(0, "Quite a long line of text\r", "");
}

Test(decoder, a_paste_whose_end_is_lost_does_not_lock_the_keyboard) {
    assert_decodes(0, "\033[200~Q", "");
    assert_decodes(5, "w", "w");
}

Test(decoder, only_an_editor_hears_pasted_text) {
    const char *bytes = "\033[<32;5;7M\033[<0;5;7m\033[<2;1;1M\033[200~q\033[201~";
    assert_decodes(0, bytes, "drag release grab");
    decoder.for_editor = true;
    assert_decodes(0, bytes, "drag release grab pasted");
}

Test(decoder, clicks_the_wheel_and_focus_are_told_apart) {
    assert_decodes(0, "\033[<0;5;7M\033[<0;5;7m\033[<65;1;1M\033[I\033[O",
                   "click release wheel unfocus");
    cr_assert(inputs.items[0].x == 4 && inputs.items[0].y == 6 && inputs.items[2].y == 1);
}

Test(decoder, rxvts_shifted_keys_end_at_their_dollar) {
    assert_decodes(0, "\033[7$w\033[8$\033[3^\033[5@\033Oa",
                   "Shift+Home w Shift+End Ctrl+Delete Ctrl+Shift+PageUp Ctrl+Up");
}

Test(decoder, f3_is_a_cursor_reply_only_while_one_is_due) {
    assert_decodes(0, "\033[R\033[1;2R", "F3 Shift+F3");
    decoder.cursor_replies_due = 1;
    assert_decodes(0, "\033[R\033[1;2R\033[1;2R", "F3 cursor Shift+F3");
}

Test(decoder, alt_goes_with_any_key) {
    assert_decodes(0, "\033 \033\r\033\177\033ж\033\033[A\033x",
                   "Alt+Space Alt+Enter Alt+Backspace Alt+ж Alt+Up Alt+x");
}

Test(decoder, escape_just_before_a_reply_or_ctrl_c_is_still_escape) {
    assert_decodes(0, "\033\033[?62c\033\003", "Escape attributes Escape Ctrl+c");
    assert_decodes(0, "\033\033[99;99zw", "Escape w");
}

Test(decoder, a_chord_that_looks_like_the_start_of_a_string_swallows_nothing) {
    for (const char *chord = "]P_^X"; *chord; chord++) {
        assert_decodes(0, scratch_format("\033%cj\r", *chord),
                       scratch_format("Alt+%c j Enter", *chord));
        assert_decodes(0, scratch_format("\033%c", *chord), "");
        assert_decodes(0.1, "2", scratch_format("Alt+%c 2", *chord));
    }
    assert_decodes(0, "\033[", "");
    assert_decodes(0.3, "j\033O", "Alt+[ j");
    assert_decodes(0.6, "\r", "Alt+O Enter");
}

Test(decoder, win32_input_reports_presses_repeats_and_releases) {
    assert_decodes(0, "\033[87;17;119;1;0;1_\033[87;17;119;1;0;1_\033[87;17;119;0;0;1_", "w w* w^");
    assert_decodes(0, "\033[16;42;0;1;16;1_\033[38;72;0;1;272;1_\033[38;72;;;256_", "Shift+Up Up^");
    assert_decodes(0, "\033[67;46;3;1;8;1_\033[32;57;32;1;2;1_\033[13;28;13;1_",
                   "Ctrl+c Alt+Space Enter");
}

Test(decoder, in_win32_input_caps_lock_altgr_and_cyrillic_give_the_key_that_is_meant) {
    assert_decodes(0, "\033[87;17;87;1;128;1_\033[81;16;64;1;9;1_\033[87;17;1094;1;0;1_", "w @ w");
    assert_decodes(0, "\033[68;32;100;1;144;1_", "D");
}

// Each character comes down and up again, as a press of no key.
static const char *wrapped_by_windows(const char *text) {
    const char *events = "";
    for (; *text; text++)
        events = scratch_format("%s\033[0;0;%d;1;0;1_\033[0;0;%d;0;0;1_", events, *text, *text);
    return events;
}

Test(decoder, mouse_reports_and_replies_that_windows_wraps_in_key_events_are_unwrapped) {
    assert_decodes(0, wrapped_by_windows("\033[<2;5;7M\033[?62c"), "grab attributes");
    cr_assert(inputs.items[0].x == 4 && inputs.items[0].key.key == KEY_MOUSE_RIGHT);
    assert_decodes(0, wrapped_by_windows("\033[<0;"), "");
    assert_decodes(0, "\033[87;17;119;1;0;1_", "w");
    assert_decodes(0, wrapped_by_windows("5;7mq"), "release q q^");
}

Test(decoder, caps_lock_changes_what_is_typed_but_not_the_key) {
    assert_decodes(0, "\033[119;65u\033[119:87;66u\033[49;65u\033[87;17;87;1;128;1_", "w W 1 w");
    static const Key TYPED[] = {'W', 'w', '1', 'W'};
    for (int i = 0; i < COUNT_OF(TYPED); i++)
        cr_expect_eq(key_typed(&inputs.items[i].key), TYPED[i]);
}
