#include "arpg/io/save_format.h"

SaveMigration *const SAVE_MIGRATIONS[] = {NULL};
_Static_assert(COUNT_OF(SAVE_MIGRATIONS) == SAVE_FORMAT, "each new format needs a migration");

void save_contents_transfer(SaveContents *contents, Codec *codec) {
    codec_buffer(codec, &contents->name);
    codec_buffer(codec, &contents->text);
    contents->start.given = codec_bool(codec, contents->start.given);
    contents->start.at.x = codec_real(codec, contents->start.at.x, MAX_COORDINATE);
    contents->start.at.y = codec_real(codec, contents->start.at.y, MAX_COORDINATE);
    contents->tick_rate = codec_int(codec, contents->tick_rate, MIN_TICK_RATE, MAX_TICK_RATE);
    contents->seed = codec_bits(codec, contents->seed);
    codec_buffer(codec, &contents->state);
    if (optional_field((OptionalFields){codec, 0}, "recording", contents->recording.size))
        codec_buffer(codec, &contents->recording);
}

bool save_contents_migrate(SaveContents *contents, SaveMigration *const *migrations) {
    assert(contents->format >= 1);
    for (; migrations[contents->format - 1]; contents->format++)
        if (!migrations[contents->format - 1](contents))
            return false;
    return true;
}
