#include "arpg/parse/source.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(source);

static void add_unit(Buffer *bytes, uint32_t unit, int width, bool big_endian) {
    for (int i = 0; i < width; i++)
        buffer_add_byte(bytes, (int)(unit >> 8 * (big_endian ? width - 1 - i : i) & 0xff));
}

static void assert_decodes(const char *text, int width, bool big_endian, bool marked) {
    Buffer bytes = {0};
    if (marked)
        add_unit(&bytes, 0xfeff, width, big_endian);
    for (const char *rest = text; *rest;) {
        const uint32_t code = utf8_next(&rest);
        const bool paired = width == 2 && code > 0xffff;
        if (paired)
            add_unit(&bytes, 0xd800 + ((code - 0x10000) >> 10), width, big_endian);
        add_unit(&bytes, paired ? 0xdc00 + (code & 0x3ff) : code, width, big_endian);
    }
    cr_assert(source_decode(&bytes, "a", &(Problems){0}));
    cr_assert_str_eq(bytes.data, text);
    buffer_free(&bytes);
}

Test(source, utf16_and_utf32_are_read_in_either_order_with_or_without_a_mark) {
    for (int form = 0; form < 8; form++)
        assert_decodes("a = é 剣 🗡\n", form & 1 ? 2 : 4, form & 2, form & 4);
}

Test(source, a_long_text_that_grows_and_then_shrinks_in_utf8_is_read_whole) {
    Buffer text = {0};
    for (int i = 0; i < 30000; i++)
        buffer_add_text(&text, i / 5000 % 3 ? "a" : "剣");
    assert_decodes(buffer_text(&text), 2, false, true);
    buffer_free(&text);
}

Test(source, places_count_characters_and_every_kind_of_line_end_in_any_order_of_asking) {
    enum { LINES = 900 };
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    Random random = {1};
    Buffer text = {0};
    size_t offsets[LINES];
    for (int line = 0; line < LINES; line++) {
        for (int column = 0; column < line % 50; column++)
            buffer_add_text(&text, "é");
        offsets[line] = text.size;
        buffer_format(&text, "x%s", ENDS[random_between(&random, 0, 2)]);
    }
    Problems problems = {0};
    Source source = {.name = "a", .text = &text, .problems = &problems};
    for (int i = 0; i < LINES; i++) {
        const int line = random_between(&random, 0, LINES - 1);
        source_report(&source, SEVERITY_ERROR, offsets[line], "here");
        cr_assert_str_eq(test_problems_text(&problems),
                         scratch_format("a:%d:%d: here\n", line + 1, line % 50 + 1));
    }
    buffer_free(&text);
}

Test(source, half_a_character_in_utf16_is_refused_with_its_place) {
    static const char BYTES[] = "a\0\n\0b\0\x00\xd8=\0";
    Buffer text = {0};
    Problems problems = {0};
    buffer_add(&text, BYTES, sizeof BYTES - 1);
    cr_assert_not(source_decode(&text, "a.ini", &problems));
    assert_contains(test_problems_text(&problems), "a.ini:2:2: this cannot be read as UTF-16LE");
    buffer_free(&text);
}

Test(source, a_line_end_that_a_shell_added_to_utf16_is_passed_over) {
    Buffer text = {0};
    buffer_add(&text, "a\0b\0\n", 5);
    cr_assert(source_decode(&text, "a.ini", &(Problems){0}));
    cr_assert_str_eq(text.data, "ab");
    buffer_free(&text);
}
