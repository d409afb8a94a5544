#include "app/games/games.h"

#include "arpg/base/text.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save_folder.h"
#include "arpg/net/party_server.h"

#include <string.h>
#include <unistd.h>

static void connect_with(App *app, const PartyCode *code, Channel channel) {
    const Options *options = app->options;
    const Joining joining = {*code, 1 + (options->has_setup ? options->hero : app->launch.hero),
                             .may_be_renamed = !app->login.is_shared,
                             .allows_watching = app_setting(app, SETTING_WATCHERS) == SWITCH_ON};
    games_end(app);
    client_join(&app->client, &app->match, &app->login, joining, channel, clock_read(&app->clock));
    memberships_note(&app->login, code);
}

// The party may go on later, from a login that is in another folder.
static Buffer whole_record_path(const char *path) {
    Buffer whole = {0};
    char *folder = path && *path != '/' ? file_real_path(".") : NULL;
    if (folder)
        buffer_format(&whole, "%s/", folder);
    buffer_add_text(&whole, path ? path : "");
    free(folder);
    return whole;
}

static bool may_found(const App *app, const char *level, Problems *problems) {
    if (!*app->login.folder || (app->options->kiosk && !app->options->host_dir))
        return problems_refuse(problems, "arpg",
                               "a party needs a folder that its players share; give --host-dir");
    if (!*app->login.name.text)
        return problems_refuse(problems, "arpg", "starting a party needs a name; give --name");
    return !text_same_name(level, BUILTIN_DAILY) ||
           problems_refuse(problems, "arpg", "the daily dungeon is for one player");
}

bool party_games_found(App *app, const char *level, PartyCode code, Problems *problems) {
    Run *run = may_found(app, level, problems) ? games_open_run(app, level, true, problems) : NULL;
    if (!run || app->launch.dry_run) {
        const bool is_open = run;
        run_free(run);
        return is_open;
    }
    Channel channel = {0};
    Buffer record = whole_record_path(app->launch.has_recorded ? NULL : app->options->record);
    code = *code.text ? code : party_code_new();
    engine_apply(run->world, app->options->engine);
    const bool is_founded =
        party_process_found(&app->login, &code, run, buffer_text(&record), &channel, problems);
    if (is_founded)
        connect_with(app, &code, channel);
    app->launch.has_recorded |= is_founded;
    buffer_free(&record);
    run_free(run);
    return is_founded;
}

bool party_games_look_up(const App *app, const char *typed, PartyCode *code, Roster *roster,
                         Problems *problems) {
    // A friend may well paste all of the command.
    const char *word = strstr(typed, "join ");
    const char *trouble = party_code_parse(word ? word + strlen("join ") : typed, code);
    if (trouble)
        return problems_refuse(problems, "arpg", "%s", trouble);
    return memberships_look_up(&app->login, code, roster, problems);
}

void party_games_join(App *app, const PartyCode *code) {
    connect_with(app, code, (Channel){0});
}

PartyCode party_games_latest(const App *app) {
    MembershipArray parties = memberships_list(&app->login);
    PartyCode code = {0};
    if (parties.count) {
        SaveFileArray saves = save_folder_list(app->login.save_folder);
        if (!saves.count || file_latest_first(parties.items[0].played, saves.items[0].changed) <= 0)
            code = parties.items[0].code;
        save_files_free(&saves);
    }
    array_free(&parties);
    return code;
}

// As a shell would take it.
static void add_path(Buffer *text, const char *before, const char *folder) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    char *path = file_real_path(folder);
    const char *quote = path[strspn(path, PLAIN)] ? "'" : "";
    buffer_format(text, "%s%s", before, quote);
    for (const char *at = path; *at; at++)
        if (*at == '\'')
            buffer_add_text(text, "'\\''");
        else
            buffer_add_byte(text, *at);
    buffer_add_text(text, quote);
    free(path);
}

void party_games_add_command(const App *app, Buffer *text) {
    const Options *options = app->options;
    if (login_add_ssh_command(&app->login, text)) {
        buffer_format(text, " join %s", app->client.code.text);
    } else if (!options->kiosk) {
        // In a clone it is on no PATH.
        if (options->program && strchr(options->program, '/'))
            add_path(text, "", options->program);
        else
            buffer_add_text(text, "arpg");
        buffer_format(text, " join %s", app->client.code.text);
        if (options->host_dir)
            add_path(text, " --host-dir ", options->host_dir);
        else if (options->save_dir)
            add_path(text, " --save-dir ", options->save_dir);
        buffer_add_text(text, options->host_dir ? " --name NAME" : "");
    }
}
