// Small maps of our own. CI holds other people's to Tiled itself: see tests/tiled/check-maps.
#include "arpg/physics/physics.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <zlib.h>
#include <zstd.h>

SUITE(tiled);

// Its tiles are 10 pixels square. Tile 2 has the left half as its collision shape.
static const char *tmx(const char *body) {
    return scratch_write(
        "map.tmx",
        scratch_format("<?xml version=\"1.0\"?>\n"
                       "<map orientation=\"orthogonal\" width=\"4\" height=\"2\" tilewidth=\"10\" "
                       "tileheight=\"10\">\n"
                       "<tileset firstgid=\"1\" name=\"set\" tilewidth=\"10\" tileheight=\"10\">\n"
                       "<tile id=\"1\"><objectgroup><object x=\"0\" y=\"0\" width=\"5\" "
                       "height=\"10\"/></objectgroup></tile>\n"
                       "</tileset>\n"
                       "%s</map>",
                       body));
}

static const char *layer(const char *name, const char *csv) {
    return scratch_format(
        "<layer name=\"%s\" width=\"4\" height=\"2\"><data encoding=\"csv\">%s</data></layer>",
        name, csv);
}

static const char *imported(const char *path) {
    const Finished import = ARPG("import", path);
    cr_assert_eq(import.status, 0, "%s", import.errors);
    return import.output;
}

static const char *walls(const char *objects) {
    return imported(
        tmx(scratch_format("<objectgroup name=\"Collisions\">%s</objectgroup>", objects)));
}

// A # for each cell of the map whose middle is in a wall.
static const char *solids_of(const char *level) {
    Run *run = test_run(level);
    char cells[] = "..../....";
    IntArray found = {0};
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 4; x++)
            if (query_box(&run->world->physics, &(Obb){{x + 0.5, y + 0.5}, {0.1, 0.1}, {1, 0}},
                          GROUP_WALL, &found))
                cells[5 * y + x] = '#';
    array_free(&found);
    run_free(run);
    return scratch_format("%s", cells);
}

static void assert_refused(const char *path, const char *cause) {
    const Finished import = ARPG("import", path);
    cr_assert_eq(import.status, 1);
    cr_assert_str_empty(import.output);
    assert_contains(import.errors, cause);
    cr_assert_str_eq(strchr(import.errors, '\n'), "\n", "%s", import.errors);
}

static const char *base64(const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *text = "";
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const unsigned pair =
            (unsigned)bytes[bit / 8] << 8 | (bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0U);
        text = scratch_format("%s%c", text, DIGITS[pair >> (10 - bit % 8) & 63]);
    }
    return scratch_format("%s%.*s", text, (int)(3 - size % 3) % 3, "==");
}

static const char *packed_map(const char *compression, size_t tiles) {
    static uint8_t gids[1 << 20] = {1, 0, 0, 0x80, [28] = 1};
    uint8_t packed[4096];
    size_t size = 4 * tiles;
    if (strcmp(compression, "zstd") == 0) {
        size = ZSTD_compress(packed, sizeof packed, gids, size, 1);
    } else if (*compression) {
        z_stream stream = {.next_in = gids,
                           .avail_in = (uInt)size,
                           .next_out = packed,
                           .avail_out = sizeof packed};
        deflateInit2(&stream, 9, Z_DEFLATED, MAX_WBITS + (compression[0] == 'g' ? 16 : 0), 8,
                     Z_DEFAULT_STRATEGY);
        cr_assert_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
        size = stream.total_out;
        deflateEnd(&stream);
    }
    return tmx(scratch_format("<layer name=\"Solid\" width=\"4\" height=\"2\"><data "
                              "encoding=\"base64\" compression=\"%s\">\n"
                              " %s\n"
                              "</data></layer>",
                              compression, base64(*compression ? packed : gids, size)));
}

static const char *const COMPRESSIONS[] = {"zlib", "gzip", "zstd", ""};

