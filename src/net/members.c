#include "net/members.h"

#include "arpg/base/text.h"
#include "arpg/game/party.h"
#include "arpg/match/ticking.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double SILENT_SECONDS = 1;
static const double SPEAKING_SECONDS = 0.5; // that a line or a ping costs
static const double SPEAKING_BURST_SECONDS = 3;

void members_tell(PartyServer *party, const char *format, ...) {
    char text[MAX_CAUSE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    server_tell(&party->server,
                &(NetMessage){NET_NOTICE, .text = {.data = text, .size = strlen(text)}}, false);
}

void members_tell_of_trouble(PartyServer *party, const Problems *problems) {
    if (!problems->errors)
        return;
    buffer_truncate(&party->trouble, 0);
    buffer_format(&party->trouble, "The party's game is not being saved: %s.",
                  problems_first_cause(problems));
    members_tell(party, "%s", party->trouble.data);
}

void members_tell_result(PartyServer *party) {
    server_tell(&party->server,
                &(NetMessage){NET_RESULT, .text = party->result.news, .number = party->result.id},
                false);
}

// The founder, or while the founder is gone the first who is here.
static int leader_of(const PartyServer *party) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (party->members[player].peer)
            return player;
    return FOUNDER;
}

// One that nobody has played comes first, since a newcomer takes over what its player carried.
static int free_place(const PartyServer *party) {
    const World *world = match_world(&party->match);
    int found = NO_PLAYER;
    for (int player = MAX_PLAYERS - 1; player >= 0; player--) {
        const bool is_unused =
            player >= world->players.count || !world_peek_player(world, player)->has_joined;
        if (!*party->roster.members[player].text && (is_unused || found == NO_PLAYER))
            found = player;
    }
    return found;
}

void members_announce(PartyServer *party) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Member *member = &party->members[player];
        if (!member->peer) {
            playing_withdraw(&member->announcement);
            continue;
        }
        Playing playing = server_describe(&party->server, &party->roster.members[player], player);
        snprintf(playing.socket, sizeof playing.socket, "parties/%s/" PARTY_SOCKET,
                 party->code.text);
        if (party->roster.is_listed && player == leader_of(party) && !party->has_ended &&
            free_place(party) != NO_PLAYER)
            playing.listed_party = party->code;
        playing_announce(&member->announcement, party->login.folder, playing);
    }
}

static void publish(PartyServer *party) {
    NetMessage message = {NET_ROSTER, .roster = party->roster, .player = leader_of(party),
                          .number = server_count(&party->server, PEER_WATCHER)};
    party->server.allows_watching = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const Member *member = &party->members[player];
        message.connected |= member->peer ? 1 << player : 0;
        party->server.allows_watching &= !member->peer || member->allows_watching;
    }
    server_tell(&party->server, &message, true);
    members_announce(party);
}

static void store_roster(PartyServer *party) {
    Problems problems = {0};
    if (!party->is_filed)
        roster_write(&party->roster, party->login.folder, &party->code, &problems);
    members_tell_of_trouble(party, &problems);
    problems_free(&problems);
}

// Terminals of one user have one name, so each after the first gets a number.
static PlayerName name_for(const PartyServer *party, const NetMessage *hello,
                           const PlayerName *own) {
    PlayerName name = *own;
    for (int number = 2; hello->may_be_renamed && number <= MAX_PLAYERS + 1; number++) {
        const int player = roster_find(&party->roster, &name);
        if (player < 0 || !party->members[player].peer)
            break;
        Buffer text = {0};
        text_add_cut(&text, own->text, MAX_PLAYER_NAME_LETTERS / 2);
        buffer_format(&text, " %d", number);
        name_parse(text.data, &name);
        buffer_free(&text);
    }
    return name;
}

