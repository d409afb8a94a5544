#include "game/stage.h"

SUITE(collision);
SUITE(queries);

Test(collision, a_wall_stops_the_position_but_not_the_velocity) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "Static", "at" : [ 7, 5 ]});
    test_hold(world, RIGHT, 100);
    assert_at(test_position(world), 6.1, 5);
    assert_at(stage_link(world)->motion.velocity, 4, 0);
    assert_at(stage_position(world, 1), 7, 5);
    assert_at(test_player(world)->entity->body->contacts.items[0].overlap.axis, 1, 0);
}

Test(collision, a_wall_a_tenth_thick_holds_at_every_tick_rate) {
    for (int rate = MIN_TICK_RATE; rate <= MAX_TICK_RATE; rate += 70) {
        World *world =
            stage_at_rate(JSON({"category" : "Link", "at" : [ 5, 5 ]},
                               {"category" : "Cliff", "multiline" : [ [ 7, 0 ], [ 7, 9 ] ]}),
                          rate);
        test_hold(world, RIGHT, rate);
        assert_at(test_position(world), 6.5, 5);
    }
}

Test(collision, a_box_rotated_by_a_positive_angle_is_a_ramp_that_rises_to_the_right) {
    World *world = STAGE({"category" : "Link", "at" : [ 8, 10 ]}, {
        "category" : "Static",
        "rotRect" : {"cx" : 10, "cy" : 10, "width" : 12, "height" : 0.2, "angle" : 45}
    });
    test_hold(world, RIGHT, 100);
    const Vec at = test_position(world);
    cr_assert_lt(at.y, 9);
    assert_near(at.x + at.y, 20 - 0.85 - 0.1 * sqrt(2));
}

Test(collision, contacts_are_all_measured_before_any_is_applied) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 6.2, 5 ]}, {"category" : "Static", "at" : [ 7, 5 ]},
              {"category" : "Static", "at" : [ 7, 5 ]});
    test_hold(world, IDLE, 1);
    assert_at(test_position(world), 6.0, 5);
}

Test(collision, dynamic_bodies_go_back_by_ten_dt_of_the_depth_each_in_its_turn) {
    for (int rate = 100; rate <= 1000; rate *= 10) {
        World *world = stage_at_rate(
            JSON({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "NPC", "at" : [ 5.7, 5 ]}),
            rate);
        const double share = 10.0 / rate;
        test_hold(world, IDLE, 1);
        assert_at(stage_position(world, 0), 5 - 0.2 * share, 5);
        assert_at(stage_position(world, 1), 5.7 + 0.2 * (1 - share) * share, 5);
    }
}

Test(collision, the_pushes_of_a_crowd_are_cut_to_ten_dt) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "NPC", "at" : [ 5.1, 5 ]},
              {"category" : "NPC", "at" : [ 5.1, 5 ]}, {"category" : "NPC", "at" : [ 5.1, 5 ]});
    test_hold(world, IDLE, 1);
    assert_at(test_position(world), 4.9, 5);
}

Test(collision, contacts_are_in_order_of_id_and_never_name_a_body_that_is_gone) {
    World *world = stage_level(stage_busy_level(1), 100);
    int contacts = 0;
    while (world->tick < 3000) {
        stage_play_to(world, world->tick + 1);
        ARRAY_EACH (const Entity, entity, &world->entities) {
            if (!entity->actor)
                continue;
            cr_assert(entity_is_present(entity) ||
                      !(entity->body->contacts.count + entity->actor->timers.count));
            int previous = NO_BODY;
            ARRAY_EACH (const Contact, contact, &entity->body->contacts) {
                cr_assert(contact->other > previous &&
                          entity_is_present(world_peek(world, contact->other)));
                previous = contact->other;
                contacts++;
            }
        }
    }
    cr_assert_gt(contacts, 1000);
}

Test(collision, a_frozen_body_forgets_a_contact_with_one_that_is_killed) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "Soldier", "at" : [ 5.3, 5 ]});
    test_hold(world, IDLE, 1);
    cr_assert_eq(test_player(world)->entity->body->contacts.count, 1);
    stage_link(world)->frozen = true;
    story_destroy(world, stage_entity(world, 1), test_player(world));
    test_hold(world, IDLE, 1);
    cr_assert_eq(test_player(world)->entity->body->contacts.count, 0);
}

Test(collision, the_quadtree_follows_every_change_of_position) {
    World *world = stage_level(stage_busy_level(2), 100);
    while (world->tick < 2000) {
        stage_play_to(world, world->tick + 1);
        cr_assert_eq(world->physics.tree.root->total, world->physics.enabled_count);
        ARRAY_EACH (const Entity, entity, &world->entities)
            cr_assert(!entity_is_present(entity) ||
                      aabb_holds(world->physics.tree.items.items[entity->index].box,
                                 obb_bounds(&entity->body->box)));
    }
}

Test(queries, a_box_query_tests_the_true_box_and_only_statics_fill_a_place) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {
        "category" : "Static",
        "rotRect" : {"cx" : 10, "cy" : 10, "width" : 8, "height" : 0.2, "angle" : 45}
    });
    const Obb on_link = obb_axis_aligned((Vec){5, 5}, (Vec){0.5, 0.5});
    const Obb on_wall = obb_axis_aligned((Vec){8, 12}, (Vec){0.5, 0.5});
    const Obb in_its_bounds = obb_axis_aligned((Vec){8, 8}, (Vec){0.5, 0.5});
    query_box(&world->physics, &on_link, ALL_GROUPS, &world->physics.nearby);
    cr_assert(world->physics.nearby.count == 1 &&
              world->physics.nearby.items[0] == test_player(world)->entity->index);
    cr_assert_not(query_box(&world->physics, &on_link, GROUP_WALL, &world->physics.nearby));
    cr_assert_not(query_box(&world->physics, &in_its_bounds, GROUP_WALL, &world->physics.nearby));
    cr_assert(query_box(&world->physics, &on_wall, GROUP_WALL, &world->physics.nearby));
}

Test(queries, a_ray_gives_the_nearest_hit_first_and_equal_ones_by_id) {
    World *world =
        STAGE({"category" : "Static", "at" : [ 9, 5 ]}, {"category" : "Static", "at" : [ 7, 5.2 ]},
              {"category" : "Static", "at" : [ 7, 4.8 ]}, {"category" : "Static", "at" : [ 12, 5 ]},
              {"category" : "Link", "at" : [ 5, 5 ]});
    cr_assert_eq(
        query_ray(&world->physics, (Vec){2, 5}, (Vec){10, 5}, ALL_GROUPS, &world->physics.nearby),
        4);
    cr_assert_eq(world->physics.nearby.count, 4);
    cr_assert_arr_eq(world->physics.nearby.items, ((int[]){4, 1, 2, 0}), 4 * sizeof(int));
    cr_assert_eq(
        query_ray(&world->physics, (Vec){2, 5}, (Vec){10, 5}, GROUP_WALL, &world->physics.nearby),
        1);
}
