#include "arpg/app/play/status.h"
#include "arpg/app/play/switches.h"
#include "arpg/game/combat/gear.h"

static void add_time(Buffer *text, int64_t tick, int tick_rate) {
    buffer_format(text, "%lld:%02d", (long long)(tick / tick_rate / 60),
                  (int)(tick / tick_rate % 60));
}

static void add_watching(const Play *play, Buffer *status) {
    const World *world = play_world(play);
    buffer_format(status, "watching %s, ", play->watching.playing.name.text);
    if (play->watching.is_live) {
        buffer_add_text(status, play->watching.feed.is_open ? "live " : "ended ");
    } else {
        add_time(status, play->session.recording.inputs.end - world->tick, world->tick_rate);
        buffer_add_text(status, " behind ");
    }
}

static void write_status(Play *play) {
    const Session *session = &play->session;
    const World *world = play_world(play);
    Buffer *status = &play->status;
    buffer_truncate(status, 0);
    switches_describe(world, status);
    if (play_speed(play) != 100)
        buffer_format(status, "%d%% ", play_speed(play));
    if (play->sharing.watchers)
        buffer_format(status, "%d watching ", play->sharing.watchers);
    if (play->ghost.run)
        buffer_format(status, "racing %s ", play->ghost.name.text);
    if (play_is_watching(play)) {
        add_watching(play, status);
    } else if (session->is_replay) {
        buffer_add_text(status,
                        session->drifted ? "DRIFTED from the recording  replay " : "replay ");
        add_time(status, world->tick, world->tick_rate);
        buffer_add_text(status, " of ");
        add_time(status, session->recording.inputs.end, world->tick_rate);
        buffer_add_text(status, " ");
    } else if (play->app->terminal && session_is_in_past(session)) {
        buffer_format(status, "%.2f s back ",
                      (double)(session->recording.inputs.end - world->tick) / world->tick_rate);
    }
    if (session->recording.practice && (world->level->one_life || session_has_board(session)) &&
        !play->is_test)
        buffer_add_text(status, "practice ");
    if (session_is_tampered(session))
        buffer_add_text(status, session->is_replay ? "tampered " : "changed ");
    if (play->time.frozen)
        buffer_add_text(status, "stopped");
    else if (play->time.until_event)
        buffer_add_text(status, "to next event");
    else if (play->time.slowdown)
        buffer_format(status, "1/%d speed", 1 << 2 * play->time.slowdown);
    play->view.status = buffer_text(status);
}

// Only the gear that the player has, so that a new key shows once it has a use.
static const char *play_hints(Play *play) {
    const World *world = play_world(play);
    const Player *player = play_player(play);
    const bool dashes = gear_has_dash(world, player);
    buffer_truncate(&play->hints, 0);
    if (app_setting(play->app, SETTING_HINTS) == SWITCH_ON)
        buffer_format(&play->hints,
                      "%s{attack} sword  %s%s%s%s  {inventory} inventory  {zoom} zoom  {run} run",
                      gear_arrows(world, player) == NO_WEAPON ? "{walk} walk  " : "",
                      dashes ? "{dash} dash  " : "",
                      gear_arrows(world, player) == NO_WEAPON ? "" : "{bow} bow  ",
                      gear_bombs(world, player) == NO_WEAPON ? "" : "{bomb} bomb  ",
                      dashes ? "{map} map  {help} help  {pause} pause  {quit} quit  {interact} "
                               "talk  {debug} debug"
                             : "{interact} talk  {help} help  {pause} pause  {debug} debug  {quit} "
                               "quit  {map} map");
    return buffer_text(&play->hints);
}

static const char *hints_of(Play *play) {
    if (play->view.pane_open && play->view.pane.has_cursor)
        return "{walk} move  {interact} pick  {block} block  {teleport} player here  "
               "{zoom_in}{zoom_out} zoom  {cursor} done  {help} help";
    if (play_is_watching(play))
        return "{rewind}{skip_forward} second  {leap_back}{leap_forward} ten  {interact} catch up  "
               "{freeze} stop/go  {debug} debug  {pause} menu  {quit} quit  {help} help";
    if (play->session.is_replay)
        return "{freeze} stop/go  {step_back}{step_forward} tick  {rewind}{skip_forward} second  "
               "{leap_back}{leap_forward} ten  {debug} debug  {help} help  {quit} quit  "
               "{slow_motion} slow";
    if (play->view.pane_open && play_hides_unseen(play))
        return "{debug} close  {freeze} stop/go  {whole_world} see it all, as practice  {layout} "
               "layout  {help} all keys  {quit} quit";
    if (play->view.pane_open && layers_have(play->view.pane.layers, LAYER_SEARCH))
        return "{step_back}{step_forward} wave  {freeze} stop/go  {search} leave search  "
               "{pathfinder} pathfinder  {compare} compare  "
               "{zoom_in}{zoom_out} zoom  {help} all keys  {debug} close";
    if (play->view.pane_open)
        return "{help} all keys  {debug} close  {freeze} stop/go  {step_back}{step_forward} tick  "
               "{next_body} body  {search} search  {sat} SAT  {cursor} cursor  {zoom_in}{zoom_out} "
               "zoom  {layout} layout  {pathfinder} pathfinder  {quit} quit";
    return play_hints(play);
}

const char *status_hints(Play *play) {
    const char *hints = hints_of(play);
    if (!play->is_test)
        return hints;
    Buffer all = {0};
    buffer_format(&all, "{editor.play} back to the editor  %s", hints);
    buffer_free(&play->hints);
    play->hints = all;
    return all.data;
}

void status_prepare_view(Play *play, const char *hints) {
    const Buffer *notice = &play->app->notice.text;
    write_status(play);
    play->view.name = file_base_name(play->session.run->name);
    play->view.hints = hints;
    play->view.hides_unseen = play_hides_unseen(play);
    play->view.has_ghost = play->ghost.run;
    if (play->ghost.run)
        play->view.ghost = ghost_position_at(&play->ghost, play_world(play)->tick);
    play->view.notice = notice->size ? notice->data : NULL;
    play->view.timings = play->app->timings;
}
