#include "arpg/app/play/sharing.h"

#include "arpg/host/run_summary.h"
#include "arpg/io/file.h"

#include <stdio.h>

static const double SEND_SECONDS = 0.15;
static const double COUNT_SECONDS = 0.9;
static const double RETRY_SECONDS = 5;

static void add_where(const Play *play, Buffer *text) {
    const Run *run = play->session.run;
    const char *title = run->level.title ? run->level.title : file_base_name(run->name);
    if (run->level.one_life && run->level.seed)
        title = *play->session.recording.daily.text ? "Daily" : "Dungeon";
    buffer_format(text, "%.60s, ", title);
    run_summary_place(run->world, play_player(play), text);
}

static bool start(Play *play, bool is_allowed) {
    const Login *login = &play->app->login;
    Sharing *sharing = &play->sharing;
    Playing playing = {.name = login->name,
                       .daily = play->session.recording.daily,
                       .allows_watching = is_allowed,
                       .hides_unseen = play_hides_unseen(play)};
    Buffer where = {0};
    add_where(play, &where);
    snprintf(playing.where, sizeof playing.where, "%s", where.data);
    buffer_free(&where);
    sharing->rewrites = play->session.rewrites;
    sharing->is_allowed = is_allowed;
    return broadcast_start(&sharing->broadcast, login->folder, &playing, play->session.run);
}

static void update_place_and_watchers(Play *play) {
    Sharing *sharing = &play->sharing;
    Buffer where = {0};
    add_where(play, &where);
    broadcast_set_where(&sharing->broadcast, where.data);
    buffer_free(&where);
    const int watchers = broadcast_count_watchers(&sharing->broadcast, play->app->login.folder);
    play->app->dirty |= watchers != sharing->watchers;
    sharing->watchers = watchers;
}

void sharing_work(Play *play, double now) {
    const Session *session = &play->session;
    const Login *login = &play->app->login;
    Sharing *sharing = &play->sharing;
    if (now < sharing->next_send_at || !login->is_shared || !*login->name.text ||
        session->is_replay || session->is_held)
        return;
    // Commands tell only of what follows from the last. After anything else, a new feed starts.
    const bool is_allowed = app_setting(play->app, SETTING_WATCHERS) == SWITCH_ON;
    const bool goes_on =
        sharing->broadcast.presence.path && sharing->rewrites == session->rewrites &&
        sharing->is_allowed == is_allowed &&
        broadcast_send(&sharing->broadcast, &session->recording.inputs, play_world(play));
    const bool is_on = goes_on || start(play, is_allowed);
    sharing->next_send_at = now + (is_on ? SEND_SECONDS : RETRY_SECONDS);
    if (goes_on && now >= sharing->next_count_at) {
        update_place_and_watchers(play);
        sharing->next_count_at = now + COUNT_SECONDS;
    }
}
