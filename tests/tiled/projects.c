// Whole projects: classes, doors, worlds and pictures.
#include "arpg/level/categories.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <png.h>

SUITE(projects);

#define CASES SOURCE_DIR "/tests/data/tiled/"

// Four tiles by two, of 10 pixels each.
static const char *map(const char *name, const char *body) {
    return scratch_write(name, scratch_format("<map width=\"4\" height=\"2\" tilewidth=\"10\" "
                                              "tileheight=\"10\">\n%s</map>",
                                              body));
}

static const char *layer(const char *attributes, const char *csv) {
    return scratch_format("<layer %s><data encoding=\"csv\">%s</data></layer>", attributes, csv);
}

// The properties are as in "map=cave place=hall", and a ~ stands for a space.
static const char *object(const char *attributes, const char *properties) {
    char words[200];
    snprintf(words, sizeof words, "%s", properties);
    const char *xml = "";
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        for (char *space = strchr(word, '~'); space; space = strchr(space, '~'))
            *space = ' ';
        xml = scratch_format("%s<property name=\"%.*s\" value=\"%s\"/>", xml,
                             (int)strcspn(word, "="), word, strchr(word, '=') + 1);
    }
    return scratch_format(
        "<objectgroup><object %s><properties>%s</properties></object></objectgroup>", attributes,
        xml);
}

static const char *both(const char *first, const char *second) {
    return scratch_format("%s\n%s", first, second);
}

static const char *imported(const char *path) {
    const Finished import = ARPG("import", path);
    cr_assert_eq(import.status, 0, "%s", import.errors);
    return import.output;
}

Test(projects, each_case_gives_its_right_result) {
    static const char *const RESULTS[][2] = {
        {"class-defaults/map.tmx", "[5.5, 5.5], \"health\": 5, \"damage\": 1}"},
        {"big-tile.tmx", "\"........\",\n        \"....##..\",\n        \"....##..\",\n        "
                         "\"........\",\n        \"........\"\n"},
        {"list-property.tmx", "\"give\": [\"key\", \"coin*5\"]"},
        {"point-on-solid-tile.tmx", "\"....#...\""},
        {"empty-override/map.tmx", "{\"category\": \"Soldier\", \"at\": [5.5, 5.5]}"},
        {"walkable-marks-walls.tmx", "\"#......#\""},
        {"entered-from-nowhere.tmx", "\"....#...\""},
        {"soldier-as-tile.tmx", "{\"category\": \"Soldier\", \"at\": [5.5, 5.5]}"},
        {"key-by-reference.tmx", "\"key\": \"brass\""},
        {"start-point.tmx", "{\"category\": \"Link\", \"at\": [6.5, 1.5]}"},
    };
    for (int i = 0; i < COUNT_OF(RESULTS); i++)
        assert_contains(imported(scratch_format(CASES "%s", RESULTS[i][0])), RESULTS[i][1]);
    assert_contains(ARPG("import", CASES "misspelt-property.tmx").errors,
                    "did you mean \"title\"?");
    Run *run = test_run_file(CASES "two-rooms/house.world");
    test_hold(run->world, (Command){.dx = 1}, 600);
    cr_assert_eq(run->world->outcome, OUTCOME_WON);
    run_free(run);
}

#define START "<objectgroup><object type=\"Link\" x=\"5\" y=\"5\"/></objectgroup>"
#define DOOR "x=\"10\" width=\"10\" height=\"10\" "

// Where walking right from the start has led, in the last map's own units.
static const char *arrival(const char *path) {
    Run *run = test_run_file(path);
    test_follow(run->world, "0 right\n15\n", 300);
    const Vec at = vec_sub(test_position(run->world), array_last(&run->level.parts)->origin);
    const int parts = run->level.parts.count;
    run_free(run);
    return scratch_format("%d maps: %g, %g", parts, floor(at.x), floor(at.y));
}

Test(projects, each_usual_way_to_write_a_door_leads_there) {
    static const char *const DOORS[][2] = {
        {"type=\"warp\"", "dest_map=cave dest_x=2 dest_y=1"},
        {"type=\"warp\"", "dest_map=cave.tmx dest_x=25 dest_y=15"},
        {"", "map_name=cave start_x=2 start_y=1"},
        {"type=\"Door\"", "map=./cave.json place=hall"},
        {"", "targetMap=cave targetSpawn=hall"},
        {"type=\"event\"", "act1=transition_teleport~cave.tmx,2,1,0.3"},
        {"type=\"event\"", "act1=teleport~player,cave.tmx,2,1"},
        {"type=\"transition\" name=\"toCave\"", "destX=25 destY=15"},
        {"type=\"Portal\"", "to=cave.tmx"}, // beside the door that leads back
    };
    map("cave.tmx", both(object("name=\"hall\" x=\"25\" y=\"15\"", ""),
                         object("x=\"20\" width=\"10\" height=\"10\"", "map=town")));
    for (int i = 0; i < COUNT_OF(DOORS); i++) {
        const char *door = object(scratch_format(DOOR "%s", DOORS[i][0]), DOORS[i][1]);
        const char *arrived = arrival(map("town.tmx", both(START, door)));
        cr_assert_str_eq(arrived, "2 maps: 2, 1", "%s %s", arrived, DOORS[i][1]);
    }
    assert_lacks(ARPG("import", "town.tmx", "--no-doors").output, "Portal");
}

