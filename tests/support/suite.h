// What every test file starts with.
#pragma once

#include <criterion/criterion.h>
#include <string.h>

// Declares a suite whose tests are stopped if they hang; Criterion's --timeout does not do that.
#define SUITE_WITH(name, ...) TestSuite(name, .timeout = 120, __VA_ARGS__)
#define SUITE(name) SUITE_WITH(name, .disabled = false)

static inline void assert_contains(const char *text, const char *part) {
    cr_assert(strstr(text, part), "\"%s\" is not in:\n%s", part, text);
}

static inline void assert_lacks(const char *text, const char *part) {
    cr_assert(!strstr(text, part), "\"%s\" is in:\n%s", part, text);
}
