#include "arpg/io/settings.h"

#include "support/suite.h"

SUITE(rebinding);

static void assert_rewritten(const char *before, Action action, Key key, const char *after) {
    Buffer text = {0};
    buffer_add_text(&text, before);
    ini_edit_bind(&text, action, &(Binding){key != KEY_NONE, {key}});
    cr_assert_str_eq(text.data, after);
    buffer_free(&text);
}

Test(rebinding, only_the_value_changes_and_comments_and_other_settings_stay) {
    assert_rewritten("; mine\n[Keys]\n  UP  = w, k  # vi\ndown=s\n[display]\nfps = 30 ; slow\n",
                     ACTION_UP, 'i',
                     "; mine\n[Keys]\n  UP  = i  # vi\ndown=s\n[display]\nfps = 30 ; slow\n");
}

Test(rebinding, a_new_line_goes_into_its_section_with_the_files_own_line_ends) {
    assert_rewritten(
        "[keys]\r\nup = w ; note\r\n\r\n[display]\r\nfps = 30\r\n", ACTION_ATTACK, ';',
        "[keys]\r\nup = w ; note\r\nattack = Semicolon\r\n\r\n[display]\r\nfps = 30\r\n");
}

Test(rebinding, a_missing_section_is_added_and_a_namesake_elsewhere_is_left) {
    assert_rewritten("[keys]\nup = w ; no line end", ACTION_MENU_UP, 'i',
                     "[keys]\nup = w ; no line end\n[keys.menu]\nup = i\n");
}

Test(rebinding, a_setting_that_is_commented_out_stays_a_comment) {
    assert_rewritten("[keys]\n;up = w\n", ACTION_UP, 'i', "[keys]\n;up = w\n\n[keys]\nup = i\n");
}

Test(rebinding, an_empty_file_gets_just_the_binding) {
    assert_rewritten("", ACTION_MAP, KEY_NONE, "[keys]\nmap = none\n");
}

Test(rebinding, a_binding_given_twice_changes_in_both_places) {
    assert_rewritten("[keys]\nup = w\n[keys]\nup = w\n", ACTION_UP, 'i',
                     "[keys]\nup = i\n[keys]\nup = i\n");
}

Test(rebinding, a_comment_that_touched_the_value_is_kept_apart_from_the_new_one) {
    assert_rewritten("[keys]\nup = w;note\n", ACTION_UP, KEY_MOD_ALT | '+',
                     "[keys]\nup = Alt++ ;note\n");
}

Test(rebinding, a_long_value_with_semicolons_is_replaced_whole_and_its_comment_stays) {
    Buffer before = {0};
    buffer_format(&before, "[keys]\nup = ;,%300s';' ; note\n", "");
    assert_rewritten(before.data, ACTION_UP, 'i', "[keys]\nup = i ; note\n");
    buffer_free(&before);
}