Test(projects, what_only_mentions_a_map_or_a_level_is_no_door) {
    map("cave.tmx", "");
    assert_lacks(
        imported(map("a.tmx", both(object(DOOR, "act=set_variable~home:cave.tmx~6~7 level=3"),
                                   object("type=\"NPC\"", "dialog=cave")))),
        "Portal");
}

Test(projects, nobody_walks_off_a_map_that_doors_join) {
    map("cave.tmx", "");
    Run *run = test_run_file(map("town.tmx", both(START, object(DOOR, "map=cave"))));
    test_hold(run->world, (Command){.dy = 1}, 500);
    cr_assert_lt(test_position(run->world).y, 2);
    run_free(run);
}

Test(projects, a_door_to_a_missing_or_broken_map_is_spoken_of_and_the_rest_plays) {
    map("bad.tmx", "<layer>");
    const Finished import = ARPG(
        "import", map("town.tmx", both(object(DOOR, "map=gone.tmx"), object(DOOR, "map=bad"))));
    cr_assert_eq(import.status, 0);
    assert_contains(import.errors, "town.tmx:3:14: warning: this door leads nowhere: bad.tmx:2:");
    assert_contains(import.errors,
                    "doors left out: 2, to maps that are not here, such as gone.tmx");
    assert_lacks(import.output, "Portal");
}

Test(projects, a_problem_in_a_map_is_placed_in_that_map) {
    map("cave.tmx", both("", object("type=\"Door\"", "key=gold")));
    map("town.tmx", both(START, object(DOOR, "map=cave")));
    assert_contains(ARPG("check", "town.tmx").errors, "cave.tmx:3:14: warning:");
    scratch_write("all.json",
                  "{\"arpg\": 3, \"objects\": [{\"category\": \"Link\", \"at\": [0, 9]}], "
                  "\"parts\": [{\"file\": \"cave.tmx\", \"at\": [9, 9]}]}");
    assert_contains(ARPG("check", "all.json").errors, "cave.tmx:3:14: warning:");
}

static const char *world_of(const char *pattern) {
    return scratch_write(
        "a.world",
        scratch_format(
            JSON({
                "patterns" :
                    [ {"regexp" : "%s", "multiplierX" : 40, "multiplierY" : 20, "offsetX" : -10} ]
            }),
            pattern));
}

Test(projects, a_world_takes_places_from_a_pattern_and_refuses_what_is_past_its_limits) {
    map("m_1_2.tmx", START);
    map("m_3_0.tmx", "");
    const char *level = imported(world_of("m_(\\\\d+)_(\\\\d+)\\\\.tmx"));
    assert_contains(level, "\"from\": \"m_1_2.tmx\", \"at\": [3, 4]");
    assert_contains(level, "\"from\": \"m_3_0.tmx\", \"at\": [11, 0]");
    assert_contains(ARPG("import", world_of("(a{999}){999}")).errors,
                    "this pattern cannot be read");
    const char *big = "<map width=\"2000\" height=\"2000\" tilewidth=\"1\" tileheight=\"1\"/>";
    scratch_write("m_1_2.tmx", big);
    scratch_write("m_3_0.tmx", big);
    assert_contains(ARPG("import", world_of("m_(.)_(.)")).errors, "too many tiles together");
    assert_contains(
        ARPG("import", scratch_write("a.world", "{\"maps\": [{\"fileName\": \"x.tmx\"}]}")).errors,
        "a.world:1:11: the map");
}

Test(projects, a_walkable_layer_is_read_by_where_the_player_stands) {
    const char *mask = layer("name=\"Walkable\" visible=\"0\"", "1,1,0,0,0,0,0,0");
    assert_contains(imported(map("a.tmx", both(mask, START))), "[\"..##\", \"####\"]");
    const Finished unsettled = ARPG("import", map("a.tmx", mask));
    assert_contains(unsettled.errors,
                    "give --solid 'Walkable' if its tiles are, or --solid '!Walkable'");
    assert_contains(ARPG("import", "a.tmx", "--solid", "!Walkable").output, "[\"..##\", \"####\"]");
    assert_contains(ARPG("import", "a.tmx", "--solid", "Walkable").output, "[\"##..\", \"....\"]");
}

