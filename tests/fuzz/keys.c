// The key decoder, fed in pieces with pauses, as over a poor line.
#include "fuzz.h"

#include "arpg/base/text.h"
#include "arpg/term/decoder.h"

static const double SHORT_PAUSE_SECONDS = 0.03;
static const double LONG_PAUSE_SECONDS = 60;

static void check_inputs(InputArray *inputs) {
    Buffer name = {0};
    ARRAY_EACH (const Input, input, inputs)
        if (input->kind == INPUT_KEY && input->key.key)
            key_add_name(&name, input->key.key);
    assert_printable(buffer_text(&name));
    buffer_free(&name);
}

// As the game's loop does, it wakes at each deadline on the way.
static void wait_until(Decoder *decoder, double now, InputArray *inputs) {
    while (decoder_deadline(decoder) <= now)
        decoder_expire(decoder, decoder_deadline(decoder), inputs);
}

// The byte 0xff, which UTF-8 never has, stands for a short pause between two reads.
void fuzz_keys(Buffer *input) {
    Decoder decoder = {0};
    InputArray inputs = {0};
    double now = 1;
    for (size_t at = 0, end = 0; at < input->size; at = ++end) {
        while (end < input->size && input->data[end] != '\xff')
            end++;
        decoder_feed(&decoder, input->data + at, end - at, now, &inputs);
        now += SHORT_PAUSE_SECONDS;
        wait_until(&decoder, now, &inputs);
    }
    check_inputs(&inputs);

    // Whatever came before, the keyboard works again after a while.
    now += LONG_PAUSE_SECONDS;
    wait_until(&decoder, now, &inputs);
    inputs.count = 0;
    decoder_feed(&decoder, "w", 1, now, &inputs);
    assert(inputs.count == 1 && inputs.items[0].key.key == 'w');
    array_free(&inputs);
}
