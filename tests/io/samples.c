// The files of tests/data/inputs, and others as people have them, through the real program.
#include "arpg/base/text.h"
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <glob.h>
#include <locale.h>
#include <stdlib.h>

#define INPUTS SOURCE_DIR "/tests/data/inputs/"

SUITE(samples);

static const char *output_of(Finished run) {
    cr_assert_eq(run.status, 0, "%s", run.errors);
    assert_lacks(run.errors, "warning");
    return run.output;
}

static const char *config_of(const char *path) {
    return output_of(ARPG("config", "--config", path));
}

static const char *simulation_of(const char *path) {
    return output_of(ARPG("simulate", path, "--ticks", "100", "--start", "10.25,9.5", "--inputs",
                          scratch_write("walk.inputs", "0 right\n50.0 right down\n")));
}

static void assert_all_give(const char *pattern, const char *(*result_of)(const char *),
                            const char *wanted) {
    glob_t found;
    cr_assert_eq(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        cr_assert_str_eq(result_of(found.gl_pathv[i]), wanted, "%s", found.gl_pathv[i]);
    globfree(&found);
}

static void assert_samples_agree_under(const char *locale) {
    setenv("LC_ALL", "C", 1);
    const char *config = config_of(INPUTS "clean.ini");
    const char *simulation = simulation_of(INPUTS "clean.json");
    assert_contains(config, "tick_rate = 60\n");
    assert_contains(simulation, "\"x\":10.75");
    setenv("LC_ALL", locale, 1);
    assert_all_give(INPUTS "same/*.ini", config_of, config);
    assert_all_give(INPUTS "same/*.json", simulation_of, simulation);
}

Test(samples, each_ordinary_file_gives_what_the_clean_one_does) {
    assert_samples_agree_under("C");
}

// A decimal comma, a decimal mark of two bytes, and an I whose small letter is not i.
Test(samples, the_locale_changes_nothing) {
    static const char *const LOCALES[] = {"de_DE.UTF-8", "ps_AF", "tr_TR", NULL};
    for (const char *const *locale = LOCALES; *locale; locale++) {
        if (!setlocale(LC_NUMERIC, *locale))
            cr_skip_test("the locale %s is not installed", *locale);
        assert_samples_agree_under(*locale);
    }
}

Test(samples, each_broken_file_is_refused_by_check_and_play_at_the_line_in_its_name) {
    glob_t found;
    cr_assert_eq(glob(INPUTS "refused/line*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        const long line = strtol(strrchr(path, '/') + strlen("/line"), NULL, 10);
        const bool is_ini = strcmp(strrchr(path, '.'), ".ini") == 0;
        const Finished runs[] = {ARPG("check", path), is_ini ? ARPG("--config", path) : ARPG(path)};
        for (int j = 0; j < 2; j++) {
            cr_assert_eq(runs[j].status, 1);
            assert_contains(runs[j].errors, scratch_format("%s:%ld:", path, line));
        }
    }
    globfree(&found);
}

Test(samples, what_arpg_config_prints_is_a_file_that_gives_the_same) {
    const char *first = config_of(INPUTS "clean.ini");
    cr_assert_str_eq(config_of(scratch_write("again.ini", first)), first);
}

Test(samples, a_folder_in_place_of_a_file_is_refused) {
    scratch_write("a.ini/inside", "");
    const Finished run = ARPG("check", "a.ini", ".");
    cr_assert_eq(run.status, 1);
    assert_contains(run.errors, "a.ini:1:1: this is a folder");
    assert_contains(run.errors, ".:1:1: this is a folder");
}

Test(samples, a_files_name_cannot_steer_the_terminal) {
    const char *path = scratch_write("\x1b]0;title\a.ini", "odd = 1\n");
    const Finished runs[] = {ARPG("config", "--config", path), ARPG("check", path, "\x1b[2J")};
    for (int i = 0; i < 2; i++) {
        assert_contains(runs[i].errors, "\\x1b]0;title\\x07.ini:1:1:");
        assert_lacks(runs[i].errors, "\x1b");
    }
}

static void assert_lines_are_plain_and_as_wide_as(const char *frame, int columns) {
    int width = 0;
    while (*frame) {
        const uint32_t code = utf8_next(&frame);
        cr_assert(code == '\n' ? width == columns : text_code_width(code) >= 0,
                  "U+%04X at column %d", code, width);
        width = code == '\n' ? 0 : width + text_code_width(code);
    }
}

Test(samples, a_levels_text_neither_steers_the_terminal_nor_breaks_the_layout) {
    const char *text =
        "Hi\\u001b[2J\\u009b\\r\\t\\u202e\xff 剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣剣 "
        "e\u0301\u0302\u0303";
    const char *level = scratch_format(
        "{\"arpg\": 1, \"title\": \"%s\", \"goals\": [{\"text\": \"%s\"}], \"objects\": ["
        "{\"category\": \"Link\", \"at\": [5, 5]}, {\"category\": \"NPC\", \"at\": [5, 6.2], "
        "\"glyph\": \"剣\", \"title\": \"%s\", \"dialog\": [{\"text\": \"Said %s\", "
        "\"options\": [{\"text\": \"%s\"}]}]}]}",
        text, text, text, text, text);
    scratch_write("a.json", level);
    scratch_write("a.inputs", "0 down\n1 interact\n");
    setenv("LC_ALL", "C.UTF-8", 1);
    cr_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    for (int columns = 41; columns <= 121; columns += 5) {
        const char *size = scratch_format("%dx24", columns);
        const Finished run = ARPG("render", "a.json", "--inputs", "a.inputs", "--size", size);
        assert_contains(run.output, "Said Hi");
        assert_contains(run.output, "剣");
        assert_lines_are_plain_and_as_wide_as(run.output, columns);
    }
}
