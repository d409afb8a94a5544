#include "compat/settings.h"

#include "arpg/base/memory.h"
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

static const char *const CHANGED_DEFAULTS[][2] = {
    {"dash = Semicolon, Insert", "dash = x, Semicolon, Insert, MouseMiddle"},
    {"bow = Quote, `", "bow = c, Quote, `, MouseRight"},
    {"bomb = Comma, Delete", "bomb = v, Comma, Delete"},
    {"colliders = c", "colliders = Hash"},
    {"boxes = x", "boxes = %"},
    {"cursor = v", "cursor = _"},
};

static const char *as_it_is_now(const char *line) {
    for (int i = 0; i < COUNT_OF(CHANGED_DEFAULTS); i++)
        if (strcmp(line, CHANGED_DEFAULTS[i][0]) == 0)
            return CHANGED_DEFAULTS[i][1];
    return line;
}

// A later release may add settings, and list them in another order.
void assert_keeps_settings(const char *now, const char *old_path) {
    // As an arpg.ini the old output names every key, so no default can change it.
    const char *as_ini = ARPG("config", "--config", old_path).output;
    char *rest = NULL;
    for (const char *line = strtok_r(scratch_read(old_path)->data, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        assert_contains(scratch_format("\n%s", now), scratch_format("\n%s\n", as_it_is_now(line)));
        assert_contains(scratch_format("\n%s", as_ini), scratch_format("\n%s\n", line));
    }
}
