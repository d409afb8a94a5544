// What comes over a party's socket, from either end.
#include "fuzz.h"

#include "arpg/game/state.h"
#include "arpg/io/save.h"
#include "net/copy.h"

#include <string.h>

static void take_snapshot(const NetMessage *message) {
    Match match = {0};
    Client client = {.match = &match, .code = {"FUZZ"}};
    // As a login that has the level already, or else few would get as far as the states.
    match_start_copy(&match, open_sample_run(), &client.mirror);
    copy_take_snapshot(&client, message, &(ClientNews){0});
    match_free(&match);
}

// What is read can be written, and then reads the same.
void fuzz_message(Buffer *input) {
    NetMessage messages[2] = {{0}};
    Buffer written[2] = {{0}};
    Recording recording = recording_empty();
    size_t size = 0;
    if (message_read(input, MEBIBYTE, &messages[0], &size) == ARRIVAL_WHOLE) {
        assert(size <= input->size);
        message_write(&messages[0], &written[0]);
        const Arrival again = message_read(&written[0], MEBIBYTE, &messages[1], &size);
        message_write(&messages[1], &written[1]);
        assert(again == ARRIVAL_WHOLE && written[1].size == size &&
               memcmp(written[0].data, written[1].data, size) == 0);
        command_stream_read(&recording, &messages[0].commands);
        if (messages[0].kind == NET_SNAPSHOT)
            take_snapshot(&messages[0]);
    }
    recording_free(&recording);
    for (int i = 0; i < 2; i++) {
        message_free(&messages[i]);
        buffer_free(&written[i]);
    }
}

void seed_message(const Run *run, Buffer *seed) {
    static const NetMessageKind KINDS[] = {NET_SNAPSHOT, NET_TICKS, NET_HELLO,
                                           NET_COMMAND,  NET_CHAT,  NET_ROSTER};
    static int made;
    NetMessage message = {KINDS[made++ % COUNT_OF(KINDS)],
                          PROTOCOL_VERSION,
                          {"Ann"},
                          .command = {.dx = 1, .attack = true},
                          .roster.members[0] = {"Ann"}};
    Recording recording = recording_empty();
    Buffer state = {0};
    input_log_record(&recording.inputs, run->world->tick + 3, &(Commands){{message.command}});
    command_stream_write(&recording, 0, &message.commands);
    state_write(run->world, &state);
    Codec codec = codec_writer(&message.states);
    codec_buffer(&codec, &state);
    buffer_add_text(&message.text, "hello");
    message_write(&message, seed);
    message_free(&message);
    buffer_free(&state);
    recording_free(&recording);
}
