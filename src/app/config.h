// Which arpg.ini is in force, and where saves go.
#pragma once

#include "app/options.h"
#include "arpg/io/settings.h"

typedef struct Config {
    Settings settings;
    bool keys_matter;   // so those that will not work get a warning
    Buffer path;        // the file in force; empty for the built-in defaults
    Buffer own_path;    // for the user's changes: the same, unless that is none or a shared one
    uint64_t stamp;     // of `path` when it was read
    Buffer save_folder; // empty if there is no home to put it in
} Config;

// Adds nothing if there is no home to put it in.
void config_add_save_folder(Buffer *path, const Options *options);
// Free it either way.
bool config_load(Config *config, const Options *options, Problems *problems);
// Whether the file has changed on disk, or the user's own has appeared.
bool config_is_stale(const Config *config);
// Keeps the old settings if the file is broken.
bool config_reload(Config *config, Problems *problems);
// Binds the action, and writes that to the user's own file.
bool config_rebind(Config *config, Action action, Binding binding, Problems *problems);
// Likewise. Bindings that are not kept stay in the file, as comments.
bool config_choose_preset(Config *config, Preset preset, bool keeps_own_keys, Problems *problems);
bool config_set(Config *config, Setting setting, int value, Problems *problems);
void config_free(Config *config);
