#include "compat/settings.h"

#include "arpg/base/memory.h"
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

// The pane gave these up to the dash, the bow and the bomb.
static const char *const MOVED[][2] = {{"colliders = c", "colliders = Hash"},
                                       {"boxes = x", "boxes = %"},
                                       {"boxes = none", "boxes = %"},
                                       {"cursor = v", "cursor = _"}};
static const char *const GAINED_KEYS[] = {"dash = ", "bow = ", "bomb = "};

static void assert_has_setting(const char *now, const char *line) {
    for (int i = 0; i < COUNT_OF(MOVED); i++)
        line = strcmp(line, MOVED[i][0]) == 0 ? MOVED[i][1] : line;
    for (int i = 0; i < COUNT_OF(GAINED_KEYS); i++) {
        const size_t length = strlen(GAINED_KEYS[i]);
        if (strncmp(line, GAINED_KEYS[i], length) != 0)
            continue;
        const char *keys = strstr(now, GAINED_KEYS[i]);
        assert_contains(scratch_format("%.*s", (int)strcspn(keys, "\n"), keys), line + length);
        return;
    }
    assert_contains(scratch_format("\n%s", now), scratch_format("\n%s\n", line));
}

// A later release may add settings, and list them in another order.
void assert_keeps_settings(const char *now, const char *old_path) {
    // As an arpg.ini the old output names every key, so no default can change it.
    const char *as_ini = ARPG("config", "--config", old_path).output;
    char *rest = NULL;
    for (const char *line = strtok_r(scratch_read(old_path)->data, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        assert_has_setting(now, line);
        assert_contains(scratch_format("\n%s", as_ini), scratch_format("\n%s\n", line));
    }
}
