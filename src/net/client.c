#include "net/copy.h"

#include "arpg/io/save.h"
#include "arpg/match/ticking.h"
#include "arpg/net/party_server.h"

#include <stdio.h>
#include <string.h>

static const double HEARTBEAT_SECONDS = 0.45;
static const double REJOIN_SECONDS = 0.05;
static const double SEARCH_SECONDS = 0.4;
static const double GIVE_UP_SECONDS = 15;
enum { MAX_SNAPSHOT_BYTES = 2 * MAX_SAVE_BYTES };

static bool is_watcher(const Client *client) {
    return !*client->code.text;
}

static bool has_copy(const Client *client) {
    return client->match->mirror == &client->mirror;
}

// The party holds the directions, so only changes are sent, and now and then a sign of life.
static void send_command(Mirror *mirror, const Command *command, double time) {
    Client *client = (Client *)mirror;
    if (client->state != CLIENT_ON ||
        (client->is_playing && command->dx == client->held.dx && command->dy == client->held.dy &&
         !command_acts_once(command) && time < client->sent_at + HEARTBEAT_SECONDS))
        return;
    NetMessage message = {NET_COMMAND, .command = *command, .is_set = client->match->was_stopped,
                          .number =
                              int_min((int)(1000 * client->calm_seconds), MAX_CALM_MILLISECONDS)};
    message.command.choice_count = int_min(command->choice_count, MAX_SENT_ANSWERS);
    client_send(client, &message);
    client->match->was_stopped = false;
    client->held = (Command){.dx = command->dx, .dy = command->dy};
    client->is_playing = true;
    client->sent_at = time;
}

static void greet(Client *client) {
    client->state = CLIENT_GREETING;
    client->is_playing = false;
    client_send(client,
                &(NetMessage){NET_HELLO, PROTOCOL_VERSION, client->name, is_watcher(client),
                              client->may_be_renamed, client->allows_watching, client->hero,
                              .level = has_copy(client) ? run_level_hash(client->match->run) : 0});
}

void client_free(Client *client) {
    channel_close(&client->channel);
    buffer_free(&client->words);
    buffer_free(&client->result);
    *client = (Client){0};
}

static void begin(Client *client, Match *match, const Login *login) {
    client_free(client);
    *client = (Client){{NO_PLAYER, .send = send_command},
                       CLIENT_SEEKING,
                       match,
                       login,
                       .name = login->name,
                       .is_live = true};
}

void client_join(Client *client, Match *match, const Login *login, Joining joining, Channel channel,
                 double now) {
    begin(client, match, login);
    client->code = joining.code;
    client->hero = joining.hero;
    client->may_be_renamed = joining.may_be_renamed;
    client->allows_watching = joining.allows_watching;
    client->channel = channel;
    client->lost_at = now;
    if (channel.is_open)
        greet(client);
}

bool client_watch(Client *client, Match *match, const Login *login, const PlayerName *name,
                  Problems *problems) {
    begin(client, match, login);
    client->watched = *name;
    if (!watching_connect(client, problems)) {
        client_free(client);
        return false;
    }
    greet(client);
    return true;
}

static void say(Client *client, const char *words, ClientNews *news) {
    buffer_truncate(&client->words, 0);
    buffer_add_text(&client->words, words);
    news->has_something_to_say = news->has_changed = true;
}

// A watcher who has seen something stays, in case the player starts another game.
static void end(Client *client, const char *why, ClientNews *news) {
    channel_close(&client->channel);
    client->state = is_watcher(client) && has_copy(client) ? CLIENT_SEEKING : CLIENT_ENDED;
    say(client, why, news);
}

static void seek(Client *client, double now, ClientNews *news) {
    Problems problems = {0};
    client->retry_at = now + (is_watcher(client) ? SEARCH_SECONDS : REJOIN_SECONDS);
    if (!is_watcher(client) && now > client->lost_at + GIVE_UP_SECONDS)
        end(client, "the party's game does not answer; try again later", news);
    else if (is_watcher(client) ? watching_connect(client, &problems)
                                : party_process_reach(client->login->folder, &client->code,
                                                      &client->channel, &problems))
        greet(client);
    else if (problems.errors)
        end(client, problems_first_cause(&problems), news);
    problems_free(&problems);
}

static void take_chat(Client *client, const NetMessage *message, double now) {
    memmove(client->chat + 1, client->chat, (CHAT_LINES - 1) * sizeof *client->chat);
    client->chat[0].at = now;
    snprintf(client->chat[0].text, sizeof client->chat[0].text, "%s: %s",
             client->roster.members[message->player].text, buffer_text(&message->text));
}

static bool take_snapshot(Client *client, const NetMessage *message, ClientNews *news) {
    if (!copy_take_snapshot(client, message, news))
        return false;
    client->state = CLIENT_ON;
    if (is_watcher(client)) {
        watching_catch_up(client);
    } else if (*client->roster.members[message->player].text) {
        client->name = client->roster.members[message->player];
        client->may_be_renamed = false;
    }
    return true;
}

