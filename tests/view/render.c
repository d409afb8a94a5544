// arpg render, as a script would call it.
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "term/emulator.h"

#include <cJSON.h>
#include <stdlib.h>

SUITE(render);

Test(render, render_prints_the_size_asked_for_the_same_every_time_and_in_ascii_under_lang_c) {
    setenv("LC_ALL", "C", 1);
    const Finished first = ARPG("render", EVERY_KIND_LEVEL, "--size", "100x30", "--inputs",
                                EVERY_KIND_INPUTS, "--ticks", "200", "--debug=all");
    const Finished again = ARPG("render", EVERY_KIND_LEVEL, "--size", "100x30", "--inputs",
                                EVERY_KIND_INPUTS, "--ticks", "200", "--debug=all");
    cr_assert_eq(first.status, 0, "%s", first.errors);
    cr_assert_str_eq(first.output, again.output);
    cr_assert_eq(strlen(first.output), (size_t)101 * 30);
    assert_contains(first.output, "tick 200");
    assert_lacks(first.output, "\033");
    assert_contains(ARPG("render", EVERY_KIND_LEVEL, "--color=always").output, "\033[");
}

Test(render, renders_hints_and_colours_follow_arpg_ini) {
    scratch_write("arpg.ini",
                  "[keys]\nattack = F5\n[glyphs]\nplayer = &\n[colors]\nplayer = #010203\n");
    const char *output = ARPG("render", EVERY_KIND_LEVEL).output;
    assert_contains(output, "F5 sword");
    assert_lacks(output, "@");
    assert_contains(ARPG("render", EVERY_KIND_LEVEL, "--color=always").output, "38;2;1;2;3;");
}

Test(render, a_tick_that_opens_a_dialog_shows_it_with_its_options) {
    const char *level = scratch_write("talk.json", JSON({
                                          "objects" : [
                                              {"category" : "Link", "rect" : {"x" : 10, "y" : 10}},
                                              {"category" : "NPC", "rect" : {"x" : 10, "y" : 11.5}}
                                          ]
                                      }));
    const char *inputs = scratch_write("talk.inputs", "5 interact\n");
    assert_contains(ARPG("render", level, "--inputs", inputs, "--ticks", "5").output,
                    "2. Just passing through.");
    assert_lacks(ARPG("render", level, "--inputs", inputs, "--ticks", "6").output, "passing");
}

Test(render, an_unknown_layer_is_a_wrong_command_line) {
    const Finished finished = ARPG("render", EVERY_KIND_LEVEL, "--debug=gird");
    cr_assert_eq(finished.status, 2);
    assert_contains(finished.errors, "grid");
}

Test(render, zoom_sets_the_picture_and_the_pane) {
    scratch_write("close.ini", "[display]\nzoom = 4x2\n");
    cr_assert_str_eq(ARPG("render", EVERY_KIND_LEVEL, "--zoom", "4x2").output,
                     ARPG("render", EVERY_KIND_LEVEL, "--config", "close.ini").output);
    assert_contains(ARPG("render", EVERY_KIND_LEVEL, "--debug", "--zoom", "1/2").output,
                    "42 units across");
    cr_assert_eq(ARPG("render", EVERY_KIND_LEVEL, "--zoom", "3x3").status, 2);
}

static const char *level_with_markup(void) {
    return scratch_write("a.json", JSON({
                             "arpg" : 1,
                             "title" : "</text>&\"\\\u001b[2J",
                             "objects" : [ {"category" : "Link", "at" : [ 9, 9 ]} ]
                         }));
}

Test(render, in_svg_a_levels_text_stays_text) {
    const char *svg = ARPG("render", level_with_markup(), "--format", "svg").output;
    assert_contains(svg, "&lt;/text&gt;&amp;\"\\?[2J");
    assert_contains(svg, "fill=\"#ffffff\" font-weight=\"bold\">@");
    assert_lacks(svg, "\033");
}

Test(render, a_cast_played_on_a_terminal_ends_as_the_frame_at_that_tick) {
    setenv("LC_ALL", "C.UTF-8", 1);
    const char *level = level_with_markup();
    const char *inputs = scratch_write("in", "0 right\n150 down attack\n");
    char *cast = strdup(ARPG("render", level, "--inputs", inputs, "--format", "cast", "--from",
                             "100", "--ticks", "300")
                            .output);
    Emulator terminal;
    emulator_init(&terminal, 80, 24, true);
    char *rest = NULL;
    cr_assert_str_eq(strtok_r(cast, "\n", &rest),
                     "{\"version\": 2, \"width\": 80, \"height\": 24}");
    double seconds = 0;
    int events = 0;
    for (const char *line; (line = strtok_r(NULL, "\n", &rest)); events++) {
        cJSON *event = cJSON_Parse(line);
        cr_assert(event && event->child->valuedouble >= seconds, "%s", line);
        seconds = event->child->valuedouble;
        const char *bytes = cJSON_GetArrayItem(event, 2)->valuestring;
        emulator_feed(&terminal, bytes, strlen(bytes));
        cJSON_Delete(event);
    }
    cr_assert(events > 10 && seconds == 2);
    cr_assert_str_eq(emulator_text(&terminal),
                     ARPG("render", level, "--inputs", inputs, "--ticks", "300").output);
    emulator_free(&terminal);
    free(cast);
    cr_assert_eq(ARPG("render", level, "--format", "cast", "--from", "9", "--ticks", "5").status,
                 2);
}
