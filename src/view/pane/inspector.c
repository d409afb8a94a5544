// The inspector: the chosen body, its last changes of state, and the counters.
#include "view/pane/parts.h"

#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/switch.h"

#include <stdio.h>

enum { MAX_CONTACTS_LISTED = 3 };

static void timers_row(Canvas *rest, const World *world, const Timers *timers) {
    Buffer text = {0};
    for (int i = 0; i < timers->count; i++)
        buffer_format(&text, "%s%s in %.2f s", i ? ", " : "", TIMER_NAMES[timers->pending[i].kind],
                      world_seconds(world, timers->pending[i].due - world->step + 1));
    text_row(rest, "timers", "%s", timers->count ? text.data : "none");
    buffer_free(&text);
}

static void contact_rows(Canvas *rest, const World *world, const Body *body) {
    char name[BODY_NAME_BYTES];
    if (!body->contacts.count)
        text_row(rest, "contacts", "none");
    for (int i = 0; i < int_min(body->contacts.count, MAX_CONTACTS_LISTED); i++) {
        const Contact *contact = &body->contacts.items[i];
        char label[24] = "";
        if (!i)
            snprintf(label, sizeof label, body->contacts.count == 1 ? "contact" : "%d touch",
                     body->contacts.count);
        text_row(rest, label, "%s (%.1f,%.1f) %.3f",
                 name_body(world_peek(world, contact->other), name), contact->overlap.axis.x + 0.0,
                 contact->overlap.axis.y + 0.0, contact->overlap.depth);
    }
}

static void state_row(Canvas *rest, const Soldier *soldier) {
    static const char *const PHASES[] = {"", "winding up", "striking", "recovering"};
    Buffer detail = {0};
    if (soldier->attacker.phase != ATTACK_READY)
        buffer_add_text(&detail, PHASES[soldier->attacker.phase]);
    else if (soldier->steering.stalled)
        buffer_add_text(&detail, "stalled");
    else
        add_reason(&detail, soldier, &soldier->log.changes[0]);
    text_row(rest, "state", "%s (%s)", SOLDIER_STATE_NAMES[soldier->state], detail.data);
    buffer_free(&detail);
}

static void target_row(Canvas *rest, const Soldier *soldier) {
    if (soldier->state == SOLDIER_SLEEP)
        text_row(rest, "target", "none");
    else
        text_row(rest, "target", "%.2f, %.2f", soldier->steering.waypoint.x,
                 soldier->steering.waypoint.y);
}

static bool is_occupied(const Entity *entity) {
    const Portal *portal = portal_of(entity);
    const Switch *plate = switch_of(entity);
    return (portal && portal->occupants) || (plate && plate->occupants);
}

static int cells_visited(const PathTrace *trace, int pass) {
    return pass < trace->pass_count ? trace->passes[pass].visits.count : 0;
}

static void motion_page(Canvas *rest, const World *world, const Entity *entity) {
    const Actor *actor = entity->actor;
    text_row(rest, "position", "%.2f, %.2f", entity->body->box.center.x,
             entity->body->box.center.y);
    if (entity->kind->body_type == BODY_DYNAMIC) {
        text_row(rest, "velocity", "%.2f, %.2f  facing %s", actor->motion.velocity.x + 0.0,
                 actor->motion.velocity.y + 0.0, FACING_NAMES[actor->facing]);
    } else {
        text_row(rest, "size", "%.2f x %.2f", 2 * entity->body->box.half.x,
                 2 * entity->body->box.half.y);
        text_row(rest, "x axis", "%.3f, %.3f", entity->body->box.axis.x + 0.0,
                 entity->body->box.axis.y + 0.0);
    }
    if (soldier_of(entity))
        target_row(rest, soldier_of(entity));
    if (actor) {
        timers_row(rest, world, &actor->timers);
        contact_rows(rest, world, entity->body);
    }
}

// What matters most comes first, since a small pane has room for only three rows.
static void body_page(Canvas *rest, Pane *pane, const World *world, const Entity *entity) {
    const Soldier *soldier = soldier_of(entity);
    if (soldier) {
        state_row(rest, soldier);
        explain_target(rest, pane, world, soldier);
    } else if (entity->actor && (entity->actor->frozen || is_occupied(entity))) {
        text_row(rest, "state", "%s",
                 entity->actor->frozen ? "frozen" : "waits for the player to leave");
    }
    if (soldier && layers_have(pane->layers, LAYER_SENSES))
        text_row(rest, "senses", "sight %g, wake %g, give up %g", soldier->traits->sight,
                 soldier->traits->wake, soldier->traits->give_up);
    motion_page(rest, world, entity);
}

