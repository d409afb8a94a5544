#include "arpg/game/story/journal.h"

#include "arpg/game/state.h"

#include <string.h>

static const Vec SEEN_RANGE_UNITS = {18, 10};

static Message level_message(int64_t step, const char *text) {
    Message message = {.step = step};
    memcpy(message.text, text, strnlen(text, MESSAGE_BYTES - 1));
    return message;
}

// One that is the same as the newest only renews it.
static void add(Journal *journal, Message message) {
    Message *newest = &journal->messages[0];
    if (newest->kind != message.kind || strcmp(newest->text, message.text) != 0)
        memmove(newest + 1, newest, (JOURNAL_MESSAGES - 1) * sizeof *newest);
    *newest = message;
}

void journal_say(Journal *journal, int64_t step, const char *text) {
    add(journal, level_message(step, text));
}

void journal_report(Journal *journal, int64_t step, MessageKind kind) {
    add(journal, (Message){.kind = kind, .step = step});
}

void journal_announce(Journal *journal, int64_t step, const char *banner, Show show) {
    journal->banner = level_message(step, banner ? banner : "");
    journal->show = show;
}

GridCell journal_cell_at(const Journal *journal, Vec point) {
    const Vec offset = vec_sub(aabb_clamp(journal->bounds, point), journal->bounds.min);
    const Vec cells = vec_scale(offset, 1 / SEEN_CELL_UNITS);
    return (GridCell){(int)cells.x, (int)cells.y};
}

void journal_look_around(Journal *journal, Vec position) {
    const GridCell from = journal_cell_at(journal, position);
    if (grid_cell_equal(from, journal->seen_from) && cell_set_has(&journal->seen, from))
        return;
    journal->seen_from = from;
    const Aabb range = aabb_around(position, SEEN_RANGE_UNITS);
    cell_set_add(
        &journal->seen, journal->arena,
        (GridRect){journal_cell_at(journal, range.min), journal_cell_at(journal, range.max)});
}

bool journal_has_seen(const Journal *journal, Vec point) {
    return aabb_holds(journal->bounds, (Aabb){point, point}) &&
           cell_set_has(&journal->seen, journal_cell_at(journal, point));
}

static void transfer_message(NamedFields fields, const char *name, Message *message) {
    if (!named_field(fields, name, message->kind || message->step || message->text[0])) {
        *message = (Message){0};
        return;
    }
    message->kind =
        (MessageKind)codec_int(fields.codec, (int)message->kind, 0, MESSAGE_KIND_COUNT - 1);
    message->step = codec_long(fields.codec, message->step, 0, MAX_STEP);
    codec_text(fields.codec, message->text, MESSAGE_BYTES);
}

void journal_transfer(NamedFields fields, Journal *journal) {
    for (int i = 0; i < JOURNAL_MESSAGES; i++)
        transfer_message(fields, "message", &journal->messages[i]);
    transfer_message(fields, "banner", &journal->banner);
    journal->show =
        (Show)named_int(fields, "show", (int)journal->show, SHOW_NONE, 0, SHOW_COUNT - 1);
    const GridCell last = journal_cell_at(journal, journal->bounds.max);
    fields.codec->failed |= !named_field(fields, "seen", true);
    journal->seen_from.x = codec_int(fields.codec, journal->seen_from.x, 0, last.x);
    journal->seen_from.y = codec_int(fields.codec, journal->seen_from.y, 0, last.y);
    cell_set_transfer(&journal->seen, journal->arena, fields.codec, last);
}
