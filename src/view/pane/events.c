// The log of contact events: begin, stay and end.
#include "view/pane/parts.h"

#include <stdio.h>

static const char *const PHASES[] = {
    [CONTACT_BEGIN] = "begin", [CONTACT_STAY] = "stay", [CONTACT_END] = "end"};
static const Look LOOKS[] = {
    [CONTACT_BEGIN] = LOOK_GOOD, [CONTACT_STAY] = LOOK_TEXT, [CONTACT_END] = LOOK_BAD};

// After a rewind the log still holds the future, and may name blocks that are not there yet.
static bool is_past(const LoggedEvent *entry, const World *world) {
    return entry->first_tick <= world->tick && entry->event.other < world->entities.count;
}

// Each body that had a part in the last second is marked with the latest that it did.
void draw_events(const Sheet *sheet) {
    const World *world = sheet->world;
    const EventLog *log = &sheet->pane->events;
    for (const LoggedEvent *entry = log->events; entry < log->events + log->count; entry++) {
        if (!is_past(entry, world) || world->tick - entry->last_tick > world->tick_rate)
            continue;
        const Vec mover = entity_position(world_peek(world, entry->mover));
        const Aabb other = obb_bounds(&world_peek(world, entry->event.other)->body->box);
        const Vec way = vec_toward(mover, aabb_clamp(other, mover));
        pen_mark(
            sheet_pen(sheet, LOOKS[entry->event.phase]),
            aabb_clamp(other, vec_add(mover, vec_scale(way, 1 / sheet->camera->rows_per_unit))),
            U"b=e"[entry->event.phase]);
    }
}

void explain_events(Canvas *rest, Pane *pane, const World *world) {
    const EventLog *log = &pane->events;
    int listed = 0;
    for (int i = log->count - 1; i >= 0; i--) {
        const LoggedEvent *entry = &log->events[i];
        if (!is_past(entry, world))
            continue;
        const long long last = entry->last_tick < world->tick ? entry->last_tick : world->tick;
        char ticks[48];
        char mover[BODY_NAME_BYTES];
        char other[BODY_NAME_BYTES];
        snprintf(ticks, sizeof ticks, last > entry->first_tick ? "%lld-%lld" : "%lld",
                 (long long)entry->first_tick, last);
        const Canvas line = canvas_take_top(rest, 1);
        prose_format(&line, 0, 0, LOOKS[entry->event.phase], "%-9s %-5s %s, %s", ticks,
                     PHASES[entry->event.phase], name_body(world_peek(world, entry->mover), mover),
                     name_body(world_peek(world, entry->event.other), other));
        listed++;
    }
    if (!listed)
        text_wrap(rest, LOOK_FAINT, "No contact events yet for the player or the chosen body.");
}
