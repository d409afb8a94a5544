#include "arpg/io/save.h"

#include "arpg/game/format_1.h"
#include "arpg/level/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { CHECKSUM_DIGITS = 16 };

// The formats differ only in `state`.
typedef struct SaveContents {
    int format;
    Buffer name;
    Buffer text;
    Start start;
    int tick_rate;
    uint64_t seed;
    Buffer state;
    Buffer recording; // may be empty
} SaveContents;

static void transfer_contents(SaveContents *contents, Codec *codec) {
    codec_buffer(codec, &contents->name);
    codec_buffer(codec, &contents->text);
    contents->start.given = codec_bool(codec, contents->start.given);
    contents->start.at.x = codec_real(codec, contents->start.at.x, MAX_COORDINATE);
    contents->start.at.y = codec_real(codec, contents->start.at.y, MAX_COORDINATE);
    contents->tick_rate = codec_int(codec, contents->tick_rate, MIN_TICK_RATE, MAX_TICK_RATE);
    contents->seed = codec_bits(codec, contents->seed);
    codec_buffer(codec, &contents->state);
    if (named_field((NamedFields){codec, 0}, "recording", contents->recording.size))
        codec_buffer(codec, &contents->recording);
}

void save_encode(const Run *run, Buffer *bytes) {
    SaveContents contents = {.format = SAVE_FORMAT,
                             .text = run->text,
                             .recording = run->recording,
                             .start = run->start,
                             .tick_rate = run->world->tick_rate,
                             .seed = run->seed};
    buffer_add_text(&contents.name, run->name);
    state_write(run->world, &contents.state);
    buffer_truncate(bytes, 0);
    buffer_format(bytes, SAVE_MAGIC "%d\n", contents.format);
    Codec codec = codec_writer(bytes);
    transfer_contents(&contents, &codec);
    buffer_format(bytes, "%016" PRIx64, hash_bytes(bytes->data, bytes->size));
    buffer_free(&contents.name);
    buffer_free(&contents.state);
}

// The header's version, or 0. `body` gets the offset of what follows it.
static long read_header(const Buffer *bytes, size_t *body) {
    if (strncmp(buffer_text(bytes), SAVE_MAGIC, strlen(SAVE_MAGIC)) != 0)
        return 0;
    char *end = NULL;
    const long version = strtol(bytes->data + strlen(SAVE_MAGIC), &end, 10);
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

// Free the contents either way.
static bool read_contents(const Buffer *bytes, SaveContents *contents) {
    size_t body = 0;
    *contents = (SaveContents){.format = (int)read_header(bytes, &body)};
    Codec codec = codec_reader(bytes->data + body, bytes->size - body - CHECKSUM_DIGITS);
    transfer_contents(contents, &codec);
    return !codec.failed && contents->name.size <= MAX_LEVEL_NAME_BYTES &&
           contents->text.size <= MAX_LEVEL_BYTES;
}

static void free_contents(SaveContents *contents) {
    buffer_free(&contents->name);
    buffer_free(&contents->text);
    buffer_free(&contents->state);
    buffer_free(&contents->recording);
}

static bool restore(World *world, const SaveContents *contents) {
    return (contents->format == 1 ? format_1_read_state : state_read)(world, &contents->state) &&
           !check_overlap_limit(world, BODIES_PRESENT);
}

bool save_would_load(const Run *run, const Buffer *bytes) {
    SaveContents contents = {0};
    World *world = world_new(&run->level, run->world->tick_rate, run->seed);
    const bool loads = bytes->size <= MAX_SAVE_BYTES && read_contents(bytes, &contents) &&
                       restore(world, &contents);
    world_free(world);
    free_contents(&contents);
    return loads;
}

static Run *decode_body(const Buffer *bytes) {
    SaveContents contents;
    Problems ignored = {0}; // the level's warnings were shown when it was first played
    Run *run = read_contents(bytes, &contents)
                   ? run_compile(contents.name.data, &contents.text, contents.start,
                                 contents.tick_rate, contents.seed, &ignored)
                   : NULL;
    if (run && !restore(run->world, &contents)) {
        run_free(run);
        run = NULL;
    }
    if (run) {
        run->recording = contents.recording;
        contents.recording = (Buffer){0};
    }
    problems_free(&ignored);
    free_contents(&contents);
    return run;
}

Run *save_decode(const char *name, const Buffer *bytes, Problems *problems) {
    const SaveHealth health = save_inspect(bytes);
    Run *run = health == SAVE_GOOD ? decode_body(bytes) : NULL;
    if (!run)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = name}, "%s",
                     health == SAVE_NEWER ? "this save is from a newer arpg; open it with that one"
                     : read_header(bytes, &(size_t){0})
                         ? "this save is damaged"
                         : "this save is damaged, or it is no save at all");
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

void save_read_recording(const char *path, Buffer *text) {
    Buffer bytes = {0};
    Problems ignored = {0};
    SaveContents contents = {0};
    if (file_read(path, MAX_SAVE_BYTES, &bytes, &ignored) && save_inspect(&bytes) == SAVE_GOOD &&
        read_contents(&bytes, &contents))
        buffer_add(text, buffer_text(&contents.recording), contents.recording.size);
    free_contents(&contents);
    problems_free(&ignored);
    buffer_free(&bytes);
}