static const char *enrol(PartyServer *party, const PlayerName *name, int *player) {
    *player = free_place(party);
    if (roster_has_removed(&party->roster, name))
        return "the leader has removed you from that party";
    if (party->has_ended)
        return "that party's game is over";
    if (*player == NO_PLAYER)
        return "that party is full; its leader can remove a player who is not coming back";
    party->roster.members[*player] = *name;
    store_roster(party);
    return NULL;
}

static const char *admit(ServerHooks *hooks, Peer *peer, const NetMessage *hello) {
    PartyServer *party = (PartyServer *)hooks;
    PlayerName name;
    const char *refusal = name_parse(hello->name.text, &name);
    if (refusal)
        return refusal;
    name = name_for(party, hello, &name);
    int player = roster_find(&party->roster, &name);
    refusal = player < 0 ? enrol(party, &name, &player) : NULL;
    if (refusal)
        return refusal;
    Member *member = &party->members[player];
    if (member->peer)
        server_drop(&party->server, member->peer,
                    "a newer login has taken your place in the party");
    if (!hello->level) // or else the party's own process has only been started again
        members_tell(party, "%s has joined.", name.text);
    snprintf(party->match.recording.names[player], RECORDED_NAME_BYTES, "%s", name.text);
    member->peer = peer;
    member->allows_watching = hello->is_set;
    member->hooks.hero = (uint8_t)hello->player;
    peer->player = player;
    match_add_seat(&party->match, &member->hooks);
    if (party->trouble.size)
        channel_send_text(&peer->channel, NET_NOTICE, party->trouble.data);
    if (party->has_ended)
        channel_send(&peer->channel, &(NetMessage){NET_RESULT, .text = party->result.news,
                                                   .number = party->result.id});
    return NULL;
}

static void stand_down(Member *member) {
    member->is_ready = member->is_fresh = false;
    member->next = member->held = (Command){0};
}

static void change(ServerHooks *hooks, const Peer *gone) {
    PartyServer *party = (PartyServer *)hooks;
    if (gone) {
        Member *member = &party->members[gone->player];
        const char *name = party->roster.members[gone->player].text;
        member->peer = NULL;
        stand_down(member);
        match_remove_seat(&party->match, &member->hooks);
        if (*name)
            members_tell(party, "%s has left, and can come back.", name);
    }
    publish(party);
}

// Several may come between two ticks. No press is lost then, and a tap still gets its tick.
static void take_command(Member *member, const NetMessage *message) {
    const Command *command = &message->command;
    Command *next = &member->next;
    const bool turns = command->dx != member->held.dx || command->dy != member->held.dy;
    member->held = (Command){.dx = command->dx, .dy = command->dy};
    if (command->dx || command->dy || !member->is_fresh) {
        next->dx = command->dx;
        next->dy = command->dy;
    }
    // Who is in the world, and the engine, are not for a login to say.
    for (Button button = 0; button <= BUTTON_RETRY; button++)
        command_set(next, button, command_has(next, button) || command_has(command, button));
    next->aim = command->aim.is_given ? command->aim : next->aim;
    if (command->interact) {
        buffer_truncate(&member->answers, 0);
        buffer_add(&member->answers, buffer_text(&message->answers), message->answers.size);
        next->choices = (const uint8_t *)member->answers.data;
        next->choice_count = (int)member->answers.size;
    }
    member->party->match.was_stopped |= message->is_set && !match_is_running(&member->party->match);
    member->is_fresh |= turns || command_acts_once(command) || !member->is_ready;
    member->is_ready = true;
    member->calm_seconds = int_max(MIN_CALM_MILLISECONDS, (int)message->number) / 1000.0;
}

// Whatever a login sends, the others get one line of printable text.
static void pass_on(PartyServer *party, Member *member, const NetMessage *message, double now) {
    if (member->may_speak_at > now + SPEAKING_BURST_SECONDS)
        return;
    member->may_speak_at = real_max(member->may_speak_at, now) + SPEAKING_SECONDS;
    NetMessage passed = {message->kind, .player = member->hooks.player, .at = message->at};
    for (const char *rest = buffer_text(&message->text);
         *rest && passed.text.size < MAX_CHAT_BYTES;) {
        const uint32_t code = utf8_next(&rest);
        utf8_add(&passed.text, text_is_printable(code) ? code : '?');
    }
    server_tell(&party->server, &passed, false);
    message_free(&passed);
}

