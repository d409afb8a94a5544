#include "arpg/net/party_server.h"

#include "net/members.h"

#include "arpg/match/ranking.h"
#include "arpg/match/saving.h"
#include "arpg/match/ticking.h"

#include <stdio.h>

#define SAVE_FILE "game.save"
#define JOURNAL_FILE "commands"

static const double JOURNAL_SECONDS = 0.2;
static const double DESCRIBE_SECONDS = 1;
static const double REMIND_SECONDS = 10;
static const double IDLE_SECONDS = 0.5;

static void store(PartyServer *party) {
    Problems problems = {0};
    match_store(&party->match, &problems);
    members_tell_of_trouble(party, &problems);
    problems_free(&problems);
}

static void catch_up_from_journal(PartyServer *party) {
    InputLog commands;
    progress_read(&party->journal, &commands);
    match_step_through(&party->match, &commands);
    input_log_free(&commands);
}

static void resume(PartyServer *party) {
    Match *match = &party->match;
    ranking_resume(match, &party->login);
    if (match->hold == HOLD_EARLIER_SAVE)
        ranking_catch_up(match);
    else if (match->hold)
        ranking_branch_off(match);
    catch_up_from_journal(party);
}

static void name_players(PartyServer *party) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (*party->roster.members[player].text)
            snprintf(party->match.recording.names[player], RECORDED_NAME_BYTES, "%s",
                     party->roster.members[player].text);
}

static SaveSlot open_slot(const char *host_folder, const PartyCode *code) {
    SaveSlot slot = {0};
    char *path = party_path(host_folder, code, SAVE_FILE);
    buffer_add_text(&slot.path, path);
    free(path);
    return slot;
}

bool party_server_open(PartyServer *party, const char *host_folder, const PartyCode *code, Run *run,
                       int listener, Problems *problems) {
    Match *match = &party->match;
    *party =
        (PartyServer){.code = *code, .journal.path = party_path(host_folder, code, JOURNAL_FILE)};
    SaveSlot slot = open_slot(host_folder, code);
    const bool is_new = run;
    // A party that was killed before its first save has nothing to go on from.
    party->is_filed =
        !roster_read(&party->roster, host_folder, code) || (!is_new && !save_slot_is_used(&slot));
    if (party->is_filed)
        problems_refuse(problems, "arpg", "that party's game is over");
    else if (!is_new)
        run = save_slot_load(&slot, problems);
    party->login = (Login){host_folder, "", .name = party->roster.members[FOUNDER]};
    if (!run || party->is_filed) {
        run_free(run);
        save_slot_free(&slot);
        return false;
    }
    match_start(match, run, !is_new);
    match->slot = slot;
    match->is_a_partys = match->keeps_results = true;
    char *socket = party_path(host_folder, code, PARTY_SOCKET);
    server_open(&party->server, match, listener, socket);
    free(socket);
    members_set_up(party);
    if (is_new)
        ranking_begin(match, &party->login);
    else
        resume(party);
    name_players(party);
    Problems ignored = {0}; // storing tells of them
    if (*party->roster.record_path)
        match_record_to(match, party->roster.record_path, &ignored);
    problems_free(&ignored);
    if (is_new)
        store(party);
    return true;
}

// Nobody can be asked, so the party is only told.
static void count_pause(PartyServer *party) {
    Match *match = &party->match;
    const PauseVerdict verdict =
        match->was_stopped && match_is_ranked(match) ? ranking_count_pause(match) : PAUSE_IS_FREE;
    match->was_stopped = false;
    if (verdict == PAUSE_NEEDS_WARNING)
        members_tell(party, "A few more quick pauses will make this game practice.");
    if (verdict != PAUSE_ENDED_THE_TRY)
        return;
    members_tell(party, "This game is practice now, since it was paused so often.");
    store(party);
}

static void run_ticks(PartyServer *party, double now, double until) {
    match_drop_missed_time(&party->match, now, until);
    while (match_run_due_tick(&party->match, until))
        continue;
}

static void write_journal(PartyServer *party, double now) {
    const InputLog *inputs = &party->match.recording.inputs;
    if (party->is_filed || inputs->end <= party->journal.head.reached)
        return;
    Problems problems = {0};
    party->journal_at = now + JOURNAL_SECONDS;
    if (file_report_write(party->journal.path, progress_write(&party->journal, inputs),
                          &problems)) {
        if (party->match.has_saved || party->match.from_save)
            buffer_truncate(&party->trouble, 0);
    } else if (now >= party->remind_at) {
        members_tell_of_trouble(party, &problems);
        party->remind_at = now + REMIND_SECONDS;
    }
    problems_free(&problems);
}

// If the result cannot be kept, the files stay, and whoever comes back has it handed in again.
static void finish(PartyServer *party, double now) {
    Match *match = &party->match;
    Problems problems = {0};
    write_journal(party, now);
    party->has_ended = true;
    party->result = results_submit(match, &party->login, &problems);
    party->is_filed = !party->result.was_handed_in || party->result.is_kept;
    if (party->is_filed) {
        save_slot_free(&match->slot);
        store(party); // for --record
        match->record_path = NULL;
        party_folder_empty(party->login.folder, &party->code);
    }
    members_tell_result(party);
    problems_free(&problems);
}

// Most of a party's processor time goes on waking up, so calm ticks go out together, and to all at
// once.
static double calm_seconds(const PartyServer *party) {
    double seconds = MAX_CALM_MILLISECONDS / 1000.0;
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (party->members[player].is_ready)
            seconds = real_min(seconds, party->members[player].calm_seconds);
    return seconds;
}

double party_server_work(PartyServer *party, double now) {
    Match *match = &party->match;
    run_ticks(party, now, now); // first, so that the commands do not reach back in time
    server_receive(&party->server, now);
    count_pause(party);
    // A new command's tick does not wait its turn.
    const bool hurries = members_look_over(party, now);
    if (hurries)
        run_ticks(party, now, match->clock.was_running ? now + match_tick_seconds(match) : now);
    const bool is_running = match_is_running(match);
    const bool sends = hurries || now >= party->send_at || !is_running;
    server_send(&party->server, sends, now);
    if (sends)
        party->send_at = now + calm_seconds(party);
    if (!party->has_ended && result_is_final(match_world(match)))
        finish(party, now);
    if (now >= party->journal_at || !is_running)
        write_journal(party, now);
    if (now >= party->describe_at) {
        members_announce(party);
        party->describe_at = now + DESCRIBE_SECONDS;
    }
    if (members_look_over(party, now))
        return match->clock.next_tick_at - match_tick_seconds(match);
    return is_running ? party->send_at : now + IDLE_SECONDS;
}

bool party_server_is_deserted(const PartyServer *party) {
    return !server_count(&party->server, PEER_PLAYER) &&
           !server_count(&party->server, PEER_UNKNOWN);
}

void party_server_close(PartyServer *party) {
    members_free(party);
    if (party->match.run) {
        write_journal(party, 0);
        store(party);
    }
    server_close(&party->server);
    if (party->is_filed)
        party_folder_empty(party->login.folder, &party->code);
    match_free(&party->match);
    progress_free(&party->journal);
    buffer_free(&party->trouble);
    buffer_free(&party->result.news);
}