static void history_page(Canvas *rest, const Entity *entity) {
    const Soldier *soldier = soldier_of(entity);
    for (int i = 0; soldier && i < soldier->log.count; i++) {
        char label[32];
        snprintf(label, sizeof label, "tick %lld", (long long)soldier->log.changes[i].tick);
        Buffer reason = {0};
        add_reason(&reason, soldier, &soldier->log.changes[i]);
        text_row(rest, label, "%s: %s", SOLDIER_STATE_NAMES[soldier->log.changes[i].state],
                 reason.data);
        buffer_free(&reason);
    }
}

static void counters_page(Canvas *rest, const Pane *pane, const World *world,
                          const Timings *timings) {
    const PhysicsCounts *counts = &world->physics.counts;
    const PathTrace *trace = &pane->path_debug.own.trace;
    if (timings->measured)
        text_row(rest, "ticks", "%.0f of %d Hz, %.0f µs each", timings->ticks_per_second,
                 world->tick_rate, timings->tick_microseconds);
    else
        text_row(rest, "ticks", "- of %d Hz, - µs each", world->tick_rate);
    text_row(rest, "broad", "%lld candidates", (long long)counts->candidates);
    text_row(rest, "narrow", "%lld SAT tests, %lld contacts", (long long)counts->sat_tests,
             (long long)counts->contacts);
    text_row(rest, "scan", "would make %lld tests",
             (long long)counts->detections * (world->physics.enabled_count - 1));
    text_row(rest, "searched", "%d + %d cells", cells_visited(trace, 0), cells_visited(trace, 1));
    if (timings->measured)
        text_row(rest, "frame", "%.0f bytes", timings->bytes_per_frame);
    else
        text_row(rest, "frame", "- bytes");
}

static void draw_heading(const Canvas *heading, const Pane *pane, const World *world,
                         PanePage page) {
    static const char *const PAGES[PAGE_COUNT] = {"body", "changes of state", "counters", "motion"};
    const Entity *entity = world_peek(world, pane->body);
    const bool is_first = page == pane->page;
    char name[BODY_NAME_BYTES];
    int x = page == PAGE_BODY || (page != PAGE_COUNTERS && is_first)
                ? prose_line(heading, 0, 0, LOOK_ACCENT, name_body(entity, name)) + 1
                : 0;
    if (page != PAGE_BODY)
        x = prose_line(heading, x, 0, LOOK_ACCENT, PAGES[page]);
    else if (entity->kind->body_type == BODY_DYNAMIC && pane_player(pane, world)->hearts &&
             entity->actor->health)
        x = prose_format(heading, x, 0, LOOK_HEART, "♥%d", entity->actor->health) + 1;
    if (page == PAGE_BODY && soldier_of(entity))
        prose_line(heading, x, 0, LOOK_INFO,
                   steering_pathfinder(world, &soldier_of(entity)->steering)->name);
    if (is_first)
        prose_line(heading, heading->area.width - prose_width(heading, "{page} more"), 0,
                   LOOK_FAINT, "{page} more");
}

int inspector_rows(const Pane *pane) {
    static const int ROWS[PAGE_COUNT] = {4, 1 + SOLDIER_CHANGES_KEPT, 7, 6};
    return ROWS[pane->page];
}

// The chosen page comes first, and the others follow where there is room.
void draw_inspector(const Canvas *canvas, Pane *pane, const World *world, const Timings *timings) {
    const Entity *entity = world_peek(world, pane->body);
    Canvas rest = *canvas;
    for (int turn = 0; turn < PAGE_COUNT && (!turn || rest.area.height > 2); turn++) {
        const PanePage page = (PanePage)(((int)pane->page + turn) % PAGE_COUNT);
        if (turn && (page == PAGE_MOTION || (page == PAGE_HISTORY && !soldier_of(entity))))
            continue;
        const Canvas heading = canvas_take_top(&rest, 1);
        draw_heading(&heading, pane, world, page);
        if (page == PAGE_BODY)
            body_page(&rest, pane, world, entity);
        else if (page == PAGE_HISTORY)
            history_page(&rest, entity);
        else if (page == PAGE_MOTION)
            motion_page(&rest, world, entity);
        else
            counters_page(&rest, pane, world, timings);
    }
}
