#include "host/feed_format.h"

#include "arpg/game/engine.h"

typedef ARRAY(uint8_t) Choices;

void feed_add_record(Buffer *feed, RecordKind kind, Buffer *bytes) {
    Codec codec = codec_writer(feed);
    codec_int(&codec, (int)kind, 0, RECORD_KINDS - 1);
    codec_buffer(&codec, bytes);
}

static int last_value(EngineSwitch which) {
    int value = 0;
    while (engine_value_name(which, value + 1))
        value++;
    return value;
}

// Its answers are in `choices` afterwards.
static void transfer_command(Codec *codec, Command *command, Choices *choices) {
    command->dx = codec_int(codec, command->dx, -1, 1);
    command->dy = codec_int(codec, command->dy, -1, 1);
    for (Button button = 0; button < BUTTON_COUNT; button++)
        command_set(command, button, codec_bool(codec, command_has(command, button)));
    command->aim.is_given = codec_bool(codec, command->aim.is_given);
    if (command->aim.is_given)
        command->aim.degrees = codec_int(codec, command->aim.degrees, 0, MAX_AIM_DEGREES);
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++)
        engine_change_set(
            &command->engine, which,
            codec_int(codec, engine_change_get(command->engine, which), -1, last_value(which)));
    const int count = codec_int(codec, command->choice_count, 0, INT32_MAX);
    choices->count = 0;
    for (int i = 0; i < count && !codec->failed; i++)
        array_push(choices, (uint8_t)codec_int(codec, command->choices ? command->choices[i] : 1, 1,
                                               UINT8_MAX));
    command->choices = choices->items;
    command->choice_count = choices->count;
}

static void transfer_commands(Codec *codec, Commands *commands, Choices choices[MAX_PLAYERS]) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Command *command = &commands->of[player];
        if (codec_bool(codec, command->dx || command->dy || command_acts_once(command)))
            transfer_command(codec, command, &choices[player]);
    }
}

static void free_choices(Choices choices[MAX_PLAYERS]) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        array_free(&choices[player]);
}

void feed_write_commands(const InputLog *inputs, int64_t from, Buffer *bytes) {
    Codec codec = codec_writer(bytes);
    Choices choices[MAX_PLAYERS] = {0};
    codec_long(&codec, inputs->end, 0, MAX_TICK);
    int next = inputs->entries.count;
    while (next > 0 && inputs->entries.items[next - 1].tick > from)
        next--;
    for (int64_t tick = from; tick < inputs->end;) {
        Commands commands = input_log_at(inputs, tick);
        codec_long(&codec, tick, 0, MAX_TICK);
        transfer_commands(&codec, &commands, choices);
        while (next < inputs->entries.count && inputs->entries.items[next].tick <= tick)
            next++;
        tick = next < inputs->entries.count ? inputs->entries.items[next].tick : inputs->end;
    }
    free_choices(choices);
}

bool feed_read_commands(InputLog *inputs, const Buffer *bytes) {
    Codec codec = codec_reader(bytes->data, bytes->size);
    Choices choices[MAX_PLAYERS] = {0};
    const int64_t end = codec_long(&codec, 0, inputs->end, MAX_TICK);
    while (codec.remaining && !codec.failed && inputs->end < end) {
        const int64_t tick = codec_long(&codec, 0, inputs->end, end - 1);
        Commands commands = {0};
        transfer_commands(&codec, &commands, choices);
        if (!codec.failed)
            input_log_record(inputs, tick, &commands);
    }
    free_choices(choices);
    inputs->end = codec.failed ? inputs->end : end;
    return !codec.failed;
}
