#include "arpg/host/broadcast.h"

#include "host/feed_format.h"

#include "arpg/game/state.h"
#include "arpg/io/file.h"
#include "arpg/io/save.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS_BETWEEN_STATES = 30 };

bool broadcast_start(Broadcast *broadcast, const char *host_folder, const Playing *playing,
                     const Run *run) {
    Broadcast next = {
        .playing = *playing, .sent_tick = run->world->tick, .state_tick = run->world->tick};
    Buffer game = {0};
    if (playing->allows_watching && run->text.size < MAX_FED_GAME_BYTES) {
        Run bare = *run;
        bare.recording = (Buffer){0};
        save_encode(&bare, &game);
    }
    next.playing.allows_watching = game.size && game.size < MAX_FED_GAME_BYTES;
    snprintf(next.playing.version, sizeof next.playing.version, FEED_VERSION);
    Buffer bytes = {0};
    Buffer folder = {0};
    buffer_add(&bytes, &next.playing, sizeof next.playing);
    if (next.playing.allows_watching)
        feed_add_record(&bytes, RECORD_GAME, &game);
    next.size = bytes.size;
    buffer_format(&folder, FEEDS_FOLDER, host_folder);
    const bool started = presence_announce(&next.presence, folder.data, "", &bytes);
    broadcast_end(broadcast); // only now, so that those who watch find the new one at once
    *broadcast = next;
    buffer_free(&folder);
    buffer_free(&bytes);
    buffer_free(&game);
    return started;
}

bool broadcast_send(Broadcast *broadcast, const InputLog *inputs, const World *world) {
    if (!broadcast->playing.allows_watching || inputs->end == broadcast->sent_tick)
        return true;
    Buffer records = {0};
    Buffer bytes = {0};
    feed_write_commands(inputs, broadcast->sent_tick, &bytes);
    feed_add_record(&records, RECORD_COMMANDS, &bytes);
    if (world->tick >= broadcast->state_tick + (int64_t)SECONDS_BETWEEN_STATES * world->tick_rate) {
        buffer_truncate(&bytes, 0);
        state_write(world, &bytes);
        feed_add_record(&records, RECORD_STATE, &bytes);
        broadcast->state_tick = world->tick;
    }
    broadcast->sent_tick = inputs->end;
    broadcast->size += records.size;
    const bool sent =
        broadcast->size <= MAX_FEED_BYTES &&
        write(broadcast->presence.file, records.data, records.size) == (ssize_t)records.size;
    buffer_free(&records);
    buffer_free(&bytes);
    return sent;
}

void broadcast_set_where(Broadcast *broadcast, const char *where) {
    Playing playing = broadcast->playing;
    snprintf(playing.where, sizeof playing.where, "%s", where);
    if (strcmp(playing.where, broadcast->playing.where) != 0 &&
        pwrite(broadcast->presence.file, &playing, sizeof playing, 0) > 0)
        broadcast->playing = playing;
}

int broadcast_count_watchers(const Broadcast *broadcast, const char *host_folder) {
    Buffer folder = {0};
    buffer_format(&folder, WATCHERS_FOLDER, host_folder);
    const int count =
        presence_visit(folder.data, file_base_name(broadcast->presence.path), NULL, NULL);
    buffer_free(&folder);
    return count;
}

void broadcast_end(Broadcast *broadcast) {
    presence_withdraw(&broadcast->presence);
    *broadcast = (Broadcast){0};
}
