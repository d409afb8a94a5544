#include "arpg/app/config.h"

#include "arpg/io/ini_keys.h"

#include <pwd.h>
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

static void find_files(Config *config, const Options *options) {
    if (options->save_dir)
        buffer_add_text(&config->save_folder, options->save_dir);
    else
        add_xdg_path(&config->save_folder, "XDG_STATE_HOME", ".local/state", "arpg");

    if (options->kiosk)
        buffer_format(&config->own_path, "%s/arpg.ini", buffer_text(&config->save_folder));
    else if (options->config || file_exists("arpg.ini"))
        buffer_add_text(&config->own_path, options->config ? options->config : "arpg.ini");
    else
        add_xdg_path(&config->own_path, "XDG_CONFIG_HOME", ".config", "arpg/arpg.ini");

    if (options->config || file_exists(buffer_text(&config->own_path)))
        buffer_add_text(&config->path, config->own_path.data);
    else if (!options->kiosk && file_exists(INSTALLED_INI))
        buffer_add_text(&config->path, INSTALLED_INI);
}

static bool read_file_in_force(Config *config, Problems *problems) {
    Settings settings = settings_default();
    config->stamp = file_stamp(buffer_text(&config->path));
    if (config->path.size && !settings_read_file(&settings, config->path.data, problems))
        return false;
    config->settings = settings;
    return true;
}

bool config_load(Config *config, const Options *options, Problems *problems) {
    *config = (Config){0};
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

bool config_rebind(Config *config, Action action, Binding binding, Problems *problems) {
    const Keymap before = config->settings.keymap;
    Keymap *keymap = &config->settings.keymap;
    keymap_bind(keymap, action, binding);
    if (!config->own_path.size)
        return problems_fail(problems, "arpg.ini",
                             "there is no home folder to keep it in; give --config FILE");

    // A new file of the user's own starts as a copy of the installed one, whose place it takes.
    Buffer text = {0};
    const char *model = newest_path(config);
    bool done = !file_exists(model) || file_read_text(model, MAX_INI_BYTES, &text, problems);
    for (Action each = 0; each < ACTION_COUNT; each++)
        if (each == action || (before.chosen[each] &&
                               !binding_equal(&before.bindings[each], &keymap->bindings[each])))
            ini_keys_rewrite(&text, each, &keymap->bindings[each]);
    char *real = file_real_path(config->own_path.data); // so that a link to a dotfile stays a link
    done = done && file_make_folder_of(real, problems) && file_write(real, &text, problems) &&
           config_reload(config, problems);
    free(real);
    buffer_free(&text);
    return done;
}

void config_free(Config *config) {
    buffer_free(&config->path);
    buffer_free(&config->own_path);
    buffer_free(&config->save_folder);
}
