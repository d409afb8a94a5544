#include "arpg/net/message.h"

#include "arpg/game/engine.h"

static int last_value(EngineSwitch which) {
    int value = 0;
    while (engine_value_name(which, value + 1))
        value++;
    return value;
}

static void transfer_answers(Codec *codec, Command *command, Buffer *answers) {
    // A recording could hold neither a 0 nor an answer to nothing.
    const int count = codec_int(codec, command->choice_count, 0,
                                command->interact || command->join ? INT32_MAX : 0);
    if (!codec_reading(codec)) {
        for (int i = 0; i < count; i++)
            codec_int(codec, command->choices[i], 1, UINT8_MAX);
        return;
    }
    buffer_truncate(answers, 0);
    for (int i = 0; i < count && !codec->failed; i++)
        buffer_add_byte(answers, codec_int(codec, 1, 1, UINT8_MAX));
    command->choices = (const uint8_t *)answers->data;
    command->choice_count = (int)answers->size;
}

void command_transfer(Codec *codec, Command *command, Buffer *answers) {
    command->dx = codec_int(codec, command->dx, -1, 1);
    command->dy = codec_int(codec, command->dy, -1, 1);
    if (!codec_bool(codec, command_acts_once(command)))
        return;
    for (Button button = 0; button < BUTTON_COUNT; button++)
        command_set(command, button, codec_bool(codec, command_has(command, button)));
    command->aim.is_given = codec_bool(codec, command->aim.is_given);
    if (command->aim.is_given)
        command->aim.degrees = codec_int(codec, command->aim.degrees, 0, MAX_AIM_DEGREES);
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++)
        engine_change_set(
            &command->engine, which,
            codec_int(codec, engine_change_get(command->engine, which), -1, last_value(which)));
    transfer_answers(codec, command, answers);
}

static void write_hashes(Codec *codec, const Recording *recording, int64_t from) {
    int first = recording->checks.count;
    // A game that began in an earlier release has hashes of another kind.
    while (recording->format == RECORDING_FORMAT && first > 0 &&
           recording->checks.items[first - 1].tick > from)
        first--;
    codec_int(codec, recording->checks.count - first, 0, MAX_RECORDED_CHANGES);
    for (int i = first; i < recording->checks.count; i++) {
        codec_long(codec, recording->checks.items[i].tick, 0, MAX_TICK);
        codec_bits(codec, recording->checks.items[i].hash);
    }
}

// Only the ticks at which something changes are written, and the first.
void command_stream_write(const Recording *recording, int64_t from, Buffer *bytes) {
    const InputLog *inputs = &recording->inputs;
    Codec codec = codec_writer(bytes);
    codec_long(&codec, inputs->end, 0, MAX_TICK);
    write_hashes(&codec, recording, from);
    int next = inputs->entries.count;
    while (next > 0 && inputs->entries.items[next - 1].tick > from)
        next--;
    for (int64_t tick = from; tick < inputs->end;) {
        Commands commands = input_log_at(inputs, tick);
        codec_long(&codec, tick, 0, MAX_TICK);
        for (int player = 0; player < MAX_PLAYERS; player++)
            command_transfer(&codec, &commands.of[player], NULL);
        while (next < inputs->entries.count && inputs->entries.items[next].tick <= tick)
            next++;
        tick = next < inputs->entries.count ? inputs->entries.items[next].tick : inputs->end;
    }
}

static void read_hashes(Codec *codec, Recording *recording, int64_t end) {
    for (int left = codec_int(codec, 0, 0, MAX_RECORDED_CHANGES); left && !codec->failed; left--) {
        const int64_t last = recording->checks.count ? array_last(&recording->checks)->tick : 0;
        const int64_t tick = codec_long(codec, 0, last, end);
        const uint64_t hash = codec_bits(codec, 0);
        if (!codec->failed)
            array_push(&recording->checks, (HashCheck){tick, hash});
    }
}

bool command_stream_read(Recording *recording, const Buffer *bytes) {
    InputLog *inputs = &recording->inputs;
    Codec codec = codec_reader(bytes->data, bytes->size);
    Buffer answers[MAX_PLAYERS] = {{0}};
    const int64_t end = codec_long(&codec, 0, inputs->end, MAX_TICK);
    read_hashes(&codec, recording, end);
    while (codec.remaining && !codec.failed && inputs->end < end) {
        const int64_t tick = codec_long(&codec, 0, inputs->end, end - 1);
        Commands commands = {0};
        for (int player = 0; player < MAX_PLAYERS; player++)
            command_transfer(&codec, &commands.of[player], &answers[player]);
        if (!codec.failed)
            input_log_record(inputs, tick, &commands);
    }
    for (int player = 0; player < MAX_PLAYERS; player++)
        buffer_free(&answers[player]);
    inputs->end = codec.failed ? inputs->end : end;
    return !codec.failed;
}