Test(tiled, every_encoding_gives_the_same_level) {
    const char *level = imported(tmx(layer("Solid", "2147483649,0,0,0,\n0,0,0,1")));
    cr_assert_str_eq(solids_of(level), "#.../...#");
    for (int i = 0; i < COUNT_OF(COMPRESSIONS); i++)
        cr_assert_str_eq(imported(packed_map(COMPRESSIONS[i], 8)), level);
    cr_assert_str_eq(imported(tmx("<layer name=\"Solid\" width=\"4\" height=\"2\"><data><tile "
                                  "gid=\"1\"/><tile/><tile/><tile/><tile/><tile/><tile/><tile "
                                  "gid=\"1\"/></data></layer>")),
                     level);
    cr_assert_str_eq(
        imported(scratch_write("map.json", UTF8_MARK
                               "{\"tilewidth\": 10, \"tileheight\": 10, \"width\": 4, \"height\": "
                               "2, \"layers\": [{\"type\": \"tilelayer\", \"name\": \"Solid\", "
                               "\"data\": [2147483649, 0, 0, 0, 0, 0, 0, 1]}]}")),
        level);
}

Test(tiled, data_of_the_wrong_size_gets_one_message) {
    for (int i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        assert_refused(packed_map(COMPRESSIONS[i], *COMPRESSIONS[i] ? 1 << 18 : 9),
                       "map.tmx:6:1: the data of layer \"Solid\" unpacks past its size of 8 tiles");
        assert_refused(packed_map(COMPRESSIONS[i], 7), "it has 7 of 8 tiles");
    }
    assert_refused(tmx(layer("a", "1,x")), "damaged");
}

Test(tiled, what_cannot_be_read_gets_one_message) {
    assert_refused(
        scratch_write("a.tmx",
                      "<map orientation=\"isometric\"><tileset source=\"gone.tsx\"/></map>"),
        "this map is isometric");
    assert_refused(scratch_write("a.ldtk", "{\"__header__\": {}, \"levels\": [{\"objects\": 1}]}"),
                   "LDtk");
    assert_refused(tmx("<tileset firstgid=\"9\" source=\"sets/gone.tsx\"/><tileset firstgid=\"99\" "
                       "source=\"too.tsx\"/>"),
                   "sets/gone.tsx\" is missing");
    assert_refused(tmx("<tileset firstgid=\"9\" source=\"/dev/null\"/>"), "not an ordinary file");
    assert_refused(tmx("<objectgroup><object template=\"map.tmx\"/></objectgroup>"),
                   "is not a template");
    assert_refused(tmx("<layer>"), "map.tmx:6:10: bad XML");
    assert_refused(scratch_write("a.tsx", "<tileset/>"), "not a map");
    assert_refused(EVERY_KIND_LEVEL, "not a map");
    assert_refused(
        scratch_write("a.tmx",
                      "<map tilewidth=\"1\" tileheight=\"1\" width=\"3000\" height=\"3000\"/>"),
        "the limit is 4194304 tiles");
    assert_refused(tmx("<objectgroup name=\"Walls\"><object x=\"1e5\" width=\"5\" "
                       "height=\"5\"/></objectgroup>"),
                   "map.tmx:6:27: object 0 (Static): this makes the world");
}

Test(tiled, no_entity_is_followed_and_an_old_doctype_is_passed_over) {
    static const char MAP[] =
        "<map tilewidth=\"1\" tileheight=\"1\" width=\"1\" height=\"1\"><properties><property "
        "name=\"title\">%s</property></properties></map>";
    scratch_write("secret", "hidden");
    assert_refused(
        scratch_write("a.tmx", scratch_format("<!DOCTYPE map [<!ENTITY e SYSTEM \"secret\">]>%s",
                                              scratch_format(MAP, "&e;"))),
        "entities are not read");
    scratch_write("map.dtd", "<!ENTITY e \"hidden\">");
    assert_contains(
        imported(scratch_write("a.tmx", scratch_format("<!DOCTYPE map SYSTEM \"map.dtd\">%s",
                                                       scratch_format(MAP, "a &amp; b&e;")))),
        "\"title\": \"a & b\"");
}

Test(tiled, the_usual_names_are_solid_and_it_says_which) {
    const char *const solid[] = {"walls_blocking", "Collision", "solidTiles", "Obstacles",
                                 "NotWalkable",    "Walls",     "Trees"};
    const char *const open[] = {"walls_nonblocking", "non-blocking", "no collision", "Wallpaper",
                                "Walkable",          "wall decor",   "Ground"};
    for (int i = 0; i < COUNT_OF(solid); i++) {
        cr_assert_str_eq(solids_of(imported(tmx(layer(open[i], "1,0,0,0,0,0,0,0")))), "..../....",
                         "%s", open[i]);
        cr_assert_str_eq(solids_of(imported(tmx(layer(solid[i], "1,0,0,0,0,0,0,0")))), "#.../....",
                         "%s", solid[i]);
        assert_contains(ARPG("import", "map.tmx").errors,
                        scratch_format("solid: layer \"%s\", 1 tile", solid[i]));
    }
}

