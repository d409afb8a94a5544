// arpg keys: names each key as it is pressed, and says what this terminal can do.
#include "app/commands.h"
#include "app/loop.h"
#include "app/report.h"
#include "app/screens.h"

#include <stdio.h>

ExitStatus command_keys(const Options *options, Clock clock) {
    App app;
    Problems problems = {0};
    const bool opened =
        app_init(&app, options, clock, &problems) && loop_take_terminal(&app, &problems);
    report_problems(&problems);
    if (opened) {
        key_test_screen_push(&app);
        loop_run(&app);
        Buffer text = {0};
        key_test_describe_terminal(&app, &text);
        terminal_close(app.terminal);
        fputs(text.data, stdout);
        buffer_free(&text);
    }
    screens_free(&app);
    app_free(&app);
    return opened ? EXIT_OK : EXIT_UNUSABLE;
}
