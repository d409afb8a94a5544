// Turns values into portable bytes and back.
//
// Each function takes the value to write and returns the value read, so one list of fields
// (`x = codec_int(codec, x, 0, 9)`) serves both directions and the two cannot drift apart.
// A value that is missing or out of range sets `failed` and reads as a harmless one.
#pragma once

#include "arpg/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_CLAIMED_BYTES = 512 << 20 };

typedef struct Codec {
    bool reading;
    Buffer *output;
    uint64_t hash;
    const unsigned char *input;
    size_t remaining;
    size_t claimed;
    bool failed;
} Codec;

Codec codec_writer(Buffer *output);
// It keeps only the hash_bytes of what is written.
Codec codec_hasher(void);
Codec codec_reader(const void *input, size_t size);

static inline bool codec_reading(const Codec *codec) {
    return codec->reading;
}

// A few bytes of input can stand for much memory. A reader claims what it fills, and
// fails once the claims pass MAX_CLAIMED_BYTES. Returns whether it may go on.
bool codec_claim(Codec *codec, size_t bytes);

uint64_t codec_bits(Codec *codec, uint64_t value);
int64_t codec_long(Codec *codec, int64_t value, int64_t low, int64_t high);
int codec_int(Codec *codec, int value, int low, int high);
bool codec_bool(Codec *codec, bool value);
// Exact to the bit. When read, its size must not be over `limit`.
double codec_real(Codec *codec, double value, double limit);
// Writes the buffer, or replaces its contents.
void codec_buffer(Codec *codec, Buffer *bytes);
// Writes the string, or replaces it with one that fits `capacity`.
void codec_text(Codec *codec, char *text, int capacity);

// A named field is written, under its owner and its name, only while it is not at its default. So a
// format can gain one, and whatever does not use it keeps its bytes and its hash. Fields are read
// in the order in which they were written.
typedef struct NamedFields {
    Codec *codec;
    int owner;
} NamedFields;

// Returns whether the field's value follows. When writing, that is `in_use`. So this alone writes
// or reads a bool that is false by default.
bool named_field(NamedFields fields, const char *name, bool in_use);
// `absent` is the default.
int64_t named_long(NamedFields fields, const char *name, int64_t value, int64_t absent, int64_t low,
                   int64_t high);
int named_int(NamedFields fields, const char *name, int value, int absent, int low, int high);
double named_real(NamedFields fields, const char *name, double value, double absent, double limit);
