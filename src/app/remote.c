#include "app/remote.h"

#include "app/games/games.h"

static bool allows_watching(const App *app) {
    return app_setting(app, SETTING_WATCHERS) == SWITCH_ON;
}

// A watcher keeps the pane as it is, from one of the player's games to the next.
static void sit_down(App *app) {
    Seat *seat = &app->seat;
    const Client *client = &app->client;
    const Layers layers = seat->view.pane.layers;
    const PaneLayout layout = seat->view.pane.layout;
    const bool pane_was_open = seat->view.pane_open;
    const int followed = seat->followed;
    seat_take(seat);
    if (!match_is_watching(&app->match))
        return;
    app_clear_notice(app);
    seat_follow(seat, seat->screen ? followed
                                   : int_max(0, roster_find(&client->roster, &client->watched)));
    if (!seat->screen)
        return;
    seat->view.pane.layers = layers;
    seat->view.pane.layout = layout;
    seat_set_pane(seat, pane_was_open);
}

// After a game's end there is no more to hear, so the player can stay to read how it went.
static void leave_if_ended(App *app) {
    if (app->client.state != CLIENT_ENDED || !app->match.run ||
        result_is_final(match_world(&app->match)))
        return;
    Problems problems = {0};
    problems_refuse(&problems, "arpg", "%s", buffer_text(&app->client.words));
    games_end(app);
    screens_restart(app);
    app_notice_problems(app, &problems);
}

Urgency remote_receive(App *app, double now) {
    Client *client = &app->client;
    const bool is_in_sight = app->screens.top == app->seat.screen;
    const ClientNews news = client_receive(client, is_in_sight, now);
    if (news.has_new_game)
        sit_down(app);
    if (news.has_jumped)
        seat_note_jump(&app->seat);
    if (news.has_something_to_say && app->match.run)
        app_notice(app, "%s%s", client->words.data, client->state == CLIENT_ON ? "" : ".");
    if (news.has_ticks && is_in_sight && match_is_watching(&app->match))
        app->active_at = now;
    app->dirty |= news.has_changed || news.has_jumped;
    leave_if_ended(app);
    return news.urgency;
}

double remote_send(App *app, double now) {
    const int watchers = server_count(&app->sharing.server, PEER_WATCHER);
    if (app->match.run)
        sharing_work(&app->sharing, &app->match, &app->login, allows_watching(app), now);
    app->dirty |= server_count(&app->sharing.server, PEER_WATCHER) != watchers;
    const double due_at = client_settle(&app->client, allows_watching(app), now);
    // A party lets go of a key only when it is told to.
    return match_is_in_party(&app->match)
               ? real_min(due_at, held_keys_next_change(&app->seat.keys, now))
               : due_at;
}

void remote_add_files(const App *app, PollArray *files) {
    server_add_files(&app->sharing.server, files);
    client_add_file(&app->client, files);
}
