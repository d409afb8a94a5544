#include "app/app.h"

#include <stdio.h>
#include <string.h>

Login app_login(const Options *options, const char *save_folder) {
    Login login = {.folder = options->host_dir ? options->host_dir : save_folder,
                   .save_folder = save_folder,
                   .name = options->name,
                   .max_players = options->max_players,
                   .max_newcomers = options->max_newcomers,
                   .max_megabytes = options->max_megabytes};
    const char *client = getenv("SSH_CLIENT");
    if (client)
        snprintf(login.address, sizeof login.address, "%.*s", (int)strcspn(client, " "), client);
    login.is_shared = *login.folder && (options->host_dir || *login.name.text);
    if (*login.name.text)
        return login;
    const char *account = getenv("USER");
    if (options->host_dir && *save_folder)
        login.name = players_recall(save_folder);
    else if (options->kiosk || !account || name_parse(account, &login.name))
        name_parse("player", &login.name);
    return login;
}

bool app_init(App *app, const Options *options, Clock clock, Problems *problems) {
    *app = (App){.options = options, .clock = clock, .dirty = true};
    seat_init(&app->seat, app, &app->match);
    const bool loaded = config_load(&app->config, options, problems);
    app->login = app_login(options, buffer_text(&app->config.save_folder));
    return loaded;
}

void app_free(App *app) {
    assert(!app->screens.top);
    seat_free(&app->seat);
    sharing_stop(&app->sharing);
    match_free(&app->match);
    client_free(&app->client);
    audit_free(&app->upkeep.audit);
    login_end(&app->login);
    config_free(&app->config);
    frame_free(&app->frame);
    problems_free(&app->parting);
    buffer_free(&app->notice.text);
}
