#include "net/streaming.h"

#include "arpg/io/save.h"

static const double WATCHERS_SECONDS = 0.15;
static const double SNAPSHOTS_SECONDS = 0.5; // apart, for one peer
enum { KEYFRAMES_SECONDS = 30, KEYFRAMES_BYTES = MEBIBYTE, MOST_BEHIND_SECONDS = 2 };

// Commands tell only of what follows from the last. After anything else, all start afresh.
static void follow_rewrites(Server *server) {
    if (server->rewrites == server->match->rewrites)
        return;
    server->rewrites = server->match->rewrites;
    history_free(&server->keyframes);
    for (int i = 0; i < server->peers.count; i++)
        server->peers.items[i]->needs_snapshot = true;
}

static void keep_keyframe(Server *server) {
    const World *world = match_world(server->match);
    History *keyframes = &server->keyframes;
    keyframes->max_bytes = KEYFRAMES_BYTES;
    if (!server->allows_watching)
        history_free(keyframes);
    else if (!keyframes->keyframes.count ||
             world->tick >= array_last(&keyframes->keyframes)->tick +
                                (int64_t)KEYFRAMES_SECONDS * world->tick_rate)
        history_add(keyframes, world);
}

// Returns the tick of the first.
static int64_t write_states(Server *server, bool has_past, Buffer *states) {
    const World *world = match_world(server->match);
    Keyframe *keyframes = server->keyframes.keyframes.items;
    const int count = has_past ? server->keyframes.keyframes.count : 0;
    Codec codec = codec_writer(states);
    for (int i = 0; i < count; i++)
        codec_buffer(&codec, &keyframes[i].state);
    if (!count || keyframes[count - 1].tick < world->tick) {
        Buffer state = {0};
        state_write(world, &state);
        codec_buffer(&codec, &state);
        buffer_free(&state);
    }
    return count ? keyframes[0].tick : world->tick;
}

static void send_snapshot(Server *server, Peer *peer) {
    const Match *match = server->match;
    const bool is_watcher = peer->role == PEER_WATCHER;
    NetMessage message = {NET_SNAPSHOT, .player = peer->player,
                          .practice = match->recording.practice,
                          .is_set = match_hides_unseen(match)};
    Run bare = *match->run;
    bare.recording = (Buffer){0};
    if (is_watcher || !peer->has_level) // a player alone may have reloaded the level
        save_encode(&bare, &message.game);
    const int64_t first = write_states(server, is_watcher, &message.states);
    command_stream_write(&match->recording, first, &message.commands);
    channel_send(&peer->channel, &message);
    message_free(&message);
    peer->has_level = true;
    peer->needs_snapshot = false;
}

static void send_ticks(const Server *server, Peer *peer) {
    NetMessage message = {NET_TICKS, .urgency = peer->urgency};
    command_stream_write(&server->match->recording, peer->sent_tick, &message.commands);
    channel_send(&peer->channel, &message);
    message_free(&message);
    peer->urgency = URGENCY_CALM;
}

static void send_news(Server *server, Peer *peer, bool is_due, double now) {
    const int64_t end = server->match->recording.inputs.end;
    peer->needs_snapshot |= peer->role == PEER_PLAYER &&
                            end - peer->sent_tick > (int64_t)MOST_BEHIND_SECONDS *
                                                        match_world(server->match)->tick_rate;
    if (peer->needs_snapshot && now >= peer->snapshot_at) {
        send_snapshot(server, peer);
        peer->snapshot_at = now + SNAPSHOTS_SECONDS;
    } else if (!peer->needs_snapshot && is_due && end > peer->sent_tick) {
        send_ticks(server, peer);
    } else {
        return;
    }
    peer->sent_tick = end;
}

void streaming_send_all(Server *server, bool is_for_players, bool is_for_watchers, double now) {
    follow_rewrites(server);
    keep_keyframe(server);
    for (int i = 0; i < server->peers.count; i++) {
        Peer *peer = server->peers.items[i];
        if ((peer->role == PEER_PLAYER || peer->role == PEER_WATCHER) && !peer->channel.unsent.size)
            send_news(server, peer, peer->role == PEER_PLAYER ? is_for_players : is_for_watchers,
                      now);
    }
}

void server_send(Server *server, bool is_for_players, double now) {
    const bool is_for_watchers = now >= server->watchers_due_at;
    if (is_for_watchers)
        server->watchers_due_at = now + WATCHERS_SECONDS;
    streaming_send_all(server, is_for_players, is_for_watchers, now);
}
