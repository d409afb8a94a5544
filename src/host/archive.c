// All are packed by Zstandard. No two dungeons are the same, but half of each is its generator's
// templates, so a dungeon is packed with the first of its season, its `base`, as the dictionary.
#include "host/database.h"

#include "arpg/base/random.h"

#include <zstd.h>

enum { EFFORT = 9 }; // a few milliseconds for a dungeon

static void bind_packed(Database *database, const Buffer *text, const Buffer *base) {
    Buffer packed = {0};
    ZSTD_CCtx *context = ZSTD_createCCtx();
    const size_t room = ZSTD_compressBound(text->size);
    buffer_reserve(&packed, room);
    packed.size = ZSTD_compress_usingDict(context, packed.data, room, text->data, text->size,
                                          base->data, base->size, EFFORT);
    if (ZSTD_isError(packed.size))
        database_fail(database, ZSTD_getErrorName(packed.size));
    database_bind_bytes(database, ":packed", &packed);
    ZSTD_freeCCtx(context);
    buffer_free(&packed);
}

static bool unpack(const Buffer *packed, const Buffer *base, Buffer *text) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed->data, packed->size);
    if (size > MAX_RECORDING_BYTES)
        return false;
    ZSTD_DCtx *context = ZSTD_createDCtx();
    buffer_reserve(text, size);
    const bool good = ZSTD_decompress_usingDict(context, text->data, size, packed->data,
                                                packed->size, base->data, base->size) == size;
    text->size = good ? size : 0;
    text->data[text->size] = '\0';
    ZSTD_freeDCtx(context);
    return good;
}

// The SQL gives a level's hash or 0, and packed bytes.
static bool read_row(Database *database, const char *sql, int64_t key, uint64_t *level,
                     Buffer *packed) {
    database_prepare(database, sql);
    database_bind_int(database, ":key", key);
    if (!database_step(database))
        return false;
    *level = (uint64_t)database_int(database, 0);
    database_add_bytes(database, 1, packed);
    return true;
}

static const char READ_LEVEL[] = "SELECT base, packed FROM levels WHERE level = :key";

bool archive_get_level(Database *database, uint64_t level, Buffer *text) {
    Buffer packed = {0};
    Buffer packed_base = {0};
    Buffer base_text = {0};
    uint64_t base = 0;
    const bool good =
        read_row(database, READ_LEVEL, (int64_t)level, &base, &packed) &&
        (!base || (read_row(database, READ_LEVEL, (int64_t)base, &base, &packed_base) &&
                   unpack(&packed_base, &(Buffer){0}, &base_text))) &&
        unpack(&packed, &base_text, text) && hash_bytes(text->data, text->size) == level;
    buffer_free(&packed);
    buffer_free(&packed_base);
    buffer_free(&base_text);
    return good;
}

static uint64_t base_of(Database *database, Season season) {
    database_prepare(database, "SELECT base FROM bases WHERE version = :version");
    database_bind_int(database, ":version", (int64_t)season.version);
    return database_step(database) ? (uint64_t)database_int(database, 0) : 0;
}

static bool has_level(Database *database, uint64_t level) {
    database_prepare(database, "SELECT 1 FROM levels WHERE level = :level");
    database_bind_int(database, ":level", (int64_t)level);
    return database_step(database);
}

void archive_put_level(Database *database, Season season, const Buffer *text) {
    const int64_t level = (int64_t)hash_bytes(text->data, text->size);
    if (has_level(database, (uint64_t)level))
        return;
    Buffer base_text = {0};
    const uint64_t base = base_of(database, season);
    if (base && !archive_get_level(database, base, &base_text))
        buffer_free(&base_text);
    database_prepare(database, "INSERT INTO levels VALUES (:level, :base, :packed)");
    database_bind_int(database, ":level", level);
    database_bind_int(database, ":base", base_text.size ? (int64_t)base : 0);
    bind_packed(database, text, &base_text);
    database_step(database);
    database_prepare(database, "INSERT OR IGNORE INTO bases VALUES (:version, :level)");
    database_bind_int(database, ":version", (int64_t)season.version);
    database_bind_int(database, ":level", level);
    database_step(database);
    buffer_free(&base_text);
}

void archive_put_recording(Database *database, int64_t entry, Season season, const Buffer *text) {
    Recording recording;
    Buffer level = {0};
    Buffer rest = {0};
    bool holds_level = recording_parse_quietly(&recording, text) && recording.level_name &&
                       recording.packed_level.size;
    if (holds_level && !has_level(database, recording.level_hash)) {
        holds_level = recording_level_text(&recording, &level) &&
                      hash_bytes(level.data, level.size) == recording.level_hash;
        if (holds_level)
            archive_put_level(database, season, &level);
    }
    if (holds_level) {
        buffer_free(&recording.packed_level);
        recording_format(&recording, &rest);
    }
    database_prepare(database, "INSERT INTO recordings VALUES (:entry, :level, :packed)");
    database_bind_int(database, ":entry", entry);
    database_bind_int(database, ":level", holds_level ? (int64_t)recording.level_hash : 0);
    bind_packed(database, holds_level ? &rest : text, &(Buffer){0});
    database_step(database);
    buffer_free(&rest);
    buffer_free(&level);
    recording_free(&recording);
}

bool archive_get_recording(Database *database, int64_t entry, Buffer *text) {
    Recording recording = recording_empty();
    Buffer packed = {0};
    Buffer level_text = {0};
    uint64_t level = 0;
    const bool good =
        read_row(database, "SELECT level, packed FROM recordings WHERE entry = :key", entry, &level,
                 &packed) &&
        unpack(&packed, &(Buffer){0}, text) &&
        (!level || (archive_get_level(database, level, &level_text) &&
                    recording_parse_quietly(&recording, text) && recording.level_name));
    if (good && level) {
        recording_keep_level(&recording, &level_text);
        buffer_truncate(text, 0);
        recording_format(&recording, text);
    }
    recording_free(&recording);
    buffer_free(&level_text);
    buffer_free(&packed);
    return good;
}

void archive_put_stills(Database *database, int64_t entry, const Buffer *stills) {
    database_prepare(database, "INSERT OR REPLACE INTO stills VALUES (:entry, :packed)");
    database_bind_int(database, ":entry", entry);
    bind_packed(database, stills, &(Buffer){0});
    database_step(database);
}

bool archive_get_stills(Database *database, int64_t entry, Buffer *stills) {
    Buffer packed = {0};
    const bool good = read_row(database, "SELECT 0, packed FROM stills WHERE entry = :key", entry,
                               &(uint64_t){0}, &packed) &&
                      unpack(&packed, &(Buffer){0}, stills);
    buffer_free(&packed);
    return good;
}
