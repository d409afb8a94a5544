#include "net/copy.h"

#include "arpg/io/save.h"

// Each is tried on a spare world first, since one that fails leaves its world unusable. The last
// goes into the match's own. Returns the tick of the first, or -1.
static int64_t read_states(const Run *run, const Buffer *states, History *history) {
    Codec codec = codec_reader(states->data, states->size);
    World *spare = world_new(&run->level, run->world->tick_rate, run->seed);
    Buffer state = {0};
    int64_t first = -1;
    while (codec.remaining && !codec.failed) {
        codec_buffer(&codec, &state);
        codec.failed |= !state_read(spare, &state);
        first = first < 0 ? spare->tick : first;
        if (history && !codec.failed)
            history_add(history, spare);
    }
    const bool is_read = first >= 0 && !codec.failed && state_read(run->world, &state);
    buffer_free(&state);
    world_free(spare);
    return is_read ? first : -1;
}

static bool read_recording(const Run *run, const NetMessage *snapshot, Recording *recording,
                           History *history) {
    recording->inputs.end = read_states(run, &snapshot->states, history);
    recording->practice = snapshot->practice;
    return recording->inputs.end >= 0 && command_stream_read(recording, &snapshot->commands) &&
           recording->inputs.end >= run->world->tick;
}

bool copy_take_snapshot(Client *client, const NetMessage *snapshot, ClientNews *news) {
    Match *match = client->match;
    const bool is_watcher = !*client->code.text;
    const bool is_new = is_watcher || match->mirror != &client->mirror;
    if (is_watcher != (snapshot->player == NO_PLAYER) ||
        (!is_new && (snapshot->game.size || snapshot->player != client->mirror.player)))
        return false;
    Problems ignored = {0};
    Run *run = is_new ? save_decode("game", &snapshot->game, &ignored) : match->run;
    problems_free(&ignored);
    Recording recording = recording_empty();
    History history = {0};
    if (!run || !read_recording(run, snapshot, &recording, is_watcher ? &history : NULL)) {
        run_free(is_new ? run : NULL);
        recording_free(&recording);
        history_free(&history);
        return false;
    }
    client->mirror.player = snapshot->player;
    client->mirror.hides_unseen = snapshot->is_set;
    if (is_new)
        match_start_copy(match, run, &client->mirror);
    recording_free(&match->recording);
    history_free(&match->history);
    match->recording = recording;
    match->history = history;
    news->has_new_game |= is_new;
    news->has_jumped = true;
    return true;
}
