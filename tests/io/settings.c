#include "arpg/io/settings.h"

#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(settings);

typedef struct Reading {
    bool good;
    const char *printed; // as by `arpg config`
    const char *problems;
} Reading;

static Reading read_ini(const char *ini) {
    Buffer text = {0};
    Problems problems = {0};
    Settings settings;
    buffer_add_text(&text, ini);
    cr_assert(source_decode(&text, "a.ini", &(Problems){0}));
    Source source = {.name = "a.ini", .text = &text, .problems = &problems};
    const bool good = settings_parse(&settings, &source);
    buffer_truncate(&text, 0);
    settings_format(&settings, &text);
    const Reading reading = {good, scratch_format("%s", text.data), test_problems_text(&problems)};
    buffer_free(&text);
    return reading;
}

static const char *printed(const char *ini) {
    const Reading reading = read_ini(ini);
    cr_assert_str_empty(reading.problems, "%s\n%s", ini, reading.problems);
    return reading.printed;
}

static void assert_refused(const char *ini, const char *message) {
    const Reading reading = read_ini(ini);
    assert_contains(reading.problems, message);
    cr_assert_not(reading.good);
}

Test(settings, untidy_files_mean_what_the_tidy_one_does) {
    const char *const untidy[] = {
        "[keys]\rup = i, o\r[display]\rfps = 30",
        "\xef\xbb\xbf[keys]\r\nup=i o\r\n[display]\r\nfps=30.0\r\n\x1a",
        "  [ KEYS ] # mine\n\tUp : i,o,\n  [Display]; more\n    FPS = '30' ; slow\n",
        "[keys]\nup = \"i, o\" # two\n[display]\nfps = 30#slow\n",
        "[keys]\nup = 'i', \"o\"\n; caf\xe9 \xff\n[display]\nfps = \u201c30\u201d\n",
        "[keys]\n[display]\nfps = 30\n[keys]\nup = i, o\n[display]\nfps = 30\n",
        "[keys]\n\u00a0up\u00a0=\u00a0i,\u00a0o\u200b\n[display]\nfps = 30\n",
        scratch_format("[keys]\n;%5000sup = x\n%300sup%300s=%300si,%300so\n[display]\nfps = 30", "",
                       "", "", "", ""),
    };
    const char *tidy = printed("[keys]\nup = i, o\n[display]\nfps = 30\n");
    assert_contains(tidy, "\nup = i, o\n");
    assert_contains(tidy, "\nfps = 30\n");
    for (int i = 0; i < COUNT_OF(untidy); i++)
        cr_assert_str_eq(printed(untidy[i]), tidy, "%s", untidy[i]);
}

