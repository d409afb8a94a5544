#include "arpg/net/server.h"

#include "net/streaming.h"

#include "arpg/game/party.h"
#include "arpg/host/result.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const double MESSAGE_SECONDS = 2; // for one that has begun to arrive, or for the first
static const double FLOOD_SECONDS = 10;  // of the allowed rate, at once
enum { MAX_PEERS = 256, SPARE_MESSAGES_A_SECOND = 100 };

void server_open(Server *server, Match *match, int listener, const char *path) {
    *server = (Server){.path = memory_copy_string(path), .listener = listener, .match = match};
}

void server_drop(Server *server, Peer *peer, const char *why) {
    const PeerRole role = peer->role;
    if (why)
        channel_send_text(&peer->channel, NET_REFUSED, why);
    channel_close(&peer->channel);
    peer->role = PEER_GONE;
    if (server->hooks && (role == PEER_WATCHER || role == PEER_PLAYER))
        server->hooks->change(server->hooks, role == PEER_PLAYER ? peer : NULL);
}

void server_close(Server *server) {
    if (!server->path)
        return;
    unlink(server->path);
    close(server->listener);
    streaming_send_all(server, true, true, HUGE_VAL);
    for (int i = 0; i < server->peers.count; i++) {
        channel_close(&server->peers.items[i]->channel);
        free(server->peers.items[i]);
    }
    array_free(&server->peers);
    array_free(&server->files);
    history_free(&server->keyframes);
    free(server->path);
    *server = (Server){0};
}

int server_count(const Server *server, PeerRole role) {
    int count = 0;
    for (int i = 0; i < server->peers.count; i++)
        count += server->peers.items[i]->role == role;
    return count;
}

void server_tell(Server *server, const NetMessage *message, bool is_for_watchers) {
    for (int i = 0; i < server->peers.count; i++) {
        Peer *peer = server->peers.items[i];
        if (peer->role == PEER_PLAYER || (peer->role == PEER_WATCHER && is_for_watchers))
            channel_send(&peer->channel, message);
    }
}

void server_add_files(const Server *server, PollArray *files) {
    if (!server->path)
        return;
    array_push(files, (struct pollfd){.fd = server->listener, .events = POLLIN});
    for (int i = 0; i < server->peers.count; i++)
        array_push(files, channel_file(&server->peers.items[i]->channel));
}

void server_poll(Server *server, double seconds) {
    PollArray *files = &server->files;
    files->count = 0;
    server_add_files(server, files);
    if (poll(files->items, (nfds_t)files->count, (int)ceil(1000 * real_max(0, seconds))) <= 0)
        return;
    server->has_callers = files->items[0].revents;
    for (int i = 0; i < server->peers.count; i++) {
        Peer *peer = server->peers.items[i];
        peer->is_ready_to_read = files->items[i + 1].revents & ~POLLOUT;
        if (files->items[i + 1].revents & POLLOUT)
            channel_flush(&peer->channel);
    }
}

static bool may_be_watched(const Server *server) {
    return server->allows_watching && server->match->run->text.size < MAX_WATCHED_LEVEL_BYTES;
}

static void greet(Server *server, Peer *peer, const NetMessage *hello) {
    Buffer other_version = {0};
    const char *refusal = NULL;
    if (strcmp(hello->version, PROTOCOL_VERSION) != 0) {
        buffer_format(&other_version,
                      "that game runs on another version of arpg (" PROTOCOL_VERSION ") than this "
                      "login (%s). Once all its players have left, it can go on under the newer",
                      hello->version);
        refusal = other_version.data;
    } else if (hello->is_watcher || !server->hooks) {
        refusal =
            hello->is_watcher && may_be_watched(server) ? NULL : "that game cannot be watched";
    } else {
        refusal = server->hooks->admit(server->hooks, peer, hello);
    }
    if (refusal) {
        server_drop(server, peer, refusal);
    } else {
        peer->role = hello->is_watcher ? PEER_WATCHER : PEER_PLAYER;
        peer->has_level = hello->level == run_level_hash(server->match->run);
        peer->needs_snapshot = true;
    }
    if (!refusal && server->hooks)
        server->hooks->change(server->hooks, NULL);
    buffer_free(&other_version);
}

