// libarpg through its header, held to what the game does.
#include "arpg.h"
#include "arpg/io/recording.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <inttypes.h>
#include <locale.h>

SUITE(library);

// A room with a wall down its middle, which has a doorway of one unit at y = 8 to 9.
static const char ROOM[] = JSON({
    "arpg" : 2,
    "scene" : {"rect" : {"x" : 0, "y" : 0, "width" : 20, "height" : 12}},
    "objects" : [
        {"category" : "Link", "at" : [ 2.5, 2.5 ], "health" : 6}, {
            "category" : "Static",
            "name" : "north",
            "rect" : {"x" : 10, "y" : -20, "width" : 1, "height" : 28}
        },
        {"category" : "Static", "rect" : {"x" : 10, "y" : 9, "width" : 1, "height" : 30}},
        {"category" : "Static", "rect" : {"x" : 14, "y" : 6, "width" : 3, "height" : 3}}
    ]
});

static arpg_world *load(const char *text) {
    char *messages = NULL;
    arpg_world *world = arpg_load_text("room.json", text, strlen(text), NULL, &messages);
    cr_assert(world && !messages, "%s", messages);
    return world;
}

static const char *refusal(const arpg_world *world, char **messages) {
    cr_assert_null(world);
    const char *text = scratch_format("%s", *messages);
    free(*messages);
    return text;
}

static arpg_vec player_at(const arpg_world *world) {
    return arpg_get_body(world, arpg_get_player(world)).center;
}

static void hold(arpg_world *world, arpg_command command, int ticks) {
    while (ticks--)
        arpg_step(world, command);
}

static void follow(arpg_world *world, const char *path, int64_t last_tick) {
    Recording recording = recording_empty();
    Problems problems = {0};
    cr_assert(recording_read_file(&recording, path, &problems));
    while (arpg_get_tick(world) < last_tick && arpg_get_outcome(world) != ARPG_WON) {
        const Command asked = input_log_at(&recording.inputs, arpg_get_tick(world)).of[0];
        const unsigned presses = asked.attack * ARPG_ATTACK | asked.interact * ARPG_INTERACT |
                                 asked.dash * ARPG_DASH | asked.bow * ARPG_BOW |
                                 asked.bomb * ARPG_BOMB | asked.retry * ARPG_RETRY |
                                 (asked.aim.is_given ? ARPG_AIM(asked.aim.degrees) : 0);
        arpg_step(world,
                  (arpg_command){asked.dx, asked.dy, presses, asked.choices, asked.choice_count});
    }
    recording_free(&recording);
}

static const char *hash_text(const arpg_world *world) {
    return scratch_format("\"hash\":\"%016" PRIx64 "\"", arpg_hash(world));
}

Test(library, wins_the_quest_by_its_walkthrough) {
    arpg_world *world = arpg_load_file("builtin:quest", NULL, NULL);
    cr_assert_eq(arpg_get_outcome(world), ARPG_PLAYING);
    follow(world, SOURCE_DIR "/tests/data/quest-walkthrough.inputs", 200000);
    cr_assert_eq(arpg_get_outcome(world), ARPG_WON);
    arpg_free(world);
}

Test(library, each_option_and_press_does_what_it_does_in_simulate) {
    const char *inputs =
        scratch_write("inputs", "0 right dash\n20 down bow\n60 bomb\n90 left attack\n");
    const char *level = scratch_write("armed.json", JSON({
                                          "arpg" : 2,
                                          "objects" : [
                                              {
                                                  "category" : "Link",
                                                  "at" : [ 2, 2 ],
                                                  "health" : 6,
                                                  "arrows" : "arrow",
                                                  "bombs" : "bomb"
                                              },
                                              {"category" : "Soldier", "at" : [ 12, 9 ]}
                                          ]
                                      }));
    const arpg_options options = {
        .tick_rate = 50, .difficulty = ARPG_HARD, .has_seed = true, .start = {5, 6}};
    arpg_world *world = arpg_load_file(level, &options, NULL);
    follow(world, inputs, 300);
    cr_assert_eq(arpg_get_tick_rate(world), 50);
    assert_contains(ARPG("simulate", level, "--inputs", inputs, "--ticks", "300", "--tick-rate",
                         "50", "--difficulty", "hard", "--seed", "0", "--start", "5,6")
                        .output,
                    hash_text(world));
    arpg_free(world);
}

