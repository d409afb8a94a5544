// What a program is told of a world, through the library.
#include "arpg.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

static arpg_world *world;

static void free_world(void) {
    arpg_free(world);
}

SUITE_WITH(observer, .fini = free_world);

// The player is in the west room. The doorway to the east one is at the top.
static void open_rooms(const char *objects) {
    const char *text = scratch_format(
        "{\"arpg\": 3, \"fog\": true, \"legend\": {\".\": \"floor\", \"#\": {\"wall\": \"wall\"},"
        "\"~\": {\"wall\": \"water\", \"low\": true}},"
        "\"items\": {\"coin\": {\"counter\": true, \"points\": 2}},"
        "\"goals\": [{\"text\": \"Go east\", \"at\": [15.5, 5.5]}],"
        "\"terrain\": [{\"rows\": [\"###################\", \"#.................#\","
        "\"#........#........#\", \"#........#........#\", \"#........#........#\","
        "\"#........#........#\", \"#~.......#........#\", \"###################\"]}],"
        "\"objects\": [{\"category\": \"Link\", \"at\": [5.5, 5.5], \"health\": 9}, %s]}",
        objects);
    world = arpg_load_text("rooms.json", text, strlen(text), NULL, NULL);
    cr_assert_not_null(world);
}

static const arpg_observation *look(void) {
    return arpg_observe(world, false);
}

static const arpg_sighting *find(const arpg_observation *seen, const char *title) {
    for (int i = 0; i < seen->sighting_count; i++)
        if (strcmp(seen->sightings[i].title, title) == 0)
            return &seen->sightings[i];
    return NULL;
}

static char tile(const arpg_observation *seen, int x, int y) {
    return seen->ground.tiles[(y - seen->ground.y) * seen->ground.width + x - seen->ground.x];
}

static void walk(int dx, int dy, int ticks) {
    arpg_act(world, (arpg_command){.dx = dx, .dy = dy}, ticks);
}

static const char BEHIND_THE_WALL[] =
    JSON({
        "category" : "Soldier",
        "at" : [ 14.5, 5.5 ],
        "title" : "sleeper",
        "name" : "s",
        "sleeper" : true,
        "wake" : 0
    },
         {"category" : "Item", "at" : [ 16.5, 4.5 ], "item" : "coin", "title" : "coin"},
         {"category" : "Zone", "at" : [ 3.5, 3.5 ], "title" : "trap", "do" : {"give" : "sprung"}});

Test(observer, fog_hides_bodies_ground_and_the_place_of_the_goal) {
    open_rooms(BEHIND_THE_WALL);
    const arpg_observation *seen = look();
    cr_assert_eq(seen->sighting_count, 0);
    cr_assert(tile(seen, 5, 5) == '.' && tile(seen, 9, 5) == '#' && tile(seen, 1, 6) == '~' &&
              tile(seen, 10, 5) == ' ' && tile(seen, 18, 5) == ' ');
    cr_assert(!seen->goal.is_seen && seen->goal.at.x == 0 && seen->goal.compass.x == 1);
    cr_assert_str_eq(seen->goal.text, "Go east");
}

Test(observer, the_whole_world_hides_nothing) {
    open_rooms(BEHIND_THE_WALL);
    look();
    const arpg_observation *seen = arpg_observe(world, true);
    cr_assert(find(seen, "coin") && find(seen, "trap") && tile(seen, 10, 5) == '.' &&
              seen->goal.at.x == 15.5);
    cr_assert_str_eq(find(seen, "sleeper")->name, "s");
    cr_assert_eq(tile(look(), 10, 5), ' ');
}

Test(observer, ground_and_items_are_remembered_and_enemies_are_not) {
    open_rooms(BEHIND_THE_WALL);
    walk(0, -1, 110);
    walk(1, 0, 150);
    const arpg_sighting *sleeper = find(look(), "sleeper");
    cr_assert(sleeper && sleeper->state == ARPG_STATE_ASLEEP && !*sleeper->name);
    walk(-1, 0, 150);
    walk(0, 1, 110);
    const arpg_observation *seen = look();
    cr_assert(!find(seen, "sleeper") && find(seen, "coin") && tile(seen, 14, 5) == '.' &&
              seen->goal.is_seen);
}

Test(observer, in_the_dark_an_enemy_is_only_a_pair_of_eyes) {
    open_rooms(
        JSON({"category" : "Dark", "rect" : {"x" : 0, "y" : 0, "width" : 19, "height" : 8}}, {
            "category" : "Soldier",
            "at" : [ 1.5, 1.5 ],
            "health" : 5,
            "armor" : true,
            "sleeper" : true,
            "wake" : 0
        }));
    const arpg_sighting *eyes = find(look(), "eyes");
    cr_assert(eyes && eyes->is == ARPG_IS_UNLIT && !eyes->health && eyes->at.x == 1.5);
    cr_assert_eq(tile(look(), 1, 1), ' ');
}

