// A watcher's copy is a replay whose recording grows.
#include "net/copy.h"

#include "arpg/host/daily.h"

// Commands come in bursts, so a little is kept in hand.
static const double LEAST_LAG_SECONDS = 0.15;
static const double MOST_LAG_SECONDS = 0.4;

static const char *objection(const Login *login, const Playing *found) {
    if (!*found->name.text)
        return login->is_shared ? "is not playing now"
                                : "is not playing here; a host's players need --host-dir";
    if (!found->allows_watching)
        return "cannot be watched";
    if (!daily_may_watch(login->folder, &login->name, found->daily))
        return "is in the daily dungeon, which you can watch once your own ranked try is over";
    return NULL;
}

bool watching_connect(Client *client, Problems *problems) {
    PlayingArray list = {0};
    Playing found = {0};
    playing_list(client->login->folder, &list);
    ARRAY_EACH (const Playing, playing, &list)
        if (name_is_same(&playing->name, &client->watched))
            found = *playing;
    array_free(&list);
    Buffer path = {0};
    buffer_format(&path, "%s/%s", client->login->folder, found.socket);
    const char *trouble = objection(client->login, &found);
    if (!trouble && !channel_connect(&client->channel, path.data))
        trouble = "has just left";
    buffer_free(&path);
    if (trouble)
        return problems_refuse(problems, "arpg", "%s %s", client->watched.text, trouble);
    client->watched = found.name;
    return true;
}

static double lag_seconds(const Match *match) {
    return (double)(match->recording.inputs.end - match_world(match)->tick) /
           match_world(match)->tick_rate;
}

static bool skip_to(Match *match, double lag) {
    if (lag_seconds(match) <= lag)
        return false;
    match_seek(match, match->recording.inputs.end - (int64_t)(lag * match_world(match)->tick_rate));
    return true;
}

void watching_catch_up(Client *client) {
    Match *match = client->match;
    match->clock.frozen = false;
    match->clock.slowdown = 0;
    client->is_live = true;
    skip_to(match, LEAST_LAG_SECONDS);
    client->shown_tick = match_world(match)->tick;
}

void watching_keep_up(Client *client, bool is_in_sight, ClientNews *news) {
    Match *match = client->match;
    if (match->clock.frozen || match->clock.slowdown ||
        match_world(match)->tick < client->shown_tick)
        client->is_live = false;
    else
        client->is_live |= lag_seconds(match) <= MOST_LAG_SECONDS;
    if (client->is_live && is_in_sight)
        news->has_jumped |= skip_to(match, MOST_LAG_SECONDS);
    client->shown_tick = match_world(match)->tick;
}
