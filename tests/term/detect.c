#include "arpg/term/detect.h"

#include "support/suite.h"

#include <stdlib.h>

SUITE(detect);

static void expect_entry(const char *term, const char *expected) {
    setenv("TERM", term, 1);
    char name[TERM_NAME_BYTES];
    ColorDepth depth = DEPTH_NONE;
    Problems problems = {0};
    Display *display = detect_display(name, &depth, false, &problems);
    cr_assert(display);
    cr_assert_str_eq(name, expected);
    display_close(display);
    problems_free(&problems);
}

Test(detect, an_unknown_term_is_replaced_by_its_family_or_by_xterm) {
    expect_entry("screen-unheard-of", "screen-256color");
    expect_entry("tmux9", "screen-256color");
    expect_entry("unheard-of", "xterm-256color");
}