static void remove_member(PartyServer *party, int player) {
    const PlayerName name = party->roster.members[player];
    if (player == FOUNDER || player == leader_of(party) || !*name.text)
        return;
    roster_remove(&party->roster, player);
    store_roster(party); // first, since that player's title menu reads it
    if (party->members[player].peer)
        server_drop(&party->server, party->members[player].peer,
                    "the leader has removed you from the party");
    members_tell(party, "%s has been removed from the party.", name.text);
    publish(party);
}

static void lead(PartyServer *party, const NetMessage *message) {
    if (message->kind == NET_REMOVE) {
        remove_member(party, message->player);
    } else if (message->is_set != party->roster.is_listed) {
        party->roster.is_listed = message->is_set;
        store_roster(party);
        publish(party);
    }
}

static bool take(ServerHooks *hooks, Peer *peer, const NetMessage *message, double now) {
    PartyServer *party = (PartyServer *)hooks;
    Member *member = &party->members[peer->player];
    switch (message->kind) {
    case NET_COMMAND: take_command(member, message); return true;
    case NET_AWAY:
        member->held = (Command){0};
        member->is_ready = false;
        return true;
    case NET_CHAT:
    case NET_PING: pass_on(party, member, message, now); return true;
    case NET_ALLOW_WATCHING:
        member->allows_watching = message->is_set;
        publish(party);
        return true;
    case NET_LIST:
    case NET_REMOVE:
        if (peer->player == leader_of(party))
            lead(party, message);
        return true;
    default: return false;
    }
}

// A command that came just before its player went away is still played.
static bool is_ready(const SeatHooks *hooks) {
    const Member *member = (const Member *)hooks;
    return member->is_ready || member->is_fresh;
}

static void hurry_news_of(const Member *member) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Peer *peer = member->party->members[player].peer;
        if (peer && peer->urgency != URGENCY_OWN_COMMAND)
            peer->urgency = peer == member->peer ? URGENCY_OWN_COMMAND : URGENCY_FRIENDS_COMMAND;
    }
}

static bool give_command(SeatHooks *hooks, double time, Command *command) {
    Member *member = (Member *)hooks;
    (void)time;
    if (!is_ready(hooks))
        return false;
    *command = member->next;
    member->next = member->held;
    if (member->is_fresh)
        hurry_news_of(member);
    member->is_fresh = false;
    return true;
}

// Every seat hears the same, so only the leader's passes it on.
static void after_tick(SeatHooks *hooks, const TickReport *report) {
    PartyServer *party = ((Member *)hooks)->party;
    if ((!report->problems.errors && !report->lapse.practice) || hooks->player != leader_of(party))
        return;
    members_tell_of_trouble(party, &report->problems);
    if (report->lapse.practice)
        members_tell(party, "This game is practice now, since %s.", report->lapse.why);
}

void members_set_up(PartyServer *party) {
    party->hooks = (ServerHooks){admit, take, change};
    party->server.hooks = &party->hooks;
    for (int player = 0; player < MAX_PLAYERS; player++)
        party->members[player] =
            (Member){{player, is_ready, give_command, .after_tick = after_tick}, .party = party};
}

bool members_look_over(PartyServer *party, double now) {
    bool is_any_fresh = false;
    for (Member *member = party->members; member < party->members + MAX_PLAYERS; member++) {
        if (member->peer && now > member->peer->heard_at + SILENT_SECONDS)
            stand_down(member);
        is_any_fresh |= member->is_fresh;
    }
    return is_any_fresh;
}

void members_free(PartyServer *party) {
    for (Member *member = party->members; member < party->members + MAX_PLAYERS; member++) {
        playing_withdraw(&member->announcement);
        buffer_free(&member->answers);
    }
}
