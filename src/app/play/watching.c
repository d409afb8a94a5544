#include "arpg/app/play/watching.h"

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

static double lag_seconds(const Play *play) {
    return (double)(play->session.recording.inputs.end - play_world(play)->tick) /
           play_world(play)->tick_rate;
}

static void skip_to(Play *play, double lag) {
    if (lag_seconds(play) <= lag)
        return;
    session_seek(&play->session,
                 play->session.recording.inputs.end - (int64_t)(lag * play_world(play)->tick_rate));
    path_debug_free(&play->view.pane.path_debug);
    play->app->dirty = true;
}

static void read_feed(Play *play) {
    Session *session = &play->session;
    feed_read(&play->watching.feed, session->run, &session->recording.inputs, &session->history);
}

bool watching_start(Play *play, const PlayerName *name, Problems *problems) {
    Playing playing;
    Feed feed;
    if (!find(&play->app->login, name, &playing, problems))
        return false;
    Run *run = feed_open(&feed, play->app->login.folder, &playing);
    if (!run) {
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"}, "%s has just left",
                     name->text);
        return false;
    }
    Recording recording = recording_empty();
    recording.inputs.end = run->world->tick;
    session_start_replay(&play->session, run, recording);
    play_show_session(play);
    play->watching = (Watching){.playing = playing, .feed = feed};
    read_feed(play);
    watching_catch_up(play);
    return true;
}

void watching_catch_up(Play *play) {
    play->time = (TimeControl){.search_shown = play->time.search_shown};
    play->watching.is_live = true;
    skip_to(play, LEAST_LAG_SECONDS);
    play->watching.shown_tick = play_world(play)->tick;
}

// The player may have rewound, begun another game, or logged in again.
static void rejoin(Play *play) {
    const PlayerName name = play->watching.playing.name;
    const Layers layers = play->view.pane.layers;
    const PaneLayout layout = play->view.pane.layout;
    const bool pane_was_open = play->view.pane_open;
    Problems problems = {0};
    if (watching_start(play, &name, &problems)) {
        app_clear_notice(play->app);
        play->view.pane.layers = layers;
        play->view.pane.layout = layout;
        play_set_pane(play, pane_was_open);
    } else if (!session_is_in_past(&play->session)) {
        app_notice(play->app, "%s.", problems_first_cause(&problems));
    }
    problems_free(&problems);
}

double watching_work(Play *play, bool is_in_sight, double now) {
    Watching *watching = &play->watching;
    if (play->time.frozen || play->time.slowdown || play_world(play)->tick < watching->shown_tick)
        watching->is_live = false;
    else
        watching->is_live |= lag_seconds(play) <= MOST_LAG_SECONDS;
    if (now >= watching->next_read_at) {
        const int64_t end = play->session.recording.inputs.end;
        if (watching->feed.is_open)
            read_feed(play);
        if (!watching->feed.is_open && watching->is_live && is_in_sight)
            rejoin(play);
        if (play->session.recording.inputs.end != end && is_in_sight)
            play->app->active_at = now;
        watching->next_read_at = now + (watching->feed.is_open ? READ_SECONDS : SEARCH_SECONDS);
    }
    if (watching->is_live && is_in_sight)
        skip_to(play, MOST_LAG_SECONDS);
    watching->shown_tick = play_world(play)->tick;
    return is_in_sight && play_is_running(play) ? watching->next_read_at : HUGE_VAL;
}
