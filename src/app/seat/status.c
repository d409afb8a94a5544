#include "app/app.h"
#include "app/seat/pane_keys.h"
#include "app/seat/seat.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/party.h"
#include "arpg/match/ticking.h"

static const double PING_SECONDS = 5;
static const double CHAT_SECONDS = 15;

static void add_time(Buffer *text, int64_t tick, int tick_rate) {
    buffer_format(text, "%lld:%02d", (long long)(tick / tick_rate / 60),
                  (int)(tick / tick_rate % 60));
}

static void add_watching(const Seat *seat, Buffer *status) {
    const World *world = seat_world(seat);
    const Client *client = &seat->app->client;
    const PlayerName *followed = &client->roster.members[seat->view.player];
    buffer_format(status, "watching %s, ", *followed->text ? followed->text : client->watched.text);
    if (client->is_live) {
        buffer_add_text(status, client->state == CLIENT_ON ? "live " : "ended ");
    } else {
        add_time(status, seat->match->recording.inputs.end - world->tick, world->tick_rate);
        buffer_add_text(status, " behind ");
    }
}

static void add_company(const Seat *seat, Buffer *status) {
    const Client *client = &seat->app->client;
    const bool is_in_party = match_is_in_party(seat->match);
    const int watchers =
        is_in_party ? client->watchers : server_count(&seat->app->sharing.server, PEER_WATCHER);
    if (watchers)
        buffer_format(status, "%d watching ", watchers);
    if (is_in_party && (client->state == CLIENT_SEEKING || client->state == CLIENT_GREETING))
        buffer_add_text(status, "reconnecting ");
}

static void write_status(Seat *seat) {
    const Match *match = seat->match;
    const World *world = seat_world(seat);
    Buffer *status = &seat->status;
    buffer_truncate(status, 0);
    switches_describe(world, status);
    if (match_speed(seat->match) != 100)
        buffer_format(status, "%d%% ", match_speed(seat->match));
    add_company(seat, status);
    if (seat->match->ghost.run)
        buffer_format(status, "racing %s ", seat->match->ghost.name.text);
    if (match_is_watching(seat->match)) {
        add_watching(seat, status);
    } else if (match->supply) {
        buffer_add_text(status, match->supply->failure ? "bot failed " : "bot ");
        add_time(status, world->tick, world->tick_rate);
        buffer_add_text(status, " ");
    } else if (match->is_replay) {
        buffer_add_text(status, match->drifted ? "DRIFTED from the recording  replay " : "replay ");
        add_time(status, world->tick, world->tick_rate);
        buffer_add_text(status, " of ");
        add_time(status, match->recording.inputs.end, world->tick_rate);
        buffer_add_text(status, " ");
    } else if (seat->app->terminal && match_is_in_past(match)) {
        buffer_format(status, "%.2f s back ",
                      (double)(match->recording.inputs.end - world->tick) / world->tick_rate);
    }
    if (match->recording.practice && (world->level->one_life || match_has_board(match)) &&
        !seat->match->is_test)
        buffer_add_text(status, "practice ");
    if (match_is_tampered(match))
        buffer_add_text(status, match->is_replay ? "tampered " : "changed ");
    if (seat->match->clock.frozen)
        buffer_add_text(status, "stopped");
    else if (seat->breakpoint.is_set)
        buffer_add_text(status, "to next event");
    else if (seat->match->clock.slowdown)
        buffer_format(status, "1/%d speed", 1 << 2 * seat->match->clock.slowdown);
    seat->view.status = buffer_text(status);
}

// Only the gear that the player has, so that a new key shows once it has a use.
static const char *play_hints(Seat *seat) {
    const World *world = seat_world(seat);
    const Player *player = seat_player(seat);
    const bool dashes = gear_has_dash(world, player);
    const char *special = player_weapon(player, world->level).special;
    buffer_truncate(&seat->hints, 0);
    if (app_setting(seat->app, SETTING_HINTS) == SWITCH_ON)
        buffer_format(
            &seat->hints,
            "%s{attack} %s  %s%s%s%s%s  {inventory} inventory  {zoom} zoom  {run} run",
            gear_arrows(world, player) == NO_WEAPON ? "{walk} walk  " : "",
            special ? "strike" : "sword", special ? "{interact} special  " : "",
            dashes ? "{dash} dash  " : "",
            gear_arrows(world, player) == NO_WEAPON ? "" : "{bow} bow  ",
            gear_bombs(world, player) == NO_WEAPON ? "" : "{bomb} bomb  ",
            dashes ? "{look} look  {map} map  {help} help  {pause} pause  {quit} quit  {interact} "
                     "talk  {debug} debug"
                   : "{interact} talk  {help} help  {pause} pause  {debug} debug  {quit} "
                     "quit  {look} look  {map} map");
    return buffer_text(&seat->hints);
}

