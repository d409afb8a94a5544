#include "arpg/match/watching.h"

#include "arpg/game/party.h"
#include "arpg/host/result.h"
#include "arpg/io/file.h"

#include <stdio.h>

static const double SEND_SECONDS = 0.15;
static const double COUNT_SECONDS = 0.9;
static const double RETRY_SECONDS = 5;

static void add_where(const Match *match, Buffer *text) {
    const Run *run = match->run;
    const char *title = run->level.title ? run->level.title : file_base_name(run->name);
    if (run->level.one_life && run->level.seed)
        title = *match->recording.daily.text ? "Daily" : "Dungeon";
    buffer_format(text, "%.60s, ", title);
    run_summary_place(run->world, party_first(run->world), text);
}

static bool start(Match *match, const Login *login, bool is_allowed) {
    Sharing *sharing = &match->sharing;
    Playing playing = {.name = login->name,
                       .daily = match->recording.daily,
                       .allows_watching = is_allowed,
                       .hides_unseen = match_hides_unseen(match)};
    Buffer where = {0};
    add_where(match, &where);
    snprintf(playing.where, sizeof playing.where, "%s", where.data);
    buffer_free(&where);
    sharing->rewrites = match->rewrites;
    sharing->is_allowed = is_allowed;
    return broadcast_start(&sharing->broadcast, login->folder, &playing, match->run);
}

static void update_place_and_watchers(Match *match, const Login *login) {
    Sharing *sharing = &match->sharing;
    Buffer where = {0};
    add_where(match, &where);
    broadcast_set_where(&sharing->broadcast, where.data);
    buffer_free(&where);
    sharing->watchers = broadcast_count_watchers(&sharing->broadcast, login->folder);
}

void sharing_work(Match *match, const Login *login, bool is_allowed, double now) {
    Sharing *sharing = &match->sharing;
    if (now < sharing->next_send_at || !login->is_shared || !*login->name.text ||
        match->is_replay || match->hold)
        return;
    // Commands tell only of what follows from the last. After anything else, a new feed starts.
    const bool goes_on =
        sharing->broadcast.presence.path && sharing->rewrites == match->rewrites &&
        sharing->is_allowed == is_allowed &&
        broadcast_send(&sharing->broadcast, &match->recording.inputs, match_world(match));
    const bool is_on = goes_on || start(match, login, is_allowed);
    sharing->next_send_at = now + (is_on ? SEND_SECONDS : RETRY_SECONDS);
    if (goes_on && now >= sharing->next_count_at) {
        update_place_and_watchers(match, login);
        sharing->next_count_at = now + COUNT_SECONDS;
    }
}
