#include "arpg/tui/key.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"
#include "support/suite.h"

SUITE(key);

Test(key, case_matters_in_a_character_and_not_in_a_name) {
    cr_assert_eq(key_parse("q"), 'q');
    cr_assert_eq(key_parse("Q"), 'Q');
    cr_assert_eq(key_parse("pAGEuP"), KEY_NAMED_PAGE_UP);
    cr_assert_eq(key_parse("semicolon"), ';');
}

Test(key, modifiers_become_what_a_terminal_sends) {
    cr_assert_eq(key_parse("ctrl+X"), KEY_MOD_CTRL | 'x');
    cr_assert_eq(key_parse("Shift+a"), 'A');
    cr_assert_eq(key_parse("Shift+Alt+Up"), KEY_MOD_SHIFT | KEY_MOD_ALT | KEY_NAMED_UP);
    cr_assert_eq(key_parse("Alt++"), KEY_MOD_ALT | '+');
}

Test(key, what_names_no_key_gives_none) {
    static const char *const TEXTS[] = {"",     "ab",   "Ctrl+", "Shift+1",  "F13",
                                        "\x1b", "\xff", "U+1b",  "U+110000", "U+"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        cr_assert_eq(key_parse(TEXTS[i]), KEY_NONE, "%s", TEXTS[i]);
}

static void assert_name_reads_back(Key key) {
    Buffer name = {0};
    key_add_name(&name, key);
    cr_assert_eq(key_parse(name.data), key, "%s", name.data);
    buffer_free(&name);
}

Test(key, every_name_that_is_written_reads_back) {
    for (Key key = ' '; key < 0x3100; key++)
        if (text_is_printable(key))
            assert_name_reads_back(key);
    for (Key key = KEY_NAMED_UP; key < KEY_NAMED_F1 + 12; key++)
        assert_name_reads_back(key | KEY_MOD_CTRL | KEY_MOD_SHIFT);
}

Test(key, letting_go_of_shift_gives_the_plain_key) {
    cr_assert_eq(key_unshifted('W'), 'w');
    cr_assert_eq(key_unshifted(KEY_MOD_SHIFT | KEY_NAMED_UP), KEY_NAMED_UP);
    cr_assert_eq(key_unshifted('w'), KEY_NONE);
}
