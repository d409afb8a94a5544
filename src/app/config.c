#include "app/config.h"

#include "arpg/io/settings.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

static const char INSTALLED_INI[] = PKGDATADIR "/arpg.ini";

// Adds $VARIABLE/tail, or else ~/default_folder/tail. The XDG rules say to ignore a relative path.
static void add_xdg_path(Buffer *path, const char *variable, const char *default_folder,
                         const char *tail) {
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/') {
        buffer_format(path, "%s/%s", base, tail);
        return;
    }
    const struct passwd *account = home && home[0] ? NULL : getpwuid(getuid());
    home = account ? account->pw_dir : home;
    if (home && home[0])
        buffer_format(path, "%s/%s/%s", home, default_folder, tail);
}

// The first arpg.ini in $XDG_CONFIG_DIRS, else the installed one, else none.
static void find_shared_file(Buffer *path) {
    const char *folders = getenv("XDG_CONFIG_DIRS");
    for (folders = folders && *folders ? folders : "/etc/xdg"; *folders;) {
        const size_t size = strcspn(folders, ":");
        buffer_format(path, "%.*s/arpg/arpg.ini", (int)size, folders);
        if (*folders == '/' && file_exists(path->data))
            return;
        buffer_truncate(path, 0);
        folders += size + (folders[size] == ':');
    }
    if (file_exists(INSTALLED_INI))
        buffer_add_text(path, INSTALLED_INI);
}

void config_add_save_folder(Buffer *path, const Options *options) {
    if (options->save_dir)
        buffer_add_text(path, options->save_dir);
    else
        add_xdg_path(path, "XDG_STATE_HOME", ".local/state", "arpg");
}

static void find_files(Config *config, const Options *options) {
    config_add_save_folder(&config->save_folder, options);

    if (options->kiosk)
        buffer_format(&config->own_path, "%s/arpg.ini", buffer_text(&config->save_folder));
    else if (options->config || file_exists("arpg.ini"))
        buffer_add_text(&config->own_path, options->config ? options->config : "arpg.ini");
    else
        add_xdg_path(&config->own_path, "XDG_CONFIG_HOME", ".config", "arpg/arpg.ini");

    if (options->config || file_exists(buffer_text(&config->own_path)))
        buffer_add_text(&config->path, config->own_path.data);
    else if (!options->kiosk)
        find_shared_file(&config->path);
}

static bool read_file_in_force(Config *config, Problems *problems) {
    Settings settings = settings_default();
    config->stamp = file_stamp(buffer_text(&config->path));
    if (config->path.size && !(config->keys_matter ? settings_check_file : settings_read_file)(
                                 &settings, config->path.data, problems))
        return false;
    config->settings = settings;
    return true;
}

bool config_load(Config *config, const Options *options, Problems *problems) {
    *config = (Config){.keys_matter = options->verb != VERB_CONFIG && options->verb != VERB_RENDER};
    find_files(config, options);
    return read_file_in_force(config, problems);
}

static const char *newest_path(const Config *config) {
    return buffer_text(file_exists(buffer_text(&config->own_path)) ? &config->own_path
                                                                   : &config->path);
}

bool config_is_stale(const Config *config) {
    const uint64_t stamp = file_stamp(newest_path(config));
    return stamp &&
           stamp != config->stamp; // while an editor saves, the file may be gone for a moment
}

bool config_reload(Config *config, Problems *problems) {
    Buffer path = {0};
    buffer_add_text(&path, newest_path(config));
    buffer_free(&config->path);
    config->path = path;
    return read_file_in_force(config, problems);
}

// A new file of the user's own starts as a copy of the shared one, whose place it takes.
static bool read_for_editing(const Config *config, Buffer *text, Problems *problems) {
    if (!config->own_path.size)
        return problems_fail(problems, "arpg.ini",
                             "there is no home folder to keep it in; give --config FILE");
    const char *model = newest_path(config);
    return !file_exists(model) || file_read_text(model, MAX_INI_BYTES, text, problems);
}

static bool write_own_file(Config *config, const Buffer *text, Problems *problems) {
    char *real = file_real_path(config->own_path.data); // so that a link to a dotfile stays a link
    const bool written = file_make_folder_of(real, problems) && file_write(real, text, problems);
    free(real);
    return written && config_reload(config, problems);
}

bool config_rebind(Config *config, Action action, Binding binding, Problems *problems) {
    const Keymap before = config->settings.keymap;
    Keymap *keymap = &config->settings.keymap;
    keymap_bind(keymap, action, binding);
    Buffer text = {0};
    bool done = read_for_editing(config, &text, problems);
    for (Action each = 0; each < ACTION_COUNT; each++)
        if (each == action || (before.chosen[each] &&
                               !binding_equal(&before.bindings[each], &keymap->bindings[each])))
            ini_edit_bind(&text, each, &keymap->bindings[each]);
    done = done && write_own_file(config, &text, problems);
    buffer_free(&text);
    return done;
}

bool config_choose_preset(Config *config, Preset preset, bool keeps_own_keys, Problems *problems) {
    Buffer text = {0};
    bool done = read_for_editing(config, &text, problems);
    if (!keeps_own_keys)
        ini_edit_comment_out_keys(&text);
    settings_edit(&text, SETTING_PRESET, (int)preset);
    done = done && write_own_file(config, &text, problems);
    buffer_free(&text);
    return done;
}

bool config_set(Config *config, Setting setting, int value, Problems *problems) {
    Buffer text = {0};
    config->settings.values[setting] = value; // for this game, even if it cannot be written
    bool done = read_for_editing(config, &text, problems);
    settings_edit(&text, setting, value);
    done = done && write_own_file(config, &text, problems);
    buffer_free(&text);
    return done;
}

void config_free(Config *config) {
    buffer_free(&config->path);
    buffer_free(&config->own_path);
    buffer_free(&config->save_folder);
}