Test(projects, only_what_stops_the_player_is_a_wall) {
    const char *collision = layer("name=\"Collision\"", "1,0,0,0,0,0,0,0");
    const char *const others[] = {
        layer("name=\"Obstacles\"", "0,1,0,0,0,0,0,0"),
        layer("name=\"NPCCollision\"", "0,1,0,0,0,0,0,0"),
        object(DOOR "type=\"npc_blocker\"", ""),
        object(DOOR "type=\"collision\"", "npcOnly=true"),
        object(DOOR "type=\"collision\"", "blocks=monsters"),
    };
    for (int i = 0; i < COUNT_OF(others); i++) {
        const char *level = imported(map("a.tmx", both(collision, others[i])));
        assert_contains(level, "[\"#.");
        assert_lacks(level, "Static");
    }
}

Test(projects, the_sea_is_water_where_it_is_not_solid_too) {
    assert_contains(
        imported(map("a.tmx", both(layer("name=\"Sea\"", "1,1,1,1,1,1,1,1"),
                                   both(layer("name=\"Land\"", "0,0,0,0,1,1,1,1"),
                                        layer("name=\"Collision\"", "1,1,0,0,0,0,0,0"))))),
        "[\"~~''\", \"....\"]");
}

Test(projects, nothing_that_looks_meant_for_us_goes_without_a_word) {
    static const char *const OBJECTS[][3] = {
        {"type=\"Soldier\" visible=\"0\"", "", "this Soldier is hidden, so it is left out"},
        {"type=\"Solider\"", "", "did you mean \"Soldier\"?"},
        {"name=\"Soldier\"", "", "make that its class"},
        {"", "do.win=true", "give it a class such as Zone"},
    };
    for (int i = 0; i < COUNT_OF(OBJECTS); i++) {
        const Finished import = ARPG("import", map("a.tmx", object(OBJECTS[i][0], OBJECTS[i][1])));
        assert_contains(import.errors, OBJECTS[i][2]);
        assert_lacks(import.output, "Soldier");
    }
    assert_contains(imported(map("a.tmx", object("type=\"Zone\" visible=\"0\"", ""))), "Zone");
}

Test(projects, a_capsule_has_round_ends_and_straight_sides) {
    const char *level = imported(map("a.tmx", "<objectgroup name=\"Walls\"><object width=\"40\" "
                                              "height=\"20\"><capsule/></object></objectgroup>"));
    assert_contains(level, "[4, 1], [3.9239, 1.3827]");
    assert_contains(level, "[3, 2], [1, 2]");
}

Test(projects, one_list_of_solid_names_serves_every_map) {
    map("a.tmx", layer("name=\"Stuff\"", "1,0,0,0,0,0,0,0"));
    const Finished import = ARPG("import", "a.tmx", "--solid", "Stuff,Lava");
    assert_contains(import.output, "\"#...\"");
    assert_contains(import.errors, "--solid names \"Lava\"");
    cr_assert_eq(ARPG("import", "a.tmx", "--solid", "Lava").status, 0);
}

Test(projects, a_class_gives_its_defaults_from_above_and_our_own_give_none) {
    scratch_write("game.tiled-project", JSON({
                      "propertyTypes" :
                          [ {"name" : "Rock", "members" : [ {"name" : "solid", "value" : true} ]} ]
                  }));
    assert_contains(imported(map("maps/a.tmx", object(DOOR "type=\"Rock\"", ""))), "Static");
    assert_lacks(imported(map("maps/a.tmx", object(DOOR "type=\"Rock\"", "solid=false"))),
                 "Static");

    const char *objects = "";
    for (const Category *category = CATEGORIES; category->name; category++)
        objects = both(objects, object(scratch_format(DOOR "type=\"%s\"", category->name), ""));
    const Finished bare = ARPG("import", map("maps/a.tmx", objects));
    const char *types = ARPG("schema", "--tiled").output;
    assert_contains(types, "{\"name\": \"speed\", \"type\": \"float\", \"value\": 3.5}");
    scratch_write("game.tiled-project", scratch_format("{\"propertyTypes\": %s}", types));
    const Finished typed = ARPG("import", scratch_path("maps/a.tmx"));
    cr_assert_str_eq(typed.output, bare.output);
    cr_assert_str_eq(typed.errors, bare.errors);
}

Test(projects, a_list_in_json_may_hold_classes) {
    assert_contains(
        imported(scratch_write(
            "a.tmj", JSON({
                "tilewidth" : 1,
                "tileheight" : 1,
                "width" : 1,
                "height" : 1,
                "layers" : [ {
                    "type" : "objectgroup",
                    "objects" : [ {
                        "type" : "Soldier",
                        "properties" : [
                            {
                                "name" : "attacks",
                                "type" : "list",
                                "value" : [ {"type" : "class", "value" : {"style" : "spin"}} ]
                            },
                            {
                                "name" : "when",
                                "type" : "list",
                                "value" : [ {"type" : "string", "value" : "!a"} ]
                            }
                        ]
                    } ]
                } ]
            }))),
        "\"attacks\": [{\"style\": \"spin\"}], \"when\": [\"!a\"]");
}