Test(tiled, a_hidden_layer_of_collisions_overrules_the_pictures_and_takes_their_looks) {
    const char *level = imported(tmx(scratch_format(
        "%s%s<group visible=\"0\" name=\"Collision\">%s</group>", layer("Sand", "1,1,1,1,1,1,1,1"),
        layer("Trees", "1,1,0,0,0,0,0,0"), layer("x", "0,1,1,0,0,0,0,0"))));
    assert_contains(level, "\",T#,\"");
}

Test(tiled, classes_and_properties_are_solid_too) {
    cr_assert_str_eq(
        solids_of(imported(tmx(scratch_format(
            "<tileset firstgid=\"5\"><tile id=\"0\"><properties><property name=\"collides\" "
            "value=\"true\"/></properties></tile><tile id=\"1\"><properties><property "
            "name=\"collides\" value=\"false\"/></properties></tile><tile "
            "id=\"2\"><properties><property name=\"walkable\" "
            "value=\"false\"/></properties></tile></tileset>%s<objectgroup><object "
            "type=\"collision\" y=\"10\" width=\"10\" height=\"10\"/><object class=\"collision\" "
            "x=\"10\" y=\"10\" width=\"10\" height=\"10\"/><object type=\"door_mat\" x=\"20\" "
            "y=\"10\" width=\"10\" height=\"10\"/></objectgroup>",
            layer("World", "5,6,7,0,0,0,0,0"))))),
        "#.#./##..");
}

Test(tiled, the_player_walks_under_a_layer_that_is_above_the_player) {
    cr_assert_str_eq(solids_of(imported(tmx(layer("Above Player", "2,0,0,0,0,0,0,0")))),
                     "..../....");
    assert_contains(ARPG("import", "map.tmx").errors, "nothing is solid");
}

static const char *with_property(const char *name, const char *value) {
    return tmx(
        scratch_format("<tileset firstgid=\"5\"><tile id=\"0\"><properties><property name=\"%s\" "
                       "value=\"%s\"/></properties></tile></tileset>%s",
                       name, value, layer("a", "5,1,0,0,0,0,0,0")));
}

Test(tiled, a_property_is_read_by_its_sense) {
    const char *const solid[][2] = {{"blocked", ""},
                                    {"walkable", "false"},
                                    {"canWalk", "0"},
                                    {"notWalkable", "true"},
                                    {"type", "wall"}};
    const char *const open[][2] = {{"walkable", ""},        {"blocksLight", "true"},
                                   {"wallColor", "red"},    {"noCollision", "true"},
                                   {"no_collide", "false"}, {"type", "grass"},
                                   {"noShadow", "false"}};
    for (int i = 0; i < COUNT_OF(solid); i++) {
        const char *path = with_property(solid[i][0], solid[i][1]);
        const char *name = solid[i][strcmp(solid[i][0], "type") == 0];
        cr_assert_str_eq(solids_of(imported(path)), "#.../....", "%s", name);
        cr_assert_str_eq(solids_of(ARPG("import", path, "--solid", name).output), "#.../....", "%s",
                         name);
    }
    for (int i = 0; i < COUNT_OF(open); i++)
        cr_assert_str_eq(solids_of(imported(with_property(open[i][0], open[i][1]))), "..../....",
                         "%s", open[i][0]);
}

Test(tiled, land_covers_a_layer_of_water) {
    const Finished import =
        ARPG("import", tmx(scratch_format("%s%s", layer("Water", "1,1,1,1,1,1,1,1"),
                                          layer("Ground", "0,1,1,0,0,0,0,0"))));
    cr_assert_str_eq(solids_of(import.output), "#..#/####");
    assert_contains(import.errors, "6 tiles");
}

