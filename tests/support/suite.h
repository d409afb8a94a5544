// What every test file starts with.
#pragma once

#include <criterion/criterion.h>
#include <string.h>

// Declares a suite whose tests are stopped if they hang; Criterion's --timeout does not do that.
#define SUITE(name) TestSuite(name, .timeout = 120)

static inline void assert_contains(const char *text, const char *part) {
    cr_assert(strstr(text, part), "\"%s\" is not in:\n%s", part, text);
}

static inline void assert_lacks(const char *text, const char *part) {
    cr_assert(!strstr(text, part), "\"%s\" is in:\n%s", part, text);
}
