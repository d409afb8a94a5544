#include "arpg/base/text.h"

#include "arpg/base/memory.h"
#include "arpg/tui/cell.h"
#include "support/suite.h"

SUITE(text);

Test(text, every_printable_character_survives_utf8) {
    Buffer text = {0};
    int wrong = 0;
    for (uint32_t code = 0; code <= 0x10ffff; code++) {
        buffer_truncate(&text, 0);
        utf8_add(&text, code);
        const char *rest = text.data;
        wrong += text_is_printable(code) && (utf8_next(&rest) != code || *rest);
    }
    cr_assert_eq(wrong, 0);
    buffer_free(&text);
}

Test(text, bad_utf8_is_passed_one_byte_at_a_time) {
    static const char *const BAD[] = {"\x80",         "\xc0\x9b",         "\xe0\x80\x9b",
                                      "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        const char *rest = BAD[i];
        cr_assert_eq(utf8_next(&rest), UTF8_INVALID);
        cr_assert_eq(rest, BAD[i] + 1);
    }
}

Test(text, controls_and_marks_that_reorder_have_no_width) {
    static const uint32_t UNSAFE[] = {0, '\n', 0x1b, 0x7f, 0x9b, 0x61c, 0x2028, 0x202e, 0x2066};
    for (int i = 0; i < COUNT_OF(UNSAFE); i++)
        cr_assert_eq(text_code_width(UNSAFE[i]), -1);
}

Test(text, escaping_keeps_letters_and_spells_out_the_rest) {
    Buffer text = {0};
    text_add_escaped(&text, "é剣\x1b[2J\xff");
    cr_assert_str_eq(text.data, "é剣\\x1b[2J\\xff");
    buffer_free(&text);
}

Test(text, a_slip_gets_the_nearest_name_and_nonsense_gets_the_list) {
    static const char *const NAMES[] = {"scroll", "color", "zoom", NULL};
    Buffer text = {0};
    text_add_suggestion(&text, "Colour", NAMES);
    cr_assert_str_eq(text.data, "did you mean \"color\"?");
    buffer_truncate(&text, 0);
    text_add_suggestion(&text, "banana", NAMES);
    cr_assert_str_eq(text.data, "use scroll, color or zoom");
    buffer_free(&text);
}

Test(text, a_whole_number_may_be_written_in_several_ways) {
    static const char *const SIXTY[] = {"60", "60.0", "+60", "060", "6e1"};
    for (int i = 0; i < COUNT_OF(SIXTY); i++) {
        int64_t value = 0;
        cr_assert(text_to_long(SIXTY[i], 0, 100, &value) && value == 60, "%s", SIXTY[i]);
    }
}

Test(text, what_is_not_plainly_a_whole_number_in_range_is_refused) {
    static const char *const WRONG[] = {"",    "60.5",  "60,0", "60Hz", "0x3c",
                                        "nan", "1e999", "101",  "-1"};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        int64_t value = 0;
        cr_assert_not(text_to_long(WRONG[i], 0, 100, &value), "%s", WRONG[i]);
    }
}

Test(text, a_seed_takes_all_64_bits_and_no_more) {
    uint64_t value = 0;
    cr_assert(text_to_bits("18446744073709551615", 10, &value) && value == UINT64_MAX);
    cr_assert_not(text_to_bits("18446744073709551616", 10, &value));
    cr_assert_not(text_to_bits("-1", 10, &value));
}

Test(text, a_colour_is_a_name_or_six_hex_digits) {
    Color color = 0;
    cr_assert(color_parse("#00Ff7f", &color) && color == 0x00ff7f);
    cr_assert(color_parse("WHITE", &color) && color == 0xffffff);
    cr_assert_not(color_parse("#fff", &color));
    cr_assert_not(color_parse("#-fffff", &color));
}
