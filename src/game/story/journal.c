#include "arpg/game/story/journal.h"

#include "arpg/game/level.h"

#include <string.h>

static const Vec SEEN_RANGE_UNITS = {18, 10};

void journal_say(Journal *journal, int64_t step, const char *text) {
    Message *newest = &journal->messages[0];
    if (strcmp(newest->text, text) != 0)
        memmove(newest + 1, newest, (JOURNAL_MESSAGES - 1) * sizeof *newest);
    *newest = (Message){.step = step};
    memcpy(newest->text, text, strnlen(text, MESSAGE_BYTES - 1));
}

void journal_spark(Journal *journal, int64_t step, SparkKind kind, Vec at) {
    memmove(journal->sparks + 1, journal->sparks, (JOURNAL_SPARKS - 1) * sizeof(Spark));
    journal->sparks[0] = (Spark){kind, step, at};
}

static GridCell seen_cell(Aabb bounds, Vec point) {
    const Vec cells =
        vec_scale(vec_sub(aabb_clamp(bounds, point), bounds.min), 1 / SEEN_CELL_UNITS);
    return (GridCell){(int)cells.x, (int)cells.y};
}

void journal_look_around(Journal *journal, Aabb bounds, Vec position) {
    const GridCell from = seen_cell(bounds, position);
    if (grid_cell_equal(from, journal->seen_from) && cell_set_has(&journal->seen, from))
        return;
    journal->seen_from = from;
    const Aabb range = aabb_around(position, SEEN_RANGE_UNITS);
    cell_set_add(&journal->seen, &journal->arena,
                 (GridRect){seen_cell(bounds, range.min), seen_cell(bounds, range.max)});
}

bool journal_has_seen(const Journal *journal, Aabb bounds, Vec point) {
    return aabb_holds(bounds, (Aabb){point, point}) &&
           cell_set_has(&journal->seen, seen_cell(bounds, point));
}

void journal_transfer(Journal *journal, Codec *codec, Aabb bounds) {
    for (Message *message = journal->messages; message < journal->messages + JOURNAL_MESSAGES;
         message++) {
        message->step = codec_long(codec, message->step, 0, INT64_MAX / 2);
        codec_text(codec, message->text, MESSAGE_BYTES);
    }
    for (Spark *spark = journal->sparks; spark < journal->sparks + JOURNAL_SPARKS; spark++) {
        spark->kind = (SparkKind)codec_int(codec, (int)spark->kind, 0, SPARK_KIND_COUNT - 1);
        spark->step = codec_long(codec, spark->step, 0, INT64_MAX / 2);
        spark->at.x = codec_real(codec, spark->at.x, 2 * MAX_COORDINATE);
        spark->at.y = codec_real(codec, spark->at.y, 2 * MAX_COORDINATE);
    }
    const GridCell last = seen_cell(bounds, bounds.max);
    journal->seen_from.x = codec_int(codec, journal->seen_from.x, 0, last.x);
    journal->seen_from.y = codec_int(codec, journal->seen_from.y, 0, last.y);
    if (codec_reading(codec))
        cell_set_read(&journal->seen, &journal->arena, codec, last);
    else
        cell_set_write(&journal->seen, codec);
}
