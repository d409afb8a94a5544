#include "arpg/base/codec.h"

#include "arpg/base/number.h"
#include "arpg/base/random.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum { MAX_FIELD_NAME_BYTES = 32 };

Codec codec_writer(Buffer *output) {
    return (Codec){.output = output};
}

Codec codec_hasher(void) {
    return (Codec){.hash = hash_bytes("", 0)};
}

Codec codec_reader(const void *input, size_t size) {
    return (Codec){.reading = true, .input = input, .remaining = size};
}

static void put(Codec *codec, const void *bytes, size_t size) {
    if (codec->output)
        buffer_add(codec->output, bytes, size);
    else
        codec->hash = hash_more(codec->hash, bytes, size);
}

// The next `size` bytes of input, or NULL.
static const unsigned char *take(Codec *codec, size_t size) {
    if (codec->failed || size > codec->remaining) {
        codec->failed = true;
        return NULL;
    }
    const unsigned char *bytes = codec->input;
    codec->input += size;
    codec->remaining -= size;
    return bytes;
}

bool codec_claim(Codec *codec, size_t bytes) {
    codec->claimed += bytes;
    codec->failed |= codec->claimed > MAX_CLAIMED_BYTES;
    return !codec->failed;
}

// Seven bits a byte, lowest first; the top bit says that more follow.
uint64_t codec_bits(Codec *codec, uint64_t value) {
    if (!codec_reading(codec)) {
        unsigned char bytes[10];
        size_t size = 0;
        uint64_t rest = value;
        for (; rest >= 0x80; rest >>= 7)
            bytes[size++] = (unsigned char)(rest | 0x80);
        bytes[size++] = (unsigned char)rest;
        put(codec, bytes, size);
        return value;
    }
    uint64_t read = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const unsigned char *byte = take(codec, 1);
        if (!byte)
            break;
        read |= (uint64_t)(*byte & 0x7f) << shift;
        if (*byte < 0x80)
            return read;
    }
    codec->failed = true;
    return 0;
}

int64_t codec_long(Codec *codec, int64_t value, int64_t low, int64_t high) {
    // The sign goes in the lowest bit, which keeps small negative numbers short.
    const uint64_t folded =
        codec_bits(codec, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
    const int64_t read = folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
    if (codec_reading(codec) && (read < low || read > high)) {
        codec->failed = true;
        return low;
    }
    return read;
}

int codec_int(Codec *codec, int value, int low, int high) {
    return (int)codec_long(codec, value, low, high);
}

bool codec_bool(Codec *codec, bool value) {
    return codec_long(codec, value, 0, 1) != 0;
}

double codec_real(Codec *codec, double value, double limit) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    // Round numbers end in zero bytes; swapped to the front, those cost nothing.
    bits = __builtin_bswap64(codec_bits(codec, __builtin_bswap64(bits)));
    memcpy(&value, &bits, sizeof value);
    if (codec_reading(codec) && !(fabs(value) <= limit)) {
        codec->failed = true;
        return 0;
    }
    return value;
}

void codec_buffer(Codec *codec, Buffer *bytes) {
    const size_t size = (size_t)codec_long(codec, (int64_t)bytes->size, 0, INT32_MAX);
    if (!codec_reading(codec)) {
        put(codec, bytes->data, size);
        return;
    }
    const unsigned char *read = take(codec, size);
    buffer_truncate(bytes, 0);
    buffer_add(bytes, read, read ? size : 0);
}

void codec_text(Codec *codec, char *text, int capacity) {
    const size_t size = (size_t)codec_int(codec, (int)strlen(text), 0, capacity - 1);
    if (!codec_reading(codec)) {
        put(codec, text, size);
        return;
    }
    const unsigned char *read = take(codec, size);
    if (read)
        memcpy(text, read, size);
    text[read ? size : 0] = '\0';
}

// Returns whether the label that was read is this one.
static bool transfer_label(Codec *codec, int owner, const char *name) {
    if (codec_int(codec, owner, INT32_MIN, INT32_MAX) != owner)
        return false;
    char text[MAX_FIELD_NAME_BYTES] = "";
    assert(strlen(name) < sizeof text);
    memcpy(text, name, strlen(name) + 1);
    codec_text(codec, text, sizeof text);
    return strcmp(text, name) == 0 && !codec->failed;
}

bool named_field(NamedFields fields, const char *name, bool in_use) {
    if (codec_reading(fields.codec)) {
        Codec lookahead = *fields.codec;
        in_use = transfer_label(&lookahead, fields.owner, name);
    }
    return in_use && transfer_label(fields.codec, fields.owner, name);
}

int64_t named_long(NamedFields fields, const char *name, int64_t value, int64_t absent, int64_t low,
                   int64_t high) {
    return named_field(fields, name, value != absent) ? codec_long(fields.codec, value, low, high)
                                                      : absent;
}

int named_int(NamedFields fields, const char *name, int value, int absent, int low, int high) {
    return (int)named_long(fields, name, value, absent, low, high);
}

double named_real(NamedFields fields, const char *name, double value, double absent, double limit) {
    return named_field(fields, name, !real_is_identical(value, absent))
               ? codec_real(fields.codec, value, limit)
               : absent;
}