Test(library, a_seed_picks_the_dungeon) {
    arpg_world *world = arpg_load_file("builtin:dungeon", &(arpg_options){.seed = 7}, NULL);
    assert_contains(ARPG("simulate", "builtin:dungeon", "--seed", "7", "--ticks", "0").output,
                    hash_text(world));
    arpg_free(world);
}

Test(library, a_save_goes_on_as_its_world_does_here_and_in_the_game) {
    arpg_world *world = arpg_load_file(EVERY_KIND_LEVEL, NULL, NULL);
    follow(world, EVERY_KIND_INPUTS, 250);
    size_t size = 0;
    char *bytes = arpg_save(world, &size);
    arpg_world *copy = arpg_restore(bytes, size, NULL);
    cr_assert_eq(arpg_get_tick(copy), 250);
    follow(world, EVERY_KIND_INPUTS, 600);
    cr_assert_neq(arpg_hash(copy), arpg_hash(world));
    follow(copy, EVERY_KIND_INPUTS, 600);
    cr_assert_eq(arpg_hash(copy), arpg_hash(world));
    assert_contains(
        ARPG("simulate", EVERY_KIND_LEVEL, "--inputs", EVERY_KIND_INPUTS, "--ticks", "600").output,
        hash_text(copy));

    char *messages = NULL;
    assert_contains(refusal(arpg_restore(bytes, size - 1, &messages), &messages), "damaged");
    assert_contains(refusal(arpg_restore(NULL, 0, &messages), &messages), "no save at all");
    assert_contains(refusal(arpg_restore(bytes, SIZE_MAX, &messages), &messages), "too big");
    free(bytes);
    arpg_free(copy);
    arpg_free(world);
}

Test(library, errors_and_warnings_are_those_of_the_game) {
    static const char TYPO[] = "{\"objects\": [\n{\"category\": \"Lnik\", \"at\": [1, 1]}]}";
    const char *path = scratch_write("typo.json", TYPO);
    const char *expected = ARPG("simulate", path, "--ticks", "1").errors;
    assert_contains(expected, "typo.json:2:");
    char *messages = NULL;
    cr_assert_str_eq(refusal(arpg_load_file(path, NULL, &messages), &messages), expected);
    cr_assert_str_eq(refusal(arpg_load_text(path, TYPO, strlen(TYPO), NULL, &messages), &messages),
                     expected);
    assert_contains(refusal(arpg_load_file("absent.json", NULL, &messages), &messages),
                    "cannot open it");
    assert_contains(refusal(arpg_load_text("none", NULL, 0, NULL, &messages), &messages),
                    "ends too soon");
    assert_contains(refusal(arpg_load_text("big", "", SIZE_MAX, NULL, &messages), &messages),
                    "64 MiB");
    assert_contains(
        refusal(arpg_load_text("builtin:quest", ROOM, strlen(ROOM), NULL, &messages), &messages),
        "such a name");
}

Test(library, options_out_of_range_are_named) {
    const struct {
        arpg_options options;
        const char *cause;
    } cases[] = {{{.tick_rate = 19}, "tick_rate is 19"},
                 {{.tick_rate = 1001}, "tick_rate is 1001"},
                 {{.difficulty = ARPG_HARD + 1}, "difficulty is 3"},
                 {{.has_start = true, .start = {NAN, 0}}, "start must be"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *messages = NULL;
        assert_contains(
            refusal(arpg_load_file("builtin:quest", &cases[i].options, &messages), &messages),
            cases[i].cause);
    }
}

Test(library, text_is_read_as_a_file_is) {
    const char *const paths[] = {
        scratch_write(
            "map.tmx",
            "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
            "<layer name='ground' width='2' height='1'><data "
            "encoding='csv'>0,0</data></layer></map>"),
        scratch_write("marked.json", scratch_format("\xef\xbb\xbf%s", ROOM))};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const Buffer *text = scratch_read(paths[i]);
        arpg_world *from_file = arpg_load_file(paths[i], NULL, NULL);
        arpg_world *from_text = arpg_load_text(paths[i], text->data, text->size, NULL, NULL);
        cr_assert(from_file && from_text, "%s", paths[i]);
        cr_assert_eq(arpg_hash(from_file), arpg_hash(from_text));
        arpg_free(from_file);
        arpg_free(from_text);
    }
}

