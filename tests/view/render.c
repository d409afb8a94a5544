// arpg render, as a script would call it.
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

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
