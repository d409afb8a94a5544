#include "arpg/game/story/journal.h"

#include <string.h>

static const Vec SEEN_RANGE_UNITS = {18, 10};

static void write_message(Message *message, int64_t step, const char *text) {
    *message = (Message){.step = step};
    memcpy(message->text, text, strnlen(text, MESSAGE_BYTES - 1));
}

void journal_say(Journal *journal, int64_t step, const char *text) {
    Message *newest = &journal->messages[0];
    if (strcmp(newest->text, text) != 0)
        memmove(newest + 1, newest, (JOURNAL_MESSAGES - 1) * sizeof *newest);
    write_message(newest, step, text);
}

void journal_announce(Journal *journal, int64_t step, const char *banner, Show show) {
    write_message(&journal->banner, step, banner ? banner : "");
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
