// The inspector: the chosen body, its last changes of state, and the counters.
#include "parts.h"

#include <stdarg.h>
#include <stdio.h>

enum { LABEL_COLUMNS = 9, MAX_CONTACTS_LISTED = 3 };

const char *name_body(const Body *body, char name[BODY_NAME_BYTES]) {
    if (body->spec->segment)
        snprintf(name, BODY_NAME_BYTES, "%s %d.%d", body_rules(body)->name, body->spec->id,
                 body->spec->segment);
    else
        snprintf(name, BODY_NAME_BYTES, "%s %d", body_rules(body)->name, body->spec->id);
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
                      (double)(timers->pending[i].due - world->step + 1) * world->dt);
    row(rest, "timers", "%s", timers->count ? text.data : "none");
    buffer_free(&text);
}

static void contact_rows(Canvas *rest, const World *world, const Actor *actor) {
    char name[BODY_NAME_BYTES];
    if (!actor->contacts.count)
        row(rest, "contacts", "none");
    for (int i = 0; i < int_min(actor->contacts.count, MAX_CONTACTS_LISTED); i++) {
        const Contact *contact = &actor->contacts.items[i];
        char label[24] = "";
        if (!i)
            snprintf(label, sizeof label, actor->contacts.count == 1 ? "contact" : "%d touch",
                     actor->contacts.count);
        row(rest, label, "%s (%.1f,%.1f) %.3f", name_body(world_peek(world, contact->other), name),
            contact->overlap.axis.x + 0.0, contact->overlap.axis.y + 0.0, contact->overlap.depth);
    }
}

static void state_row(Canvas *rest, const Soldier *soldier) {
    static const char *const PHASES[] = {"", "winding up", "striking", "recovering"};
    const char *detail = soldier->stalled ? "stalled" : REASON_TEXTS[soldier->changes[0].reason];
    row(rest, "state", "%s (%s)", SOLDIER_STATE_NAMES[soldier->state],
        soldier->phase == ATTACK_READY ? detail : PHASES[soldier->phase]);
    if (soldier->state == SOLDIER_SLEEP)
        row(rest, "target", "none");
    else
        row(rest, "target", "%.2f, %.2f", soldier->target.x, soldier->target.y);
}

static void body_page(Canvas *rest, const World *world, const Body *body) {
    const Actor *actor = body->actor;
    row(rest, "position", "%.2f, %.2f", body->box.center.x, body->box.center.y);
    if (body_rules(body)->solidity == SOLID_DYNAMIC) {
        row(rest, "velocity", "%.2f, %.2f  facing %s", actor->velocity.x + 0.0,
            actor->velocity.y + 0.0, FACING_NAMES[actor->facing]);
    } else {
        row(rest, "size", "%.2f x %.2f", 2 * body->box.half.x, 2 * body->box.half.y);
        row(rest, "x axis", "%.3f, %.3f", body->box.axis.x + 0.0, body->box.axis.y + 0.0);
    }
    if (!actor)
        return;
    if (actor->soldier)
        state_row(rest, actor->soldier);
    else if (actor->frozen || actor->disarmed)
        row(rest, "state", "%s", actor->frozen ? "frozen" : "waits for the player to leave");
    timers_row(rest, world, &actor->timers);
    contact_rows(rest, world, actor);
}

static void history_page(Canvas *rest, const Body *body) {
    const Soldier *soldier = body->actor ? body->actor->soldier : NULL;
    for (int i = 0; soldier && i < soldier->change_count; i++) {
        char label[32];
        snprintf(label, sizeof label, "tick %lld", (long long)soldier->changes[i].tick);
        row(rest, label, "%s: %s", SOLDIER_STATE_NAMES[soldier->changes[i].state],
            REASON_TEXTS[soldier->changes[i].reason]);
    }
}

static void counters_page(Canvas *rest, const Pane *pane, const World *world,
                          const Timings *timings) {
    const TickCounts *counts = &world->counts;
    const Bfs *bfs = &pane->path_debug.bfs;
    if (timings->measured)
        row(rest, "ticks", "%.0f of %d Hz, %.0f µs each", timings->ticks_per_second,
            world->tick_rate, timings->tick_microseconds);
    else
        row(rest, "ticks", "- of %d Hz, - µs each", world->tick_rate);
    row(rest, "broad", "%lld candidates", (long long)counts->candidates);
    row(rest, "narrow", "%lld SAT tests, %lld contacts", (long long)counts->sat_tests,
        (long long)counts->contacts);
    row(rest, "scan", "would make %lld tests",
        (long long)counts->detections * (world->present_count - 1));
    row(rest, "searched", "%d + %d cells",
        pane->path_debug.request.made ? bfs->first.cells_reached : 0,
        bfs->found ? bfs->second.cells_reached : 0);
    if (timings->measured)
        row(rest, "frame", "%.0f bytes", timings->bytes_per_frame);
    else
        row(rest, "frame", "- bytes");
}

// The chosen page comes first, and the others follow where there is room.
void draw_inspector(const Canvas *canvas, const Pane *pane, const World *world,
                    const Timings *timings) {
    static const char *const PAGES[PAGE_COUNT] = {"body", "changes of state", "counters"};
    const Body *body = world_peek(world, pane->body);
    Canvas rest = *canvas;
    for (int turn = 0; turn < PAGE_COUNT && (!turn || rest.area.height > 2); turn++) {
        const int page = ((int)pane->page + turn) % PAGE_COUNT;
        if (page == PAGE_HISTORY && turn && body->kind != BODY_SOLDIER)
            continue;
        char name[BODY_NAME_BYTES];
        const Canvas heading = canvas_take_top(&rest, 1);
        int x = page == PAGE_BODY || (page == PAGE_HISTORY && !turn)
                    ? prose_line(&heading, 0, 0, LOOK_ACCENT, name_body(body, name)) + 1
                    : 0;
        if (page != PAGE_BODY)
            prose_line(&heading, x, 0, LOOK_ACCENT, PAGES[page]);
        else if (body_rules(body)->solidity == SOLID_DYNAMIC && world->hearts &&
                 body->actor->health)
            prose_format(&heading, x, 0, LOOK_HEART, "♥%d", body->actor->health);
        if (!turn)
            prose_line(&heading, heading.area.width - prose_width(canvas, "{page} more"), 0,
                       LOOK_FAINT, "{page} more");
        if (page == PAGE_BODY)
            body_page(&rest, world, body);
        else if (page == PAGE_HISTORY)
            history_page(&rest, body);
        else
            counters_page(&rest, pane, world, timings);
    }
}