Test(library, the_callers_locale_is_neither_used_nor_changed) {
    static const char HEART[] = "{\"arpg\": 2, \"objects\": [{\"category\": \"Link\", \"at\": "
                                "[2.5, 2], \"glyph\": \"♥\"}]}";
    setlocale(LC_ALL, "C");
    arpg_world *plain = load(HEART);
    cr_assert_eq(MB_CUR_MAX, 1);
    const uint64_t hash = arpg_hash(plain);
    arpg_free(plain);
    // Its decimal point takes two bytes.
    if (!setlocale(LC_ALL, "ps_AF.UTF-8"))
        cr_skip_test("there is no locale ps_AF.UTF-8");
    arpg_world *other = load(HEART);
    cr_assert_eq(arpg_hash(other), hash);
    cr_assert_str_neq(localeconv()->decimal_point, ".");
    arpg_free(other);
}

Test(library, bodies_and_contacts) {
    arpg_world *world = load(ROOM);
    const int player = arpg_get_player(world);
    cr_assert_eq(arpg_get_contacts(world, player, NULL, 0), 0);
    hold(world, (arpg_command){.dx = 1000}, 300);

    arpg_contact contact;
    cr_assert_eq(arpg_get_contacts(world, player, NULL, 0), 1);
    cr_assert_eq(arpg_get_contacts(world, player, &contact, 1), 1);
    cr_assert(contact.axis.x == 1 && contact.axis.y == 0 && contact.depth > 0);
    const arpg_body wall = arpg_get_body(world, contact.other), link = arpg_get_body(world, player);
    cr_assert_str_eq(wall.kind, "static");
    cr_assert_str_eq(wall.name, "north");
    cr_assert(wall.id == 1 && wall.present && wall.health == 0 && wall.axis.x == 1);
    cr_assert(wall.center.x == 10.5 && wall.half.y == 14);
    cr_assert_eq(link.health, 6);
    cr_assert_float_eq(link.center.x + link.half.x, 10, 1e-6);

    const int none[] = {-1, arpg_count_bodies(world)};
    for (int i = 0; i < COUNT_OF(none); i++) {
        cr_assert_eq(arpg_get_body(world, none[i]).id, -1);
        cr_assert_eq(arpg_get_contacts(world, none[i], &contact, 1), -1);
        cr_assert_eq(arpg_find_path(world, none[i], link.center, NULL, 0, NULL), -1);
    }
    arpg_free(world);
}

static int toward(double gap) {
    return (gap > 0.08) - (gap < -0.08);
}

Test(library, the_player_can_walk_a_path_through_a_doorway_of_one_unit) {
    arpg_world *world = load(ROOM);
    const uint64_t before = arpg_hash(world);
    arpg_vec points[100];
    bool arrives = false;
    const int count = arpg_find_path(world, arpg_get_player(world), (arpg_vec){18, 2}, points,
                                     COUNT_OF(points), &arrives);
    cr_assert(arrives && count < COUNT_OF(points));
    cr_assert_eq(arpg_hash(world), before);
    for (int i = 0; i < count && arpg_get_tick(world) < 2000;) {
        const arpg_command command = {.dx = toward(points[i].x - player_at(world).x),
                                      .dy = toward(points[i].y - player_at(world).y)};
        arpg_step(world, command);
        i += !command.dx && !command.dy;
    }
    cr_assert_float_eq(player_at(world).x, 18, 0.25);
    cr_assert_float_eq(player_at(world).y, 2, 0.25);
    cr_assert_eq(arpg_find_path(world, arpg_get_player(world), player_at(world), NULL, 0, &arrives),
                 0);
    cr_assert(arrives);
    arpg_free(world);
}

Test(library, a_path_that_cannot_arrive_ends_as_near_as_it_can) {
    arpg_world *world = load(ROOM);
    const int player = arpg_get_player(world);
    arpg_vec points[100];
    bool arrives = true;
    const int count =
        arpg_find_path(world, player, (arpg_vec){14.5, 7.5}, points, COUNT_OF(points), &arrives);
    cr_assert(!arrives && points[count - 1].x == 13.5 && points[count - 1].y == 7.5);

    arpg_vec first[2] = {{0, 0}, {-1, -1}};
    cr_assert_eq(arpg_find_path(world, player, (arpg_vec){14.5, 7.5}, first, 1, NULL), count);
    cr_assert(first[0].x == points[0].x && first[1].x == -1);
    cr_assert_gt(arpg_find_path(world, player, (arpg_vec){INFINITY, 0}, NULL, 0, &arrives), 0);
    cr_assert_eq(arpg_find_path(world, player, (arpg_vec){NAN, 0}, NULL, 0, &arrives), 0);
    cr_assert(!arrives);
    arpg_free(world);
}