Test(settings, marks_of_the_syntax_can_be_keys) {
    static const char *const CASES[][2] = {
        {";", "Semicolon"},         {"; ; note", "Semicolon"}, {"# # note", "Hash"},
        {"\";\"", "Semicolon"},     {"x, ;", "x, Semicolon"},  {",", "Comma"},
        {"' '", "Space"},           {"=", "Equals"},           {"\"", "DoubleQuote"},
        {"Alt+;", "Alt+Semicolon"}, {"[ ]", "[, ]"},           {"none", "none"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(printed(scratch_format("[keys]\nattack = %s\n", CASES[i][0])),
                        scratch_format("\nattack = %s\n", CASES[i][1]));
}

Test(settings, a_last_semicolon_that_may_be_a_key_gets_a_warning) {
    assert_contains(read_ini("[keys]\nattack = x ;\n").problems,
                    "a.ini:2:12: warning: this ; is read as a comment");
}

Test(settings, glyphs_and_colours_may_hold_comment_marks) {
    const char *text =
        printed("[glyphs]\ngrass = .;'# ; note\nwall = ##\n[colors]\nwall = red on #005f87 # note");
    assert_contains(text, "grass = \".;'#\"\nwall = \"##\"\n");
    assert_contains(text, "wall = #ff5f5f on #005f87\n");
}

Test(settings, a_backslash_is_an_ordinary_character_even_before_a_semicolon) {
    assert_contains(printed("[glyphs]\nwall = \"\\; ;\\\"\n"), "wall = \"\\; ;\\\"\n");
    assert_contains(printed("[keys]\nattack = \\; note\n"), "\nattack = \\\n");
}

Test(settings, a_value_is_read_whole_on_either_side_of_the_longest_line_that_inih_takes) {
    for (int blanks = 140; blanks < 210; blanks++)
        assert_contains(printed(scratch_format("[keys]\nattack = x,%*s; F5 ; note\n", blanks, "")),
                        "\nattack = x, Semicolon, F5\n");
}

Test(settings, a_wrong_key_is_placed_at_its_own_column_whatever_comes_before_it) {
    assert_refused("[keys]\n\u00a0up\u00a0 = ;, \u201cx Entr\u201d\n", "2:14: unknown key");
    assert_refused(scratch_format("[keys]\nup = ;%300sEntr\n", ""), "2:307: unknown key");
}

Test(settings, a_bound_key_is_taken_from_the_action_that_had_it_by_default) {
    assert_contains(printed("[keys]\nattack = w\n"), "[keys]\nup = Up, k, 8\n");
}

Test(settings, a_key_bound_in_the_game_is_not_hidden_by_the_panes_defaults) {
    assert_contains(printed("[keys]\nattack = g\n"), "\ngrid = none\n");
}

Test(settings, what_is_wrong_is_told_with_its_place_and_what_would_be_right) {
    assert_refused("[keys\n", "a.ini:1:1: bad syntax: this section's name has no closing ]");
    assert_refused("[keys] up = w\n", "a.ini:1:8: bad syntax: there is text after");
    assert_refused("[keys]\n  up w\n", "a.ini:2:3: bad syntax: expected name = value");
    assert_refused("[keys]\nup # = w\n", "a.ini:2:1: bad syntax");
    assert_refused("[keys]\n= w", "a.ini:2:1: bad syntax");
    assert_refused("[keys]\nup =\n", "a.ini:2:5: up has no key; name one, or write none");
    assert_refused("[keys]\nup = x, Entr\n", "2:9: unknown key \"Entr\"; did you mean \"Enter\"?");
    assert_refused("[keys]\nup = Ctrl+C\n", "2:6: Ctrl+C keeps its usual meaning");
    assert_refused("[keys]\nup = x\ndown = x\n", "3:8: the key \"x\" is bound twice, to up and to");
    assert_refused("[keys]\nup = a b c d e f g h i j k l m n o p q\n", "2:38: too many keys");
    assert_refused("[display]\nfps = 1e999\n", "2:7: fps cannot be \"1e999\"; use a whole number");
    assert_refused("[input]\nmode = held\n", "use auto, release, repeat or sticky");
    assert_refused("[glyphs]\nwall = 123456789\n", "2:8: wall takes 1 to 8 printable characters");
    assert_refused("[glyphs]\nwall = \x1b[2J\n", "2:8: wall takes 1 to 8 printable characters");
    assert_refused("[colors]\nwall = red on\n", "2:8: wall takes colours such as");
}

Test(settings, two_values_for_one_setting_are_refused) {
    assert_refused("[keys]\nup = x\nup = y\n", "3:1: up is set twice");
    assert_refused("[display]\nfps = 30\nfps = 60\n", "3:1: fps is set twice");
    assert_refused("[glyphs]\nwall = a\nwall = b\n", "3:1: wall is set twice");
    assert_refused("[colors]\nwall = red\nwall = blue\n", "3:1: wall is set twice");
}

Test(settings, every_problem_is_listed) {
    const char *problems = read_ini("one\n[display]\nfps = 0\ntwo\n").problems;
    assert_contains(problems, "a.ini:1:1: ");
    assert_contains(problems, "a.ini:3:7: ");
    assert_contains(problems, "a.ini:4:1: ");
}

Test(settings, an_unknown_name_is_only_a_warning_with_advice) {
    const Reading reading = read_ini("fps = 5\n[display]\ncolour = 16\n[kyes]\nup = x\n");
    cr_assert(reading.good);
    cr_assert_str_eq(reading.problems,
                     "a.ini:1:1: warning: unknown setting \"fps\"; it belongs under [display]\n"
                     "a.ini:3:1: warning: unknown setting \"colour\"; did you mean \"color\"?\n"
                     "a.ini:4:1: warning: unknown section [kyes]; did you mean \"keys\"?\n");
}

Test(settings, what_is_printed_reads_back_the_same) {
    const char *first = printed(
        "[keys]\nup = Comma Quote ж U+00A0 U+201C U+201D Ctrl+# Shift+F5\nmap = none\n"
        "attack = c\n[keys.debug]\ngrid = w\n[simulation]\ntick_rate = 250\n"
        "[display]\ncolor = 16\nzoom = 8X4\n[colors]\ngrass = on blue\n"
        "[glyphs]\ngrass = \"  ,.\"\nwall = \u201c\" ' \u201d\nsand = \",',\u201d,\u2019,\n");
    assert_contains(first, "up = Comma, Quote, ж, U+00A0, U+201C, U+201D, Ctrl+Hash, Shift+F5\n");
    cr_assert_str_eq(printed(first), first);
}

// The sample with each ";name = value" made live, and each line of prose dropped.
static const char *uncommented_sample(void) {
    const Buffer *sample = scratch_read(SOURCE_DIR "/config/arpg.ini");
    Buffer text = {0};
    for (Line line = {0}; line.next < sample->size;) {
        line = source_line_at(sample, line.next);
        const char *start = sample->data + line.start;
        const bool is_setting = start[0] == ';' && start[1] >= 'a';
        if (is_setting || start[0] == '[')
            buffer_add(&text, start + is_setting, line.next - line.start - is_setting);
    }
    const char *kept = scratch_format("%s", buffer_text(&text));
    buffer_free(&text);
    return kept;
}

Test(settings, the_sample_changes_nothing_with_or_without_its_comment_marks) {
    cr_assert_str_eq(printed(scratch_read(SOURCE_DIR "/config/arpg.ini")->data), printed(""));
    cr_assert_str_eq(printed(uncommented_sample()), printed(""));
}

Test(settings, the_sample_has_every_setting_and_names_every_look) {
    const char *sample = uncommented_sample();
    for (const char *line = printed(""); *line; line = strchr(line, '\n') + 1) {
        const char *wanted = scratch_format("%.*s", (int)strcspn(line, "\n"), line);
        assert_contains(sample, wanted);
        sample = strstr(sample, wanted);
    }
    for (int look = 0; look < LOOK_COUNT; look++)
        assert_contains(scratch_read(SOURCE_DIR "/config/arpg.ini")->data,
                        scratch_format(" %s", LOOK_NAMES[look]));
}