// Returns false for one that has no place here.
static bool take(Server *server, Peer *peer, const NetMessage *message, double now) {
    // A login sends at most a command for each tick.
    const int rate = match_world(server->match)->tick_rate + SPARE_MESSAGES_A_SECOND;
    peer->credit_at = real_max(peer->credit_at, now) + 1.0 / rate;
    peer->heard_at = now;
    if (peer->credit_at > now + FLOOD_SECONDS ||
        (peer->role == PEER_UNKNOWN) != (message->kind == NET_HELLO))
        return false;
    if (message->kind == NET_HELLO)
        greet(server, peer, message);
    else if (message->kind == NET_RESYNC)
        peer->needs_snapshot = true;
    else
        return peer->role == PEER_PLAYER && server->hooks->take(server->hooks, peer, message, now);
    return true;
}

static void hear(Server *server, Peer *peer, double now) {
    Channel *channel = &peer->channel;
    Arrival arrival = ARRIVAL_WHOLE;
    if (!channel->unread.size && peer->role != PEER_UNKNOWN)
        peer->due_at = now + MESSAGE_SECONDS;
    channel_fill(channel, MAX_REQUEST_BYTES + sizeof(uint32_t));
    while (arrival == ARRIVAL_WHOLE && peer->role != PEER_GONE) {
        NetMessage message;
        size_t size = 0;
        arrival = message_read(&channel->unread, MAX_REQUEST_BYTES, &message, &size);
        if (arrival == ARRIVAL_WHOLE) {
            buffer_drop_front(&channel->unread, size);
            peer->due_at = now + MESSAGE_SECONDS;
            arrival = take(server, peer, &message, now) ? arrival : ARRIVAL_GARBAGE;
        }
        message_free(&message);
    }
    if (arrival == ARRIVAL_GARBAGE)
        server_drop(server, peer, "the game could not understand this login");
}

static void accept_callers(Server *server, double now) {
    Channel channel;
    for (int i = 0; server->has_callers && i < MAX_PEERS; i++) {
        server->has_callers = channel_accept(&channel, server->listener);
        if (!server->has_callers)
            break;
        Peer *peer = memory_new(1, sizeof *peer);
        *peer = (Peer){channel, .player = NO_PLAYER, .is_ready_to_read = true,
                       .due_at = now + MESSAGE_SECONDS};
        array_push(&server->peers, peer); // NOLINT(bugprone-sizeof-expression)
        if (server->peers.count > MAX_PEERS)
            server_drop(server, peer, "too many are watching that game");
    }
}

void server_receive(Server *server, double now) {
    accept_callers(server, now);
    for (int i = 0; i < server->peers.count; i++) {
        Peer *peer = server->peers.items[i];
        if (peer->is_ready_to_read && peer->role != PEER_GONE)
            hear(server, peer, now);
        peer->is_ready_to_read = false;
        const bool owes = peer->role == PEER_UNKNOWN || peer->channel.unread.size;
        if (!peer->channel.is_open || (owes && now > peer->due_at) ||
            (peer->role == PEER_WATCHER && !server->allows_watching))
            server_drop(server, peer, NULL);
    }
    int kept = 0;
    for (int i = 0; i < server->peers.count; i++)
        if (server->peers.items[i]->role == PEER_GONE)
            free(server->peers.items[i]);
        else
            server->peers.items[kept++] = server->peers.items[i];
    server->peers.count = kept;
}

Playing server_describe(const Server *server, const PlayerName *name, int player) {
    const Run *run = server->match->run;
    const World *world = run->world;
    Playing playing = {.name = *name,
                       .daily = server->match->recording.daily,
                       .allows_watching = may_be_watched(server)};
    Buffer where = {0};
    buffer_format(&where, "%.60s, ", *playing.daily.text ? "Daily" : run_title(run));
    run_summary_place(
        world, party_has(world, player) ? world_peek_player(world, player) : party_first(world),
        &where);
    snprintf(playing.where, sizeof playing.where, "%s", where.data);
    buffer_free(&where);
    return playing;
}