Test(tiled, walls_are_passed_over_for_a_layer_of_collisions_but_not_for_a_pond) {
    const char *drawn = layer("Walls", "1,0,0,0,0,0,0,0");
    assert_contains(
        ARPG("import", tmx(scratch_format("%s%s", drawn, layer("Collision", "0,0,0,0,0,0,0,0"))))
            .errors,
        "not solid: layer \"Walls\"");
    cr_assert_str_eq(
        solids_of(imported(tmx(scratch_format("%s<objectgroup name=\"Water\"><object y=\"10\" "
                                              "width=\"10\" height=\"10\"/></objectgroup>",
                                              drawn)))),
        "#.../#...");
}

Test(tiled, a_marker_among_the_obstacles_is_no_wall) {
    cr_assert_str_eq(solids_of(walls("<object name=\"player\" width=\"10\" height=\"10\"/><object "
                                     "name=\"oak\" x=\"10\" width=\"10\" height=\"10\"/>")),
                     ".#../....");
}

Test(tiled, a_tileset_that_is_built_into_tiled_is_not_missing) {
    assert_contains(imported(tmx("<tileset firstgid=\"9\" source=\":/automap-tiles.tsx\"/>")),
                    "Link");
}

Test(tiled, broken_json_in_a_property_is_not_taken_for_words) {
    assert_contains(
        ARPG("import",
             tmx("<objectgroup><object type=\"NPC\"><properties><property name=\"dialog\" "
                 "value=\"[{&quot;text&quot;: 1]\"/></properties></object></objectgroup>"))
            .errors,
        "\"dialog\" is left out");
}

Test(tiled, solid_names_them_instead) {
    const char *path = tmx(scratch_format(
        "%s%s<objectgroup><object type=\"crate\" y=\"10\" width=\"10\" height=\"10\"/><object "
        "x=\"30\" y=\"10\" width=\"10\" height=\"10\"><properties><property name=\"hard\" "
        "value=\"true\"/></properties></object></objectgroup>",
        layer("Collision", "1,0,0,0,0,0,0,0"), layer("My stuff", "0,1,0,0,0,0,0,0")));
    cr_assert_str_eq(solids_of(ARPG("import", path, "--solid", "my stuff,crate, hard").output),
                     ".#../#..#");
    const Finished wrong = ARPG("import", path, "--solid", "Colision");
    cr_assert_eq(wrong.status, 1);
    assert_contains(wrong.errors, "did you mean \"Collision\"?");
}

Test(tiled, a_tiles_shape_flips_with_it) {
    const char *level = imported(tmx(layer("a", "2,2147483650,536870914,1610612738,0,0,0,0")));
    assert_contains(level, "{\"x\": 0, \"y\": 0, \"width\": 0.5, \"height\": 1}");
    assert_contains(level, "{\"x\": 1.5, \"y\": 0, \"width\": 0.5, \"height\": 1}");
    assert_contains(level, "{\"x\": 2, \"y\": 0, \"width\": 1, \"height\": 0.5}");
    assert_contains(level, "{\"x\": 3, \"y\": 0.5, \"width\": 1, \"height\": 0.5}");
}

Test(tiled, objects_turn_clockwise_about_their_corner) {
    assert_contains(walls("<object x=\"20\" y=\"0\" width=\"20\" height=\"10\" rotation=\"90\"/>"),
                    "\"rect\": {\"x\": 1, \"y\": 0, \"width\": 1, \"height\": 2}");
    assert_contains(walls("<object width=\"20\" height=\"10\" rotation=\"30\"/>"),
                    "{\"cx\": 0.616, \"cy\": 0.933, \"width\": 2, \"height\": 1, \"angle\": -30}");
    assert_contains(walls("<object gid=\"1\" x=\"10\" y=\"20\" width=\"20\" height=\"10\"/>"),
                    "{\"x\": 1, \"y\": 1, \"width\": 2, \"height\": 1}");
    assert_contains(
        walls("<object gid=\"2147483650\" x=\"10\" y=\"20\" width=\"40\" height=\"10\"/>"),
        "{\"x\": 3, \"y\": 1, \"width\": 2, \"height\": 1}");
    assert_contains(walls("<object x=\"10\" y=\"10\" rotation=\"90\"><polyline points=\"0,0 10,0 "
                          "10,10\"/></object>"),
                    "[[1, 1], [1, 2], [0, 2]]");
    assert_contains(walls("<object x=\"10\" y=\"0\"><polygon points=\"0,0 0,10 10,0\"/></object>"),
                    "[[2, 0], [1, 1], [1, 0], [2, 0]]");
    assert_contains(walls("<object width=\"20\" height=\"10\"><ellipse/></object>"), "[1, 1]");
}

