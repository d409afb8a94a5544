#include "arpg/game/story/journal.h"

#include "arpg/game/combat/attack.h"

#include "arpg/game/state.h"
#include "arpg/game/world.h"

#include <string.h>

// Fog needs cells that are finer than a wall is thick.
static const double FOG_CELL_UNITS = 0.5;
static const double CLEAR_CELL_UNITS = 2;

Journal journal_new(Aabb bounds, bool has_fog, Arena *arena) {
    return (Journal){.bounds = bounds,
                     .arena = arena,
                     .cell_units = has_fog ? FOG_CELL_UNITS : CLEAR_CELL_UNITS,
                     .walls_seen = -1};
}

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

const char *message_words(const Message *message) {
    static const char *const WORDS[MESSAGE_KIND_COUNT] = {
        [MESSAGE_LOCKED] = "It is locked.",
        [MESSAGE_NO_ARROWS] = "You are out of arrows.",
        [MESSAGE_NO_BOMBS] = "You are out of bombs.",
        [MESSAGE_STRUCK_TOO_SOON] =
            "Too soon! Strike armour only after it has missed, or it stays on guard."};
    return message->kind == MESSAGE_FROM_LEVEL ? message->text : WORDS[message->kind];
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

void journal_add_wound(Journal *journal, Wound wound) {
    memmove(journal->wounds + 1, journal->wounds, (JOURNAL_WOUNDS - 1) * sizeof wound);
    journal->wounds[0] = wound;
}

GridCell journal_cell_at(const Journal *journal, Vec point) {
    const Vec offset = vec_sub(aabb_clamp(journal->bounds, point), journal->bounds.min);
    const Vec cells = vec_scale(offset, 1 / journal->cell_units);
    return (GridCell){(int)cells.x, (int)cells.y};
}

GridRect journal_cells_in(const Journal *journal, Aabb area) {
    return (GridRect){journal_cell_at(journal, area.min), journal_cell_at(journal, area.max)};
}

bool journal_has_seen(const Journal *journal, Vec point) {
    return aabb_holds(journal->bounds, (Aabb){point, point}) &&
           cell_set_has(&journal->seen, journal_cell_at(journal, point));
}

bool journal_has_seen_any(const Journal *journal, Aabb area) {
    const GridRect cells = journal_cells_in(journal, area);
    for (int y = cells.min.y; y <= cells.max.y && aabb_meets(journal->bounds, area); y++)
        for (int word = cells.min.x / WORD_CELLS; word <= cells.max.x / WORD_CELLS; word++)
            if (cell_set_word(&journal->seen, word, y) &
                cell_span_bits(word, cells.min.x, cells.max.x))
                return true;
    return false;
}

static void transfer_wound(NamedFields fields, Wound *wound, int entity_count, int surface_count) {
    wound->damage = named_int(fields, "wound", wound->damage, 0, 0, INT32_MAX);
    if (!wound->damage)
        return;
    wound->step = codec_long(fields.codec, wound->step, 0, MAX_STEP);
    wound->weapon = codec_int(fields.codec, wound->weapon, NO_BODY, entity_count - 1);
    wound->style = codec_int(fields.codec, wound->style, 0, ATTACK_STYLE_COUNT - 1);
    wound->surface =
        named_int(fields, "surface", wound->surface, 0, 0, int_max(0, surface_count - 1));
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

void journal_transfer(NamedFields fields, Journal *journal, const World *world) {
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
    journal->eye = named_point(fields, "eye", journal->eye, (Vec){0, 0});
    journal->walls_seen = codec_reading(fields.codec) ? -1 : journal->walls_seen;
    for (int i = 0; i < JOURNAL_WOUNDS; i++)
        transfer_wound(fields, &journal->wounds[i], world->entities.count,
                       world->level->surfaces.count);
    flags_transfer(fields, &journal->offered, world->level->flags.count);
}
