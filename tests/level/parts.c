// Levels of several files, and portals that lead one way.
#include "arpg/io/save.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <unistd.h>

SUITE(parts);

#define LINK "{\"category\": \"Link\", \"at\": [0.5, 0.5]}"

// Its first line is the top of the file, and the keys follow on the second.
static const char *file(const char *name, const char *keys) {
    return scratch_write(name, scratch_format("{\"arpg\": 3,\n%s}\n// the end", keys));
}

static const char *world(const char *objects, const char *parts) {
    return file("world.json",
                scratch_format("\"objects\": [" LINK ", %s],\n\"parts\": [%s]", objects, parts));
}

static Vec after_walking_right(const char *path) {
    Run *run = test_run_file(path);
    test_hold(run->world, (Command){.dx = 1}, 180);
    const Vec at = test_position(run->world);
    run_free(run);
    return at;
}

static void assert_at(Vec at, double x, double y) {
    cr_assert(vec_distance(at, (Vec){x, y}) < 1e-9, "%g, %g", at.x, at.y);
}

Test(parts, every_shape_moves_with_its_part_and_offsets_add_up) {
    file("maps/deep.json",
         JSON("legend"
              : {"#" : {"wall" : "wall"}}, "terrain"
              : [ {"rows" : ["#"]} ], "goals"
              : [ {"text" : "a", "at" : [ 1, 1 ]} ], "places"
              : [ {"text" : "b", "at" : [ 2, 2 ]} ], "objects"
              : [
                  {"category" : "Static", "rect" : {"x" : 2, "y" : 0, "width" : 2, "height" : 2}}, {
                      "category" : "Static",
                      "rotRect" : {"cx" : 6, "cy" : 0, "width" : 1, "height" : 1, "angle" : 9}
                  },
                  {"category" : "Static", "multiline" : [ [ 8, 0 ], [ 10, 0 ] ]}, {
                      "category" : "Soldier",
                      "at" : [ 12, 0 ],
                      "patrolRect" : {"x" : 12, "y" : 0, "width" : 1, "height" : 1}
                  }
              ]));
    file("maps/cave.json", "\"parts\": [{\"at\": [0, 20], \"file\": \"deep.json\"}]");
    Run *run = test_run_file(world("", "{\"file\": \"maps/cave.json\", \"at\": [100, 0]}"));
    const EntitySpec *specs = run->level.entities.items;
    assert_at(specs[1].box.center, 103, 21);
    assert_at(specs[2].box.center, 106, 20);
    assert_at(specs[3].box.center, 109, 20.05);
    assert_at(specs[4].patrol->min, 112, 20);
    assert_at(specs[5].box.center, 100.5, 20.5);
    assert_at(run->level.goals.items[0].at, 101, 21);
    assert_at(run->level.landmarks.items[0].at, 102, 22);
    run_free(run);
}

Test(parts, flags_are_shared_but_legends_and_categories_are_not) {
    scratch_write("old.json", JSON({
                      "categories" : [ "Link", "Bush" ],
                      "objects" : [
                          {"category" : 0, "rect" : {"x" : 0, "y" : 9}},
                          {"category" : 1, "rect" : {"x" : 0, "y" : 0, "width" : 1, "height" : 1}}
                      ]
                  }));
    file("a.json", JSON("legend"
                        : {"x" : {"object" : {"category" : "Item", "item" : "key"}}}, "terrain"
                        : [ {"rows" : ["x"]} ]));
    file("b.json", JSON("legend"
                        : {"x" : {"object" : {"category" : "Door", "key" : "key"}}}, "terrain"
                        : [ {"rows" : ["x"]} ]));
    const char *path =
        world("", JSON({"file" : "b.json", "at" : [ 4, 0 ]}, {"file" : "a.json", "at" : [ 2, 0 ]},
                       {"file" : "old.json", "at" : [ 9, 5 ]}));
    cr_assert_str_empty(ARPG("check", path).errors);
    cr_assert_gt(after_walking_right(path).x, 6);
}

Test(parts, a_portal_leads_one_way_to_a_point_an_object_or_a_place) {
    file("cave.json", JSON("places"
                           : [ {"text" : "Well", "at" : [ 5, 5 ]} ], "objects"
                           : [
                               {"category" : "Zone", "name" : "hall", "at" : [ 3, 3 ]},
                               {"category" : "Ground", "at" : [ 9, 9 ]}
                           ]));
    const char *const targets[] = {"\"hall\"", "\"well\"", "[7, 8]"};
    const Vec arrivals[] = {{103, 3}, {105, 5}, {7, 8}};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        const char *path = world(
            scratch_format("{\"category\": \"Portal\", \"at\": [2, 0.5], \"to\": %s}", targets[i]),
            "{\"file\": \"cave.json\", \"at\": [100, 0]}");
        assert_lacks(ARPG("check", path).errors, "ortal");
        Run *run = test_run_file(path);
        test_follow(run->world, "0 right\n40\n300 right\n340 left\n380\n", 700);
        cr_assert_lt(vec_distance(test_position(run->world), arrivals[i]), 0.5, "%s: %g",
                     targets[i], test_position(run->world).x); // and not back
        run_free(run);
    }
    assert_contains(
        ARPG("check", world(JSON({"category" : "Portal", "at" : [ 2, 0 ], "to" : "hal"}), ""))
            .errors,
        "world.json:2:53: warning: object 1 (Portal): it leads to \"hal\"");
}

