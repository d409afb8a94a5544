#include "arpg/io/save.h"

#include "arpg/game/state.h"
#include "arpg/level/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define MAGIC "arpg save "
enum { CHECKSUM_DIGITS = 16, MAX_LEVEL_NAME_BYTES = 4096 };

typedef struct Contents {
    Buffer name;
    Buffer text;
    Start start;
    int tick_rate;
    uint64_t seed;
    Buffer state;
} Contents;

static void transfer(Codec *codec, Contents *contents) {
    codec_buffer(codec, &contents->name);
    codec_buffer(codec, &contents->text);
    contents->start.given = codec_bool(codec, contents->start.given);
    contents->start.at.x = codec_real(codec, contents->start.at.x, MAX_COORDINATE);
    contents->start.at.y = codec_real(codec, contents->start.at.y, MAX_COORDINATE);
    contents->tick_rate = codec_int(codec, contents->tick_rate, MIN_TICK_RATE, MAX_TICK_RATE);
    contents->seed = codec_bits(codec, contents->seed);
    codec_buffer(codec, &contents->state);
}

void save_encode(const Run *run, Buffer *bytes) {
    Contents contents = {.text = run->text,
                         .start = run->start,
                         .tick_rate = run->world->tick_rate,
                         .seed = run->seed};
    buffer_add_text(&contents.name, run->name);
    state_write(run->world, &contents.state);
    buffer_truncate(bytes, 0);
    buffer_format(bytes, MAGIC "%d\n", SAVE_FORMAT);
    Codec codec = codec_writer(bytes);
    transfer(&codec, &contents);
    buffer_format(bytes, "%016" PRIx64, hash_bytes(bytes->data, bytes->size));
    buffer_free(&contents.name);
    buffer_free(&contents.state);
}

// The header's version, or 0. `body` gets the offset of what follows it.
static long read_header(const Buffer *bytes, size_t *body) {
    if (strncmp(buffer_text(bytes), MAGIC, strlen(MAGIC)) != 0)
        return 0;
    char *end = NULL;
    const long version = strtol(bytes->data + strlen(MAGIC), &end, 10);
    *body = (size_t)(end + 1 - bytes->data);
    return *end == '\n' ? version : 0;
}

SaveHealth save_inspect(const Buffer *bytes) {
    size_t body = 0;
    const long version = read_header(bytes, &body);
    if (version > SAVE_FORMAT)
        return SAVE_NEWER;
    if (version < 1 || bytes->size < body + CHECKSUM_DIGITS)
        return SAVE_DAMAGED;
    const size_t covered = bytes->size - CHECKSUM_DIGITS;
    char checksum[CHECKSUM_DIGITS + 1];
    snprintf(checksum, sizeof checksum, "%016" PRIx64, hash_bytes(bytes->data, covered));
    return memcmp(checksum, bytes->data + covered, CHECKSUM_DIGITS) == 0 ? SAVE_GOOD : SAVE_DAMAGED;
}

static Run *decode_body(const Buffer *bytes) {
    size_t body = 0;
    read_header(bytes, &body);
    Codec codec = codec_reader(bytes->data + body, bytes->size - body - CHECKSUM_DIGITS);
    Contents contents = {0};
    transfer(&codec, &contents);

    Problems old_news = {0}; // the level's warnings were shown when it was first played
    Run *run = codec.failed || contents.name.size > MAX_LEVEL_NAME_BYTES ||
                       contents.text.size > MAX_LEVEL_BYTES
                   ? NULL
                   : run_from_text(contents.name.data, &contents.text, contents.start,
                                   contents.tick_rate, contents.seed, &old_news);
    if (run && (!state_read(run->world, &contents.state) || audit_find_heap(run->world))) {
        run_free(run);
        run = NULL;
    }
    problems_free(&old_news);
    buffer_free(&contents.name);
    buffer_free(&contents.text);
    buffer_free(&contents.state);
    return run;
}

Run *save_decode(const char *name, const Buffer *bytes, Problems *problems) {
    const SaveHealth health = save_inspect(bytes);
    Run *run = health == SAVE_GOOD ? decode_body(bytes) : NULL;
    if (!run)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = name}, "%s",
                     health == SAVE_NEWER ? "this save is from a newer arpg; open it with that one"
                                          : "this save is damaged");
    return run;
}

Run *save_read_file(const char *path, Problems *problems) {
    Buffer bytes = {0};
    Run *run = file_read(path, MAX_SAVE_BYTES, &bytes, problems)
                   ? save_decode(path, &bytes, problems)
                   : NULL;
    buffer_free(&bytes);
    return run;
}
