// The physics alone, with no game.
#include "arpg/physics/contacts.h"

#include "arpg/physics/motion.h"
#include "arpg/physics/physics.h"
#include "geom/chance.h"
#include "support/scratch.h"

#include <signal.h>

enum { RED = 1, BLUE = 2, MAX_BODIES = 16 };

static Physics physics;

static void set_up(void) {
    physics_init(&physics, (Aabb){{0, 0}, {20, 20}}, 0.01, MAX_BODIES);
}

static void tear_down(void) {
    physics_free(&physics);
}

SUITE_WITH(contacts, .init = set_up, .fini = tear_down);

static Body *add(double x, BodyType type, Filter filter) {
    Body *body =
        physics_add_body(&physics, obb_axis_aligned((Vec){x, 5}, (Vec){0.5, 0.5}), type, filter);
    physics_set_enabled(&physics, body, true);
    return body;
}

static Body *add_plain(double x, BodyType type) {
    return add(x, type, (Filter){RED, ALL_GROUPS});
}

// As in "begin 1, end 2, ".
static const char *events_at(Body *mover, double x) {
    static const char *const PHASES[] = {
        [CONTACT_BEGIN] = "begin", [CONTACT_STAY] = "stay", [CONTACT_END] = "end"};
    physics_move(&physics, mover, (Vec){x, 5});
    contacts_detect(&physics, mover);
    const char *text = "";
    ARRAY_EACH (const ContactEvent, event, &physics.events)
        text = scratch_format("%s%s %d, ", text, PHASES[event->phase], event->other);
    return text;
}

Test(contacts, a_contact_begins_once_then_stays_and_ends_once) {
    Body *mover = add_plain(1, BODY_DYNAMIC);
    add_plain(5, BODY_SENSOR);
    cr_assert_str_empty(events_at(mover, 4));
    cr_assert_str_eq(events_at(mover, 4.5), "begin 1, ");
    cr_assert_str_eq(events_at(mover, 5.5), "stay 1, ");
    cr_assert_str_eq(events_at(mover, 6), "end 1, ");
    cr_assert_str_empty(events_at(mover, 6));
}

Test(contacts, begins_and_stays_come_in_order_of_index_and_ends_after_them) {
    Body *mover = add_plain(1, BODY_DYNAMIC);
    add_plain(4.5, BODY_SENSOR);
    add_plain(6.5, BODY_SENSOR);
    add_plain(5.5, BODY_SENSOR);
    add_plain(4.6, BODY_SENSOR);
    cr_assert_str_eq(events_at(mover, 5), "begin 1, begin 3, begin 4, ");
    cr_assert_str_eq(events_at(mover, 6), "begin 2, stay 3, end 1, end 4, ");
}

Test(contacts, two_bodies_touch_only_if_each_is_in_the_others_mask) {
    Body *mover = add(1, BODY_DYNAMIC, (Filter){RED, BLUE});
    add(5, BODY_STATIC, (Filter){RED, ALL_GROUPS});
    add(5, BODY_STATIC, (Filter){BLUE, BLUE});
    add(5, BODY_STATIC, (Filter){BLUE, RED});
    cr_assert_str_eq(events_at(mover, 5), "begin 3, ");
    query_area(&physics, physics.bounds, BLUE, &physics.nearby);
    cr_assert_eq(physics.nearby.count, 2);
}

Test(contacts, a_pruned_contact_with_a_disabled_body_gets_no_end) {
    Body *mover = add_plain(1, BODY_DYNAMIC);
    Body *other = add_plain(5, BODY_STATIC);
    events_at(mover, 5);
    physics_set_enabled(&physics, other, false);
    contacts_prune(&physics, mover);
    cr_assert_str_empty(events_at(mover, 5));
    cr_assert_eq(physics.enabled_count, 1);
}

Test(contacts, a_static_pushes_by_the_depth_a_dynamic_by_a_part_and_a_sensor_not_at_all) {
    static const double ENDS[] = {[BODY_STATIC] = 4, [BODY_DYNAMIC] = 4.18, [BODY_SENSOR] = 4.2};
    Body *mover = add_plain(1, BODY_DYNAMIC);
    Body *other = add_plain(5, BODY_STATIC);
    for (int type = 0; type < COUNT_OF(ENDS); type++) {
        other->type = (BodyType)type;
        events_at(mover, 4.2);
        assert_at(response_position(&physics, mover), ENDS[type], 5);
    }
}

Test(contacts, a_forced_velocity_moves_a_body_in_place_of_its_own) {
    Body *body = add_plain(5, BODY_DYNAMIC);
    Motion motion = {.dx = 1, .speed_limit = 4, .forced_velocity = {0, -10}};
    motion_integrate(&physics, body, &motion);
    assert_at(body->box.center, 5, 4.9);
    assert_at(motion.velocity, 1, 0);
}

Test(contacts, adding_a_body_that_would_move_the_others_in_memory_is_caught, .signal = SIGABRT) {
    for (int i = 0; i <= MAX_BODIES; i++)
        add_plain(5, BODY_STATIC);
}