static const char *hints_of(Seat *seat) {
    if (seat->view.pane_open && seat->view.pane.has_cursor)
        return "{walk} move  {interact} pick  {block} block  {teleport} player here  "
               "{zoom_in}{zoom_out} zoom  {cursor} done  {help} help";
    if (seat->view.pane_open && match_is_in_party(seat->match))
        return match_hides_unseen(seat->match)
                   ? "{debug} close  {layout} layout  {quit} quit"
                   : "{help} all keys  {debug} close  {next_body} body  {search} search  {sat} SAT "
                     " {cursor} cursor  {zoom_in}{zoom_out} zoom  {layout} layout";
    if (match_is_watching(seat->match))
        return "{rewind}{skip_forward} second  {leap_back}{leap_forward} ten  {interact} catch up  "
               "{freeze} stop/go  {debug} debug  {pause} menu  {quit} quit  {help} help";
    if (seat->match->is_replay)
        return "{freeze} stop/go  {step_back}{step_forward} tick  {rewind}{skip_forward} second  "
               "{leap_back}{leap_forward} ten  {debug} debug  {help} help  {quit} quit  "
               "{slow_motion} slow";
    if (seat->view.pane_open && match_hides_unseen(seat->match))
        return "{debug} close  {freeze} stop/go  {whole_world} see it all, as practice  {layout} "
               "layout  {help} all keys  {quit} quit";
    if (seat->view.pane_open && layers_have(seat->view.pane.layers, LAYER_SEARCH))
        return "{step_back}{step_forward} wave  {freeze} stop/go  {search} leave search  "
               "{pathfinder} pathfinder  {compare} compare  "
               "{zoom_in}{zoom_out} zoom  {help} all keys  {debug} close";
    if (seat->view.pane_open)
        return "{help} all keys  {debug} close  {freeze} stop/go  {step_back}{step_forward} tick  "
               "{next_body} body  {search} search  {sat} SAT  {cursor} cursor  {zoom_in}{zoom_out} "
               "zoom  {layout} layout  {pathfinder} pathfinder  {quit} quit";
    return play_hints(seat);
}

static const char *first_hints(const Seat *seat) {
    const bool has_friends = seat_world(seat)->players.count > 1;
    if (seat->match->is_test)
        return "{editor.play} back to the editor";
    if (seat->match->is_replay)
        return has_friends ? "{attack} next player" : "";
    if (!match_is_in_party(seat->match) || seat->view.pane_open || seat->view.hides_hints)
        return "";
    if (party_may_give_up(seat_world(seat), seat->hooks.player))
        return "{pause} then Party, to give up waiting";
    return has_friends ? "{chat} chat  {ping} ping" : "{pause} invite";
}

const char *status_hints(Seat *seat) {
    const char *hints = hints_of(seat);
    const char *first = first_hints(seat);
    if (!*first)
        return hints;
    Buffer all = {0};
    buffer_format(&all, "%s  %s", first, hints);
    buffer_free(&seat->hints);
    seat->hints = all;
    return all.data;
}

// What the line for notices says while there is none.
static const char *standing_notice(const Seat *seat) {
    const Match *match = seat->match;
    if (match->clock.frozen && seat_is_at_lesson(seat) && seat->screen == seat->app->screens.top)
        return "Time is stopped. Press {freeze} to start it.";
    return match->supply && !match_is_in_past(match) ? match->supply->failure : NULL;
}

static Company company_of(const Seat *seat) {
    const Client *client = &seat->app->client;
    const double now = clock_read(&seat->app->clock);
    Company company = {
        .gone = *client->roster.members[FOUNDER].text ? ALL_PLAYERS & ~client->connected : 0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const Ping *ping = &client->pings[player];
        company.names[player] = seat->match->mirror ? client->roster.members[player].text
                                                    : seat->match->recording.names[player];
        company.pingers |= ping->is_set && now < ping->at + PING_SECONDS ? 1 << player : 0;
        company.pings[player] = ping->place;
    }
    for (int i = 0; i < int_min(CHAT_LINES, MAX_CHAT_ROWS); i++)
        if (*client->chat[i].text && now < client->chat[i].at + CHAT_SECONDS)
            company.chat[i] = client->chat[i].text;
    return company;
}

void status_prepare_view(Seat *seat, const char *hints) {
    const Buffer *notice = &seat->app->notice.text;
    write_status(seat);
    seat->view.name = file_base_name(seat->match->run->name);
    seat->view.hints = hints;
    seat->view.company = company_of(seat);
    seat->view.hides_unseen = match_hides_unseen(seat->match);
    seat->view.has_marker = seat->order.kind;
    seat->view.marker = seat->order.goal;
    seat->view.covered_rows = screen_covered_rows(seat->app->screens.top);
    seat->view.has_ghost = seat->match->ghost.run;
    if (seat->match->ghost.run)
        seat->view.ghost = match_ghost_position(seat->match);
    seat->view.notice = notice->size ? notice->data : standing_notice(seat);
    seat->view.timings = seat->app->timings;
}
