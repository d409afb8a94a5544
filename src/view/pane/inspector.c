// The inspector: the chosen body, its last changes of state, and the counters.
#include "parts.h"

#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/switch.h"

#include <stdarg.h>
#include <stdio.h>

enum { LABEL_COLUMNS = 9, MAX_CONTACTS_LISTED = 3 };

static const char *const REASON_TEXTS[REASON_COUNT] = {
    [REASON_START] = "at its post",       [REASON_SIGHTED] = "player in sight",
    [REASON_WOKEN] = "player came close", [REASON_TOO_FAR] = "player too far",
    [REASON_DOZED] = "doze timer fired",  [REASON_RESTED] = "wake timer fired",
    [REASON_NO_WAYPOINT] = "no waypoint", [REASON_STRUCK] = "hit by the sword",
    [REASON_CARRYING_ON] = "next target",
};

const char *name_body(const Entity *entity, char name[BODY_NAME_BYTES]) {
    if (entity->spec->segment)
        snprintf(name, BODY_NAME_BYTES, "%s %d.%d", entity->kind->name, entity->spec->id,
                 entity->spec->segment);
    else
        snprintf(name, BODY_NAME_BYTES, "%s %d", entity->kind->name, entity->spec->id);
    return name;
}

// Takes the next row of `rest`.
PRINTF_LIKE(3) static void row(Canvas *rest, const char *label, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const Canvas line = canvas_take_top(rest, 1);
    prose_line(&line, int_max(LABEL_COLUMNS, prose_line(&line, 0, 0, LOOK_FAINT, label) + 1), 0,
               LOOK_TEXT, text);
}

static void timers_row(Canvas *rest, const World *world, const Timers *timers) {
    Buffer text = {0};
    for (int i = 0; i < timers->count; i++)
        buffer_format(&text, "%s%s in %.2f s", i ? ", " : "", TIMER_NAMES[timers->pending[i].kind],
                      world_seconds(world, timers->pending[i].due - world->step + 1));
    row(rest, "timers", "%s", timers->count ? text.data : "none");
    buffer_free(&text);
}

static void contact_rows(Canvas *rest, const World *world, const Body *body) {
    char name[BODY_NAME_BYTES];
    if (!body->contacts.count)
        row(rest, "contacts", "none");
    for (int i = 0; i < int_min(body->contacts.count, MAX_CONTACTS_LISTED); i++) {
        const Contact *contact = &body->contacts.items[i];
        char label[24] = "";
        if (!i)
            snprintf(label, sizeof label, body->contacts.count == 1 ? "contact" : "%d touch",
                     body->contacts.count);
        row(rest, label, "%s (%.1f,%.1f) %.3f", name_body(world_peek(world, contact->other), name),
            contact->overlap.axis.x + 0.0, contact->overlap.axis.y + 0.0, contact->overlap.depth);
    }
}

static void state_row(Canvas *rest, const Soldier *soldier) {
    static const char *const PHASES[] = {"", "winding up", "striking", "recovering"};
    const char *detail =
        soldier->steering.stalled ? "stalled" : REASON_TEXTS[soldier->log.changes[0].reason];
    row(rest, "state", "%s (%s)", SOLDIER_STATE_NAMES[soldier->state],
        soldier->attacker.phase == ATTACK_READY ? detail : PHASES[soldier->attacker.phase]);
    if (soldier->state == SOLDIER_SLEEP)
        row(rest, "target", "none");
    else
        row(rest, "target", "%.2f, %.2f", soldier->steering.waypoint.x,
            soldier->steering.waypoint.y);
}

static bool is_occupied(const Entity *entity) {
    const Portal *portal = portal_of(entity);
    const Switch *plate = switch_of(entity);
    return (portal && portal->occupied) || (plate && plate->occupied);
}

static int cells_visited(const PathTrace *trace, int pass) {
    return pass < trace->pass_count ? trace->passes[pass].visits.count : 0;
}

