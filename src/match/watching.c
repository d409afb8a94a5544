#include "arpg/match/watching.h"

#include "arpg/host/daily.h"

static const double READ_SECONDS = 0.05;
static const double SEARCH_SECONDS = 0.4;
// Commands come in bursts, so a little is kept in hand.
static const double LEAST_LAG_SECONDS = 0.15;
static const double MOST_LAG_SECONDS = 0.4;

static bool find(const Login *login, const PlayerName *name, Playing *found, Problems *problems) {
    PlayingArray list = {0};
    playing_list(login->folder, &list);
    *found = (Playing){0};
    ARRAY_EACH (const Playing, playing, &list)
        if (name_is_same(&playing->name, name))
            *found = *playing;
    array_free(&list);
    const char *trouble = NULL;
    if (!*found->name.text)
        trouble = login->is_shared ? "is not playing now"
                                   : "is not playing here; a host's players need --host-dir";
    else if (!found->allows_watching)
        trouble = "cannot be watched";
    else if (!daily_may_watch(login->folder, &login->name, found->daily))
        trouble = "is in the daily dungeon, which you can watch once your own ranked try is over";
    if (trouble)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"}, "%s %s", name->text,
                     trouble);
    return !trouble;
}

static double lag_seconds(const Match *match) {
    return (double)(match->recording.inputs.end - match_world(match)->tick) /
           match_world(match)->tick_rate;
}

static void skip_to(Match *match, double lag) {
    if (lag_seconds(match) <= lag)
        return;
    match_seek(match, match->recording.inputs.end - (int64_t)(lag * match_world(match)->tick_rate));
}

static void read_feed(Match *match) {
    feed_read(&match->watching.feed, match->run, &match->recording.inputs, &match->history);
}

bool watching_start(Match *match, const Login *login, const PlayerName *name, Problems *problems) {
    Playing playing;
    Feed feed;
    if (!find(login, name, &playing, problems))
        return false;
    Run *run = feed_open(&feed, login->folder, &playing);
    if (!run) {
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"}, "%s has just left",
                     name->text);
        return false;
    }
    Recording recording = recording_empty();
    recording.inputs.end = run->world->tick;
    match_start_replay(match, run, recording);
    match->watching = (Watching){.playing = playing, .feed = feed};
    read_feed(match);
    watching_catch_up(match);
    return true;
}

void watching_catch_up(Match *match) {
    match->clock.frozen = false;
    match->clock.slowdown = 0;
    match->watching.is_live = true;
    skip_to(match, LEAST_LAG_SECONDS);
    match->watching.shown_tick = match_world(match)->tick;
}

WatchNews watching_work(Match *match, bool is_in_sight, double now) {
    WatchNews news = {0};
    Watching *watching = &match->watching;
    if (match->clock.frozen || match->clock.slowdown ||
        match_world(match)->tick < watching->shown_tick)
        watching->is_live = false;
    else
        watching->is_live |= lag_seconds(match) <= MOST_LAG_SECONDS;
    if (now >= watching->next_read_at) {
        const int64_t end = match->recording.inputs.end;
        if (watching->feed.is_open)
            read_feed(match);
        news.must_rejoin = !watching->feed.is_open && watching->is_live && is_in_sight;
        news.has_grown = match->recording.inputs.end != end;
        watching->next_read_at = now + (watching->feed.is_open ? READ_SECONDS : SEARCH_SECONDS);
    }
    if (watching->is_live && is_in_sight)
        skip_to(match, MOST_LAG_SECONDS);
    watching->shown_tick = match_world(match)->tick;
    return news;
}