// Returns false for one that makes no sense.
static bool take(Client *client, const NetMessage *message, double now, ClientNews *news) {
    news->has_changed |= message->kind != NET_TICKS;
    switch (message->kind) {
    case NET_REFUSED: end(client, buffer_text(&message->text), news); return true;
    case NET_NOTICE: say(client, buffer_text(&message->text), news); return true;
    case NET_CHAT: take_chat(client, message, now); return true;
    case NET_PING: client->pings[message->player] = (Ping){true, message->at, now}; return true;
    case NET_SNAPSHOT: return take_snapshot(client, message, news);
    case NET_TICKS:
        news->has_ticks = true;
        news->urgency = message->urgency > news->urgency ? message->urgency : news->urgency;
        return client->state == CLIENT_ON &&
               command_stream_read(&client->match->recording, &message->commands);
    case NET_ROSTER:
        client->roster = message->roster;
        client->connected = message->connected;
        client->leader = message->player;
        client->watchers = (int)message->number;
        return true;
    case NET_RESULT:
        client->has_result = true;
        client->entry = message->number;
        buffer_truncate(&client->result, 0);
        buffer_add_text(&client->result, buffer_text(&message->text));
        return true;
    default: return false;
    }
}

static void take_all(Client *client, bool may_start_afresh, double now, ClientNews *news) {
    Buffer *unread = &client->channel.unread;
    Arrival arrival = ARRIVAL_WHOLE;
    client->is_held_up &= !may_start_afresh;
    if (!client->is_held_up)
        channel_fill(&client->channel, MAX_SNAPSHOT_BYTES);
    while (arrival == ARRIVAL_WHOLE && !client->is_held_up) {
        NetMessage message;
        size_t size = 0;
        arrival = message_read(unread, MAX_SNAPSHOT_BYTES, &message, &size);
        client->is_held_up =
            arrival == ARRIVAL_WHOLE && message.kind == NET_SNAPSHOT && !may_start_afresh;
        if (arrival == ARRIVAL_WHOLE && !client->is_held_up) {
            buffer_drop_front(unread, size);
            arrival = take(client, &message, now, news) ? arrival : ARRIVAL_GARBAGE;
        }
        message_free(&message);
    }
    if (arrival == ARRIVAL_GARBAGE)
        end(client, "that game has sent what this login cannot use", news);
}

// Each try counts from the last time that the party was there.
static void note_lost_connection(Client *client, double now, ClientNews *news) {
    if (client->state == CLIENT_ON)
        client->lost_at = client->retry_at = now;
    channel_close(&client->channel);
    client->state = client->has_result ? CLIENT_ENDED : CLIENT_SEEKING;
    if (is_watcher(client))
        client->roster = (Roster){0};
    news->has_changed = true;
}

static void run_copy(Client *client, bool is_in_sight, ClientNews *news) {
    Match *match = client->match;
    if (is_watcher(client))
        watching_keep_up(client, is_in_sight, news);
    else
        match->drifted |= !match_follow(match);
    if (!match->drifted)
        return;
    match->drifted = false;
    client->resyncs++;
    client_send(client, &(NetMessage){.kind = NET_RESYNC});
}

ClientNews client_receive(Client *client, bool is_in_sight, double now) {
    ClientNews news = {0};
    if (client->state == CLIENT_OFF || client->state == CLIENT_ENDED)
        return news;
    const bool may_start_afresh =
        !is_watcher(client) || !has_copy(client) || (is_in_sight && client->is_live);
    if (client->state == CLIENT_SEEKING && now >= client->retry_at && may_start_afresh)
        seek(client, now, &news);
    channel_flush(&client->channel);
    take_all(client, may_start_afresh, now, &news);
    if (!client->channel.is_open && !client->is_held_up &&
        (client->state == CLIENT_GREETING || client->state == CLIENT_ON))
        note_lost_connection(client, now, &news);
    if (has_copy(client))
        run_copy(client, is_in_sight, &news);
    return news;
}

double client_settle(Client *client, bool allows_watching, double now) {
    if (client->state == CLIENT_SEEKING)
        return real_max(client->retry_at, now + REJOIN_SECONDS / 5);
    if (client->state != CLIENT_ON || is_watcher(client))
        return HUGE_VAL;
    if (client->is_playing && !match_is_running(client->match)) {
        client_send(client, &(NetMessage){.kind = NET_AWAY});
        client->is_playing = false;
    }
    if (allows_watching != client->allows_watching)
        client_send(client, &(NetMessage){NET_ALLOW_WATCHING, .is_set = allows_watching});
    client->allows_watching = allows_watching;
    return HUGE_VAL;
}

void client_add_file(const Client *client, PollArray *files) {
    if (client->channel.is_open && !client->is_held_up)
        array_push(files, channel_file(&client->channel));
}