Test(parts, a_pair_of_portals_may_span_parts_and_each_part_may_have_its_own_pair_of_one_name) {
    file("room.json", JSON("objects"
                           : [
                               {"category" : "Portal", "name" : "p", "at" : [ 0, 0 ]},
                               {"category" : "Portal", "name" : "p", "at" : [ 0, 9 ]}
                           ]));
    file("end.json", JSON("objects" : [ {"category" : "Portal", "name" : "p", "at" : [ 1, 1 ]} ]));
    const char *path = world(JSON({"category" : "Portal", "name" : "p", "at" : [ 2, 0.5 ]}),
                             JSON({"file" : "room.json", "at" : [ 20, 0 ]},
                                  {"file" : "room.json", "at" : [ 30, 0 ]},
                                  {"file" : "end.json", "at" : [ 40, 0 ]}));
    assert_at(after_walking_right(path), 41, 1);
}

Test(parts, a_problem_names_the_file_and_the_line_that_it_is_in) {
    file("a/deep.json", "\"legend\": {},\n\"terrain\": [{\"rows\": [\"  ?\"]}]");
    file("a/cave.json", "\"parts\": [{\"file\": \"deep.json\"}], \"titel\": 1");
    file("bad.json", "\"objects\": [}");
    world("{\"category\": \"Dragon\", \"at\": [1, 1]}",
          "{\"file\": \"a/cave.json\"}, {\"fil\": 1}");
    const char *errors = ARPG("check", "world.json").errors;
    assert_contains(errors, "a/deep.json:3:26: terrain 0: \"?\" is not in the legend");
    assert_contains(errors, "a/cave.json:2:44: warning: unknown key \"titel\"");
    assert_contains(errors, "world.json:2:66: object 1 (Dragon)");
    assert_contains(errors, "world.json:3:36: warning: a part needs a \"file\"");
    world("", "{\"file\": \"bad.json\"}");
    assert_contains(ARPG("simulate", "world.json", "--ticks", "1").errors,
                    "bad.json:2:13: bad JSON");
}

Test(parts, a_missing_part_a_circle_and_a_limit_are_clear_errors) {
    world("", "{\"file\": \"gone.json\"}");
    assert_contains(ARPG("check", "world.json").errors,
                    "world.json:3:20: the part \"gone.json\" cannot be read");
    file("gone.json", "\"parts\": [{\"file\": \"./world.json\"}]");
    assert_contains(ARPG("check", "world.json").errors,
                    "gone.json:2:20: the parts go round in a circle");

    // Each names the next ten times, which would be 100,000 parts.
    for (int i = 0; i < 9; i++) {
        const char *one = scratch_format("{\"file\": \"%d.json\"},", i + 1);
        const char *five = scratch_format("%s%s%s%s%s", one, one, one, one, one);
        file(scratch_format("%d.json", i), scratch_format("\"parts\": [%s%s]", five, five));
    }
    assert_contains(ARPG("check", "0.json").errors, "too deep within parts: the limit is 5");
    file("5.json", "\"objects\": []");
    const Finished check = ARPG("check", "0.json");
    assert_contains(check.errors, "too many parts: the limit is 1000");
    cr_assert_str_eq(strchr(check.errors, '\n'), "\n");
}

static void describe(const char *name, const char *title, const char *gem, int cost) {
    file(name, scratch_format(JSON("title"
                                   : "%s", "items"
                                   : {"gem" : {"name" : "%s"}}, "surfaces"
                                   : {"ice" : {"cost" : % d}}, "objects"
                                   : []),
                              title, gem, cost));
}

Test(parts, the_first_description_of_an_item_or_a_surface_holds_and_another_is_warned_of) {
    describe("a.json", "A", "ruby", 1);
    describe("b.json", "B", "ruby", 1);
    const char *path = world("", "{\"file\": \"a.json\"}, {\"file\": \"b.json\"}");
    cr_assert_str_empty(ARPG("check", path).errors);
    describe("b.json", "B", "opal", 2);
    assert_contains(ARPG("check", path).errors, "an earlier file describes \"gem\" in another way");
    assert_contains(ARPG("check", path).errors, "an earlier file describes \"ice\" in another way");
    Run *run = test_run_file(path);
    cr_assert_str_eq(run->level.title, "A");
    cr_assert_str_eq(run->level.flags.items[level_find_flag(&run->level, "gem")].name, "ruby");
    run_free(run);
}

Test(parts, a_save_and_an_import_need_none_of_the_files) {
    const char *cave = file("cave.json", JSON("objects"
                                              : [ {"category" : "Soldier", "at" : [ 3, 0 ]} ]));
    const char *path = world("", "{\"file\": \"cave.json\", \"at\": [2, 0]}");
    const char *played = ARPG("simulate", path, "--ticks", "50").output;
    const char *whole = scratch_write("whole.json", ARPG("import", path).output);
    Run *run = test_run_file(path);
    Buffer save = {0};
    Problems problems = {0};
    save_encode(run, &save);
    unlink(cave);
    unlink(path);
    cr_assert_str_eq(ARPG("simulate", whole, "--ticks", "50").output, played);
    Run *loaded = save_decode("a.save", &save, &problems);
    cr_assert(loaded, "%s", test_problems_text(&problems));
    assert_at(loaded->level.entities.items[1].box.center, 5, 0);
    buffer_free(&save);
    run_free(loaded);
    run_free(run);
}

Test(parts, a_text_that_is_not_read_from_a_file_reads_none) {
    Buffer text = {0};
    Problems problems = {0};
    buffer_add_text(&text, scratch_read(world("", "{\"file\": \"world.json\"}"))->data);
    cr_assert_null(run_from_text("in a save", &text, (Start){0}, 0, 1, &problems));
    assert_contains(test_problems_text(&problems), "has not been joined");
}
