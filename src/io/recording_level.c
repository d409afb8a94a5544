// The level that a recording was made on.
#include "arpg/io/recording.h"

#include "arpg/io/builtin.h"

#include <zlib.h>

enum { FIRST_GUESS_BYTES = 128 * 1024 };

void recording_keep_level(Recording *recording, const Buffer *text) {
    Buffer *packed = &recording->packed_level;
    uLongf size = compressBound(text->size);
    buffer_reserve(packed, size);
    if (!recording->save.size &&
        compress((Bytef *)packed->data, &size, (const Bytef *)text->data, text->size) == Z_OK)
        packed->size = size;
}

static bool unpack(const Buffer *packed, Buffer *text) {
    int result = Z_BUF_ERROR;
    for (size_t room = FIRST_GUESS_BYTES; result == Z_BUF_ERROR && room <= MAX_LEVEL_BYTES;
         room *= 2) {
        uLongf size = room;
        buffer_reserve(text, room);
        result = uncompress((Bytef *)text->data, &size, (const Bytef *)packed->data, packed->size);
        text->size = result == Z_OK ? size : 0;
        text->data[text->size] = '\0';
    }
    return result == Z_OK;
}

bool recording_level_text(const Recording *recording, Buffer *text) {
    if (recording->packed_level.size)
        return unpack(&recording->packed_level, text);
    if (!recording->level_name || !level_name_is_builtin(recording->level_name))
        return false;
    for (const BuiltinLevel *level = RELEASED_LEVELS; level->name; level++)
        if (hash_bytes(level->bytes, level->size) == recording->level_hash) {
            buffer_add(text, level->bytes, level->size);
            return true;
        }
    return false;
}