Test(observer, a_threat_says_where_and_when_the_blow_lands) {
    open_rooms(JSON({
        "category" : "Soldier",
        "at" : [ 3.5, 5.5 ],
        "title" : "knight",
        "health" : 4,
        "armor" : true,
        "attacks" : [ {"style" : "spin", "range" : 2.5, "windup" : 1} ]
    }));
    for (int ticks = 0; !look()->threat_count; ticks++) {
        cr_assert_lt(ticks, 100);
        walk(0, 0, 1);
    }
    const arpg_threat threat = look()->threats[0];
    const arpg_sighting knight = *find(look(), "knight");
    cr_assert(knight.state == ARPG_STATE_WINDING_UP && knight.attack == ARPG_ATTACK_SPIN &&
              knight.health == 4 && knight.is == (ARPG_IS_ARMORED | ARPG_IS_GUARDED) &&
              threat.body == knight.body);
    cr_assert_float_eq(threat.start, 1, 0.02);
    arpg_world *coward = arpg_clone(world);
    walk(0, 0, 95);
    cr_assert(look()->self.health == 9 && !look()->event_count);
    walk(0, 0, 10);
    cr_assert(look()->self.health == 8 && strcmp(look()->events[0].kind, "hurt") == 0);
    walk(0, 0, 1);
    cr_assert_eq(look()->event_count, 0);
    arpg_act(coward, (arpg_command){.dx = 1}, 130);
    const arpg_observation *seen = arpg_observe(coward, false);
    cr_assert(seen->self.at.x - threat.at.x > threat.radius && seen->self.health == 9 &&
              find(seen, "knight")->is & ARPG_IS_OPEN);
    arpg_free(coward);
}

Test(observer, a_dialog_stops_time_until_it_is_answered) {
    open_rooms(JSON({
        "category" : "NPC",
        "at" : [ 5.5, 6.5 ],
        "dialog" : [
            {"text" : "Well?", "options" : [ {"text" : "No"}, {"text" : "Alms", "goto" : "alms"} ]},
            {"id" : "alms", "text" : "Here.", "do" : {"give" : "coin*3"}}
        ]
    }));
    cr_assert_neq(look()->self.listener, ARPG_NOBODY);
    arpg_act(world, (arpg_command){.presses = ARPG_INTERACT}, 10);
    cr_assert(look()->tick == 0 && look()->dialog.option_count == 2);
    cr_assert_str_eq(look()->dialog.options[1].text, "Alms");
    arpg_act(world, (arpg_command){.choices = (const uint8_t[]){2}, .choice_count = 1}, 10);
    cr_assert_str_eq(look()->dialog.text, "Here.");
    walk(1, 0, 99);
    const arpg_observation *seen = look();
    cr_assert(seen->tick == 10 && !seen->dialog.text && seen->score == 6 &&
              seen->items[0].count == 3 && seen->self.at.x < 5.51);
}

Test(observer, a_frame_is_the_screen_with_its_fog) {
    open_rooms(BEHIND_THE_WALL);
    char *frame = arpg_draw(world, 80, 24);
    cr_assert(strchr(frame, '@') && strstr(frame, "Go east") && strstr(frame, "♥") &&
                  !strchr(frame, 'S'),
              "%s", frame);
    free(frame);
    cr_assert_null(arpg_draw(world, 39, 24));
}

Test(observer, shows_hazards_and_the_weapon) {
    const char *text = JSON({
        "arpg" : 3,
        "surfaces" : {"coals" : {"look" : "fire", "hurts" : 1}},
        "items" : {
            "spear" : {
                "weapon" : {"style" : "thrust", "special" : "rush"},
                "trigger" : {"on" : "special", "rush" : true}
            }
        },
        "legend" :
            {"." : "floor", "&" : {"surface" : "coals"}, "0" : {"wall" : "pit", "deep" : true}},
        "terrain" : [ {"rows" : [ "..&&..0.....", "............" ]} ],
        "objects" : [
            {"category" : "Link", "at" : [ 0.5, 1.5 ], "carries" : "spear"},
            {"category" : "Crate", "title" : "keg", "at" : [ 4.5, 1.5 ], "explodes" : true},
            {"category" : "Rotor", "title" : "fan", "at" : [ 9, 1 ], "spin" : -40}
        ]
    });
    world = arpg_load_text("hazards.json", text, strlen(text), NULL, NULL);
    const arpg_observation *seen = look();
    cr_assert(seen->patch_count == 1 && seen->patches[0].x == 2 && seen->patches[0].width == 2);
    cr_assert(seen->patches[0].is & ARPG_IS_HARMFUL && tile(seen, 6, 0) == '_');
    cr_assert(find(seen, "keg")->kind == ARPG_KIND_CRATE &&
              find(seen, "keg")->is & ARPG_IS_EXPLOSIVE);
    cr_assert(find(seen, "fan")->kind == ARPG_KIND_ROTOR && find(seen, "fan")->spin == -40);
    cr_assert_str_eq(seen->self.weapon, "thrust");
    cr_assert_eq(seen->self.special_in, 0);
    arpg_act(world, (arpg_command){.presses = ARPG_SPECIAL}, 10);
    cr_assert_gt(look()->self.special_in, 3);
}
