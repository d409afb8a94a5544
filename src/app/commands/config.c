// arpg config: the settings in force.
#include "app/config.h"
#include "app/commands.h"
#include "app/report.h"

#include <stdio.h>

ExitStatus command_config(const Options *options) {
    Problems problems = {0};
    Config config;
    const bool loaded = config_load(&config, options, &problems);
    report_problems(&problems);
    if (loaded) {
        if (options->tick_rate)
            config.settings.values[SETTING_TICK_RATE] = options->tick_rate;
        Buffer text = {0};
        settings_format(&config.settings, &text);
        report("settings from %s", config.path.size ? config.path.data : "the built-in defaults");
        fputs(text.data, stdout);
        buffer_free(&text);
    }
    config_free(&config);
    return loaded ? EXIT_OK : EXIT_UNUSABLE;
}