Test(tiled, groups_hand_down_their_offsets_and_chunks_may_be_negative) {
    assert_contains(
        imported(tmx(scratch_format("<group offsetx=\"10\"><group offsety=\"5\">%s</group></group>",
                                    layer("Solid", "1,0,0,0,0,0,0,0")))),
        "{\"x\": 1, \"y\": 0.5, \"width\": 1, \"height\": 1}");
    const char *level = imported(scratch_write(
        "a.tmx",
        "<map infinite=\"1\" width=\"9\" height=\"9\" tilewidth=\"8\" tileheight=\"8\"><layer "
        "name=\"Solid\" width=\"9\" height=\"9\"><data encoding=\"csv\"><chunk x=\"-2\" y=\"-1\" "
        "width=\"2\" height=\"1\">1,0</chunk><chunk x=\"2\" y=\"1\" width=\"2\" "
        "height=\"1\">0,1</chunk></data></layer></map>"));
    assert_contains(level, "\"at\": [-2, -1]");
    cr_assert_str_eq(solids_of(level), "..../...#");
}

Test(tiled, an_object_of_a_category_takes_its_templates_properties_under_its_own) {
    scratch_write(
        "sets/men.tsj",
        "{\"type\": \"tileset\", \"tilewidth\": 10, \"tileheight\": 10, \"tiles\": [{\"id\": 3, "
        "\"type\": \"Soldier\", \"properties\": [{\"name\": \"sight\", \"value\": 4}]}]}");
    scratch_write("sets/guard.tx",
                  "<template><tileset firstgid=\"1\" source=\"men.tsj\"/><object name=\"guard\" "
                  "gid=\"4\"><properties><property name=\"health\" value=\"2\"/><property "
                  "name=\"color\" value=\"#ff00ff00\"/></properties></object></template>");
    const Finished import = ARPG(
        "import",
        tmx("<objectgroup><object template=\"sets/guard.tx\" x=\"20\" "
            "y=\"10\"><properties><property name=\"health\" value=\"5\"/><property "
            "name=\"do.give\" value=\"key, coin*2\"/><property name=\"attacks\" "
            "value='[{\"style\": \"spin\"}]'/><property name=\"wounded\" "
            "type=\"class\"><properties><property name=\"say\" "
            "value=\"Ow\"/></properties></property><property name=\"sped\" value=\"1\"/><property "
            "name=\"wake\" value=\"far\"/></properties></object><object class=\"link\" x=\"5\" "
            "y=\"5\"><point/></object></objectgroup>"));
    assert_contains(
        import.output,
        "{\"category\": \"Soldier\", \"name\": \"guard\", \"at\": [2.5, 0.5], \"health\": 5, "
        "\"do\": {\"give\": [\"key\", \"coin*2\"]}, \"attacks\": [{\"style\": \"spin\"}], "
        "\"wounded\": {\"say\": \"Ow\"}, \"color\": \"#00ff00\", \"sight\": 4}");
    assert_contains(import.output, "{\"category\": \"Link\", \"at\": [0.5, 0.5]}");
    assert_contains(import.errors, "did you mean \"speed\"?");
    assert_contains(import.errors, "\"wake\" is left out, since it must be a number");
}

Test(tiled, without_a_link_the_player_starts_in_the_largest_open_area) {
    assert_contains(imported(tmx(layer("Solid", "0,1,0,0,0,1,1,0"))),
                    "\"Link\", \"at\": [3.5, 1.5]");
    assert_contains(imported(tmx(layer("Solid", "1,1,1,1,1,1,1,1"))), "Link");
}

Test(tiled, a_level_with_one_of_a_maps_keys_is_still_a_level) {
    const Finished check =
        ARPG("check", scratch_write("a.json", "{\"tilewidth\": 8, \"objects\": [{\"category\": "
                                              "\"Link\", \"rect\": {\"x\": 1, \"y\": 1}}]}"));
    cr_assert_eq(check.status, 0);
    assert_contains(check.errors, "unknown key \"tilewidth\"");
}
