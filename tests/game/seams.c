#include "arpg/physics/physics.h"
#include "game/stage.h"

SUITE(seams);

enum { SIDE = 14 };

// Three kinds of wall, which never merge, scattered so that every sort of joint occurs.
static World *patchwork(Random *random, int tick_rate) {
    Buffer rows = {0};
    for (int y = 0; y < SIDE; y++) {
        buffer_add_text(&rows, y ? ", \"" : "\"");
        for (int x = 0; x < SIDE; x++) {
            const bool edge = !x || !y || x == SIDE - 1 || y == SIDE - 1;
            const bool wall = edge || (x + y > 2 && one_in(random, 4));
            buffer_add_byte(&rows, wall ? "##TD"[random_between(random, 0, 3)] : '.');
        }
        buffer_add_byte(&rows, '"');
    }
    const char *legend = JSON({
        "." : "grass",
        "#" : {"wall" : "wall"},
        "T" : {"wall" : "tree"},
        "D" : {"object" : {"category" : "Bush"}}
    });
    World *world =
        stage_level(scratch_format("{\"arpg\": 1, \"legend\": %s, \"terrain\": [{\"rows\": [%s]}], "
                                   "\"objects\": [{\"category\": \"Link\", \"at\": [1.5, 1.5]}]}",
                                   legend, buffer_text(&rows)),
                    tick_rate);
    buffer_free(&rows);
    return world;
}

static bool fits(World *world, Vec position) {
    const Obb box = obb_axis_aligned(position, (Vec){0.4 - 1e-9, 0.45 - 1e-9});
    return !query_box(&world->physics, &box, GROUP_WALL, &world->physics.nearby);
}

// Whether Link would stand flush against a wall on that side, and not just by its very corner.
static bool leans_on_wall(World *world, Vec position, Vec side) {
    const Vec face = vec_add(position, (Vec){side.x * 0.4, side.y * 0.45});
    const Obb film = obb_axis_aligned(face, side.x != 0 ? (Vec){1e-6, 0.35} : (Vec){0.3, 1e-6});
    return fits(world, position) &&
           query_box(&world->physics, &film, GROUP_WALL, &world->physics.nearby);
}

// Runs a tick. If that was a slide along a wall or a press into a corner, checks it and says so.
static bool step_and_check(World *world, Command command) {
    const Vec from = test_position(world);
    const Vec velocity = stage_link(world)->motion.velocity;
    test_hold(world, command, 1);
    const Vec to = test_position(world);
    cr_assert(fits(world, to), "in a wall at tick %d", (int)world->tick);
    if (vec_distance(velocity, stage_link(world)->motion.velocity) > 0)
        return false;

    const Vec sides[] = {{command.dx, 0}, {0, command.dy}};
    const bool held[] = {command.dx && leans_on_wall(world, from, sides[0]),
                         command.dy && leans_on_wall(world, from, sides[1])};
    const Vec wanted = {from.x + (held[0] ? 0 : velocity.x / world->tick_rate),
                        from.y + (held[1] ? 0 : velocity.y / world->tick_rate)};
    for (int axis = 0; axis < 2; axis++)
        if (held[axis] && !leans_on_wall(world, wanted, sides[axis]))
            return false;
    if (held[0] || held[1])
        assert_at(to, wanted.x, wanted.y);
    return held[0] || held[1];
}

Test(seams, link_slides_along_any_wall_at_full_speed_and_rests_still_in_any_corner) {
    static const int RATES[] = {100, 60, 250};
    Random random = {1};
    int checked = 0;
    for (int level = 0; level < 60; level++) {
        World *world = patchwork(&random, RATES[level % COUNT_OF(RATES)]);
        Command command = IDLE;
        for (int tick = 0; tick < 6000; tick++) {
            if (one_in(&random, world->tick_rate / 2)) {
                command.dx = random_between(&random, -1, 1);
                command.dy = random_between(&random, -1, 1);
            }
            checked += step_and_check(world, command);
        }
    }
    cr_assert_gt(checked, 50000);
}

Test(seams, two_boxes_that_are_not_terrain_still_snag_as_the_rules_have_it) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 4.605, 9.55 ]},
              {"category" : "Static", "rect" : {"x" : 0, "y" : 10, "width" : 6, "height" : 1}},
              {"category" : "Static", "rect" : {"x" : 6, "y" : 10, "width" : 6, "height" : 1}});
    test_hold(world, (Command){.dx = 1, .dy = 1}, 50);
    cr_assert_lt(test_position(world).x, 4.605 + 0.06 + 47 * 0.04 - 0.001);
}
