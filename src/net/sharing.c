#include "arpg/net/server.h"

#include <inttypes.h>
#include <stdio.h>

static const double DESCRIBE_SECONDS = 0.9;
static const double RETRY_SECONDS = 5;

void sharing_stop(Sharing *sharing) {
    playing_withdraw(&sharing->announcement);
    server_close(&sharing->server);
    *sharing = (Sharing){0};
}

static bool open_server(Sharing *sharing, Match *match, const Login *login) {
    Buffer path = {0};
    Problems ignored = {0}; // the game goes on, unwatched
    buffer_format(&path, "%s/" PLAYING_FOLDER "/.%016" PRIx64, login->folder, progress_new_game());
    const int listener = file_make_folder_of(path.data, &ignored) ? channel_listen(path.data) : -1;
    if (listener >= 0)
        server_open(&sharing->server, match, listener, path.data);
    problems_free(&ignored);
    buffer_free(&path);
    return listener >= 0;
}

void sharing_work(Sharing *sharing, Match *match, const Login *login, bool is_allowed, double now) {
    Server *server = &sharing->server;
    if ((now < sharing->due_at && !sharing->is_woken) || !login->is_shared || !*login->name.text ||
        match->is_replay || match->mirror || match->hold)
        return;
    sharing->is_woken = false;
    if (!server->path && !open_server(sharing, match, login)) {
        sharing->due_at = now + RETRY_SECONDS;
        return;
    }
    if (now >= sharing->describe_at || is_allowed != server->allows_watching) {
        server->allows_watching = is_allowed;
        Playing playing = server_describe(server, &login->name, 0);
        snprintf(playing.socket, sizeof playing.socket, PLAYING_FOLDER "/%s",
                 file_base_name(server->path));
        playing_announce(&sharing->announcement, login->folder, playing);
        sharing->describe_at = now + DESCRIBE_SECONDS;
    }
    server_poll(server, 0);
    server_receive(server, now);
    server_send(server, false, now);
    sharing->due_at = server->watchers_due_at;
}