// Two tiles with a gap between them: a red one with a dark speck, and one that is nearly all clear.
static void write_tiles(void) {
    uint8_t pixels[10][21][4] = {0};
    for (int i = 0; i < 100; i++)
        memcpy(pixels[i / 10][i % 10], i < 20 ? "\0\0\0\377" : "\310\20\20\377", 4);
    memcpy(pixels[0][11], "\0\0\377\377", 4);
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = 21, .height = 10, .format = PNG_FORMAT_RGBA};
    cr_assert(png_image_write_to_file(&image, scratch_path("t.png"), 0, pixels, 0, NULL));
}

Test(projects, the_ground_takes_the_commonest_colour_of_the_tile_that_covers_it) {
    write_tiles();
    const char *path =
        map("a.tmx", both("<tileset firstgid=\"1\" tilewidth=\"10\" tileheight=\"10\" "
                          "spacing=\"1\"><image source=\"t.png\"/></tileset>",
                          both(layer("", "1,1,0,0,0,0,0,0"), layer("", "0,2,2,0,0,0,0,0"))));
    assert_contains(imported(path), "\"palette\": {\"a\": \"#c81010\", \"b\": \"#0000ff\"}");
    assert_contains(imported(path), "[\"aab \", \"    \"]");
    assert_contains(ARPG("render", path, "--color=always", "--start", "3,0").output, "48;2;116;");
    scratch_write("t.png", "GIF89a");
    assert_contains(ARPG("import", path).errors, "t.png\": it is not a PNG");
    assert_lacks(imported(path), "tints");
}

Test(projects, a_tile_and_a_class_can_make_a_door) {
    map("cave.tmx", "");
    cr_assert_str_eq(
        arrival(map(
            "town.tmx",
            both(START
                 "<tileset firstgid=\"1\"><tile id=\"0\"><properties>"
                 "<property name=\"warp\" value=\"cave.tmx,3,1\"/></properties></tile></tileset>",
                 layer("", "0,1,0,0,0,0,0,0")))),
        "2 maps: 3, 1");
    scratch_write("a.tiled-project", JSON({
                      "propertyTypes" :
                          [ {"name" : "Warp", "members" : [ {"name" : "map", "value" : "cave"} ]} ]
                  }));
    cr_assert_str_eq(arrival(map("town.tmx", both(START, object(DOOR "type=\"Warp\"", "x=2 y=0")))),
                     "2 maps: 2, 0");
}

Test(projects, a_default_may_be_a_class_and_an_enum_may_be_a_number) {
    scratch_write(
        "a.tiled-project", JSON({
            "propertyTypes" : [
                {
                    "name" : "Zone",
                    "members" : [
                        {"name" : "do", "type" : "class", "propertyType" : "Effect", "value" : {}}
                    ]
                },
                {
                    "name" : "Effect",
                    "members" : [ {"name" : "win", "type" : "bool", "value" : true} ]
                },
                {"name" : "Look", "type" : "enum", "values" : [ "sign", "shrine" ]}
            ]
        }));
    assert_contains(
        imported(map("a.tmx",
                     "<objectgroup><object type=\"Zone\"><properties><property name=\"look\" "
                     "type=\"int\" propertytype=\"Look\" "
                     "value=\"1\"/></properties></object></objectgroup>")),
        "\"look\": \"shrine\", \"do\": {\"win\": true}");
}

Test(projects, a_floor_is_no_wall_a_sea_is_and_an_enemys_spawn_is_no_start) {
    assert_lacks(imported(map("a.tmx", layer("name=\"House Floor\"", "1,1,1,1,1,1,1,1"))), "wall");
    assert_contains(imported(map("a.tmx", layer("name=\"Ocean\"", "1,1,0,0,0,0,0,0"))), "\"~~..\"");
    assert_contains(
        imported(map("a.tmx", "<objectgroup name=\"Enemies\"><object name=\"spawn\"/></objectgroup>"
                              "<objectgroup><object name=\"spawn\" x=\"30\"/></objectgroup>")),
        "\"Link\", \"at\": [3, 0]");
    assert_contains(ARPG("import", map("a.tmx", "<objectgroup name=\"Walkable\"/>")).errors,
                    "bound nothing");
    assert_contains(
        ARPG("import", map("a.tmx", "<tileset><tile id=\"0\" type=\"Soldeir\"/></tileset>")).errors,
        "did you mean \"Soldier\"?");
}
