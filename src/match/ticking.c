#include "arpg/match/ticking.h"

#include "arpg/game/party.h"
#include "arpg/match/saving.h"

void match_add_seat(Match *match, SeatHooks *seat) {
    assert(match->seat_count < MAX_SEATS && seat->player < MAX_PLAYERS);
    match->seats[match->seat_count++] = seat;
}

void match_remove_seat(Match *match, const SeatHooks *seat) {
    for (int i = 0; i < match->seat_count; i++)
        if (match->seats[i] == seat)
            match->seats[i] = match->seats[--match->seat_count];
}

int match_speed(const Match *match) {
    const int percent = match->clock.percent && !match->mirror ? match->clock.percent : 100;
    return match_is_ranked(match) ? int_max(100, percent) : percent;
}

static PlayerSet seated_players(const Match *match) {
    PlayerSet players = 0;
    for (int i = 0; i < match->seat_count; i++)
        if (match->seats[i]->player != NO_PLAYER)
            players |= 1 << match->seats[i]->player;
    return players;
}

// Somebody who only looks on must not keep time running for a player who has paused.
static bool has_a_say(const Match *match, const SeatHooks *seat) {
    return seat->player != NO_PLAYER || !seated_players(match);
}

bool match_is_running(const Match *match) {
    bool is_wanted = false;
    for (int i = 0; i < match->seat_count; i++)
        is_wanted |=
            has_a_say(match, match->seats[i]) && match->seats[i]->is_ready(match->seats[i]);
    return is_wanted && !match->clock.frozen;
}

double match_tick_seconds(const Match *match) {
    if (!match_is_running(match))
        return 0;
    const double seconds = 100.0 / match_speed(match) / match_world(match)->tick_rate;
    return ldexp(seconds, 2 * match->clock.slowdown);
}

// Returns whether any seat wants the tick. `givers` gets the players whose seats do.
static bool gather_commands(Match *match, double time, Commands *commands, PlayerSet *givers) {
    bool is_wanted = false;
    for (int i = 0; i < match->seat_count; i++) {
        SeatHooks *seat = match->seats[i];
        Command command = {0};
        if (!seat->give_command(seat, time, &command) || !has_a_say(match, seat))
            continue;
        is_wanted = true;
        if (seat->player == NO_PLAYER)
            continue;
        if (!match->mirror && !party_has(match_world(match), seat->player))
            command =
                (Command){.join = true, .choices = &seat->hero, .choice_count = seat->hero > 0};
        commands->of[seat->player] = command;
        *givers |= 1 << seat->player;
    }
    return is_wanted;
}

// The last one alive stays, or a dropped line would lose the game. So they leave one at a time.
static void note_absences(const Match *match, PlayerSet givers, Commands *commands) {
    const World *world = match_world(match);
    const PlayerSet seated = seated_players(match);
    bool has_one_left = false;
    for (int number = 0; number < MAX_PLAYERS; number++) {
        if (!party_has(world, number))
            continue;
        const Player *player = world_peek_player(world, number);
        Command *command = &commands->of[number];
        const bool is_playing = givers >> number & 1;
        command->back = is_playing && player->shelter_step;
        command->away = !is_playing && !player->shelter_step;
        command->leave = !(seated >> number & 1) && player->is_sheltered && !has_one_left &&
                         party_has_other_survivor(world, number);
        has_one_left |= command->leave;
    }
}

static void tell_before_tick(const Match *match) {
    for (int i = 0; i < match->seat_count; i++)
        if (match->seats[i]->before_tick)
            match->seats[i]->before_tick(match->seats[i]);
}

static void tell_after_tick(const Match *match, const TickReport *report) {
    for (int i = 0; i < match->seat_count; i++)
        if (match->seats[i]->after_tick)
            match->seats[i]->after_tick(match->seats[i], report);
}

bool match_follow(Match *match) {
    World *world = match_world(match);
    bool is_true = true;
    while (match_is_in_past(match)) {
        tell_before_tick(match);
        is_true &= recording_replay(&match->recording, world, world->tick + 1, NULL);
        tell_after_tick(match, &(TickReport){0});
    }
    return is_true;
}

static void tick(Match *match, double time) {
    const World *world = match_world(match);
    Commands commands = {0};
    PlayerSet givers = 0;
    if (!gather_commands(match, time, &commands, &givers))
        return;
    if (match_is_in_party(match)) {
        match->mirror->send(match->mirror, &commands.of[match->mirror->player], time);
        return;
    }
    if (match->clock.frozen || match->clock.slowdown || match_speed(match) < 100)
        match_mark_practice(match, PRACTICE_SLOWED);
    tell_before_tick(match);
    if (match->is_replay) {
        match_seek(match, world->tick + 1);
        if (match->supply && !match_is_in_past(match))
            match->supply->extend(match->supply, &match->recording.inputs);
        match->clock.frozen |= !match_is_in_past(match) && !match_is_watching(match);
    } else {
        note_absences(match, givers, &commands);
        match_step(match, &commands);
    }
    TickReport report = {0};
    match_store_if_due(match, &report.problems);
    // Time alone can end a try: a day's board closes, and a game can be too long.
    if (match_is_ranked(match) && world->tick % world->tick_rate == 0)
        report.lapse = match_judge(match);
    tell_after_tick(match, &report);
    problems_free(&report.problems);
}

void match_drop_missed_time(Match *match, double now, double until) {
    MatchClock *clock = &match->clock;
    if (!clock->was_running || now - clock->next_tick_at > MAX_CATCH_UP_SECONDS)
        clock->next_tick_at = real_min(now, until);
    clock->was_running = match_is_running(match);
}

bool match_run_due_tick(Match *match, double until) {
    MatchClock *clock = &match->clock;
    const double length = match_tick_seconds(match);
    if (length <= 0 || clock->next_tick_at > until)
        return false;
    tick(match, clock->next_tick_at);
    clock->next_tick_at += length;
    clock->was_running = match_is_running(match);
    return true;
}

void match_tick_now(Match *match, double time) {
    if (match->seat_count == 1)
        tick(match, time);
}
