#include "arpg/view/ui/prose.h"
#include "arpg/view/ui/popup.h"
#include "studio.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(prose);

static void assert_wraps(const char *text, int width, ThemeOptions options, const char *wanted) {
    Studio *studio = studio_new(width, 2, options);
    prose_wrap(&studio->canvas, 0, LOOK_TEXT, text);
    cr_assert_str_eq(studio_text(studio), wanted);
    studio_free(studio);
}

Test(prose, text_wraps_between_words_and_inside_one_that_is_too_long) {
    assert_wraps("one two three", 8, (ThemeOptions){0}, "one two \nthree   \n");
    assert_wraps("abcdefgh", 5, (ThemeOptions){0}, "abcde\nfgh  \n");
}

Test(prose, control_sequences_and_bad_bytes_show_as_harmless_marks) {
    assert_wraps("a\033[2J\xc2\x9b\a\xff", 8, (ThemeOptions){0}, "a?[2J??\xef\xbf\xbd\n        \n");
}

Test(prose, wide_and_combining_characters_take_their_true_room) {
    assert_wraps("e\u0301日本語", 6, (ThemeOptions){0}, "e\u0301日本 \n語    \n");
    assert_wraps("é\u0301日", 4, (ThemeOptions){.ascii = true}, "e?  \n    \n");
}

Test(prose, a_wide_character_that_is_half_covered_goes_altogether) {
    Studio *studio = studio_new(4, 1, (ThemeOptions){0});
    prose_line(&studio->canvas, 0, 0, LOOK_TEXT, "日本");
    canvas_put(&studio->canvas, 1, 0, 'a', WHITE);
    canvas_put(&studio->canvas, 2, 0, 'b', WHITE);
    cr_assert_str_eq(studio_text(studio), " ab \n");
    studio_free(studio);
}

Test(prose, an_action_in_braces_shows_as_its_key) {
    assert_wraps("{attack} {odd}", 12, (ThemeOptions){0}, "Space {odd} \n            \n");
}

Test(prose, a_long_menu_scrolled_to_a_row_shows_it) {
    Studio *studio = studio_new(40, 12, (ThemeOptions){0});
    Popup popup = {0};
    popup_reset(&popup, "Title", NULL);
    for (int row = 0; row < 30; row++)
        popup_add(&popup, LOOK_TEXT, scratch_format("row %d.", row), "");
    for (popup.selected = 0; popup.selected < 30; popup.selected++) {
        popup.scroll = popup_row_place(&studio->canvas, &popup, popup.selected).y;
        popup_draw(&studio->canvas, &popup);
        cr_assert_eq(popup_shape(&studio->canvas, &popup).max_scroll, 20);
        assert_contains(studio_text(studio), scratch_format("▸ row %d.", popup.selected));
    }
    popup_free(&popup);
    studio_free(studio);
}