static void body_page(Canvas *rest, const World *world, const Entity *entity) {
    const Actor *actor = entity->actor;
    row(rest, "position", "%.2f, %.2f", entity->body->box.center.x, entity->body->box.center.y);
    if (entity->kind->body_type == BODY_DYNAMIC) {
        row(rest, "velocity", "%.2f, %.2f  facing %s", actor->motion.velocity.x + 0.0,
            actor->motion.velocity.y + 0.0, FACING_NAMES[actor->facing]);
    } else {
        row(rest, "size", "%.2f x %.2f", 2 * entity->body->box.half.x,
            2 * entity->body->box.half.y);
        row(rest, "x axis", "%.3f, %.3f", entity->body->box.axis.x + 0.0,
            entity->body->box.axis.y + 0.0);
    }
    if (!actor)
        return;
    if (soldier_of(entity))
        state_row(rest, soldier_of(entity));
    else if (actor->frozen || is_occupied(entity))
        row(rest, "state", "%s", actor->frozen ? "frozen" : "waits for the player to leave");
    timers_row(rest, world, &actor->timers);
    contact_rows(rest, world, entity->body);
}

static void history_page(Canvas *rest, const Entity *entity) {
    const Soldier *soldier = soldier_of(entity);
    for (int i = 0; soldier && i < soldier->log.count; i++) {
        char label[32];
        snprintf(label, sizeof label, "tick %lld", (long long)soldier->log.changes[i].tick);
        row(rest, label, "%s: %s", SOLDIER_STATE_NAMES[soldier->log.changes[i].state],
            REASON_TEXTS[soldier->log.changes[i].reason]);
    }
}

static void counters_page(Canvas *rest, const Pane *pane, const World *world,
                          const Timings *timings) {
    const PhysicsCounts *counts = &world->physics.counts;
    const PathTrace *trace = &pane->path_debug.trace;
    if (timings->measured)
        row(rest, "ticks", "%.0f of %d Hz, %.0f µs each", timings->ticks_per_second,
            world->tick_rate, timings->tick_microseconds);
    else
        row(rest, "ticks", "- of %d Hz, - µs each", world->tick_rate);
    row(rest, "broad", "%lld candidates", (long long)counts->candidates);
    row(rest, "narrow", "%lld SAT tests, %lld contacts", (long long)counts->sat_tests,
        (long long)counts->contacts);
    row(rest, "scan", "would make %lld tests",
        (long long)counts->detections * (world->physics.enabled_count - 1));
    row(rest, "searched", "%d + %d cells", cells_visited(trace, 0), cells_visited(trace, 1));
    if (timings->measured)
        row(rest, "frame", "%.0f bytes", timings->bytes_per_frame);
    else
        row(rest, "frame", "- bytes");
}

// The chosen page comes first, and the others follow where there is room.
void draw_inspector(const Canvas *canvas, const Pane *pane, const World *world,
                    const Timings *timings) {
    static const char *const PAGES[PAGE_COUNT] = {"body", "changes of state", "counters"};
    const Entity *entity = world_peek(world, pane->body);
    Canvas rest = *canvas;
    for (int turn = 0; turn < PAGE_COUNT && (!turn || rest.area.height > 2); turn++) {
        const int page = ((int)pane->page + turn) % PAGE_COUNT;
        if (page == PAGE_HISTORY && turn && !soldier_of(entity))
            continue;
        char name[BODY_NAME_BYTES];
        const Canvas heading = canvas_take_top(&rest, 1);
        int x = page == PAGE_BODY || (page == PAGE_HISTORY && !turn)
                    ? prose_line(&heading, 0, 0, LOOK_ACCENT, name_body(entity, name)) + 1
                    : 0;
        if (page != PAGE_BODY)
            prose_line(&heading, x, 0, LOOK_ACCENT, PAGES[page]);
        else if (entity->kind->body_type == BODY_DYNAMIC && pane_player(pane, world)->hearts &&
                 entity->actor->health)
            prose_format(&heading, x, 0, LOOK_HEART, "♥%d", entity->actor->health);
        if (!turn)
            prose_line(&heading, heading.area.width - prose_width(canvas, "{page} more"), 0,
                       LOOK_FAINT, "{page} more");
        if (page == PAGE_BODY)
            body_page(&rest, world, entity);
        else if (page == PAGE_HISTORY)
            history_page(&rest, entity);
        else
            counters_page(&rest, pane, world, timings);
    }
}
