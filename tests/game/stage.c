#include "game/stage.h"

#include "arpg/view/ui/hud.h"
typedef struct Staged {
    Run *run;
} Staged;

static ARRAY(Staged) staged;

static void free_runs(void) {
    ARRAY_EACH (const Staged, each, &staged)
        run_free(each->run);
    array_free(&staged);
}

World *stage_level(const char *json, int tick_rate) {
    if (!staged.count)
        atexit(free_runs);
    array_push(&staged, (Staged){test_run_at_rate(json, tick_rate)});
    return array_last(&staged)->run->world;
}

World *stage_at_rate(const char *objects, int tick_rate) {
    return stage_level(scratch_format("{\"arpg\": 1, \"scene\": {\"rect\": {\"x\": 0, \"y\": 0, "
                                      "\"width\": 200, \"height\": 40}}, \"objects\": [%s]}",
                                      objects),
                       tick_rate);
}

static World *stage_with_link(int format, const char *top, const char *objects) {
    static const char LINK[] = JSON({
        "category" : "Link",
        "at" : [ 10, 10 ],
        "health" : 50,
        "arrows" : "arrow",
        "bombs" : "bomb"
    });
    return stage_level(scratch_format("{\"arpg\": %d, %s\"scene\": {\"rect\": {\"x\": 0, \"y\": 0, "
                                      "\"width\": 60, \"height\": 40}}, \"objects\": [%s, %s]}",
                                      format, top, LINK, objects),
                       DEFAULT_TICK_RATE);
}

World *stage_format_2(const char *objects) {
    return stage_with_link(2, "", objects);
}

World *stage_format_3(const char *top, const char *objects) {
    return stage_with_link(3, top, objects);
}

void stage_press(World *world, Command command, int then_wait_ticks) {
    test_hold(world, command, 1);
    test_hold(world, IDLE, then_wait_ticks);
}

int stage_health(World *world, int id) {
    return entity_is_present(stage_entity(world, id)) ? stage_entity(world, id)->actor->health : 0;
}

Entity *stage_entity(World *world, int id) {
    int index = 0;
    while (world_peek(world, index)->spec->id != id)
        cr_assert_lt(++index, world->entities.count, "there is no object %d", id);
    return world_entity(world, index);
}

Actor *stage_link(World *world) {
    return test_player(world)->entity->actor;
}

Soldier *stage_soldier(World *world, int id) {
    return soldier_of(stage_entity(world, id));
}

Vec stage_position(World *world, int id) {
    return entity_position(stage_entity(world, id));
}

void stage_put(World *world, int id, Vec position) {
    entity_move_to(world, stage_entity(world, id), position);
}

static int find_flag(const World *world, const char *id) {
    int flag = 0;
    while (strcmp(world->level->flags.items[flag].id, id) != 0)
        cr_assert_lt(++flag, world->level->flags.count, "there is no flag %s", id);
    return flag;
}

void stage_give(World *world, const char *id, int count) {
    const Requirement gift = {.flag = find_flag(world, id), .count = count};
    story_apply_effect(world, test_player(world), &(Effect){.give = {&gift, 1}});
}

int stage_flag(const World *world, const char *id) {
    return story_flags(world, test_player(world)).counts[find_flag(world, id)];
}

const char *stage_message(const World *world) {
    return message_words(test_player(world)->journal.messages);
}

static void add_thing(Buffer *text, const char *fields, Vec at) {
    buffer_format(text, ", {%s, \"at\": [%.3f, %.3f]}", fields, at.x, at.y);
}

static void add_walls(Buffer *text, Random *random, Aabb area, int count) {
    for (; count > 0; count--) {
        const Obb box = some_box(random, area, 3);
        buffer_format(text,
                      ", {\"category\": \"Static\", \"rotRect\": {\"cx\": %.3f, \"cy\": %.3f, "
                      "\"width\": %.3f, \"height\": %.3f, \"angle\": %d}}",
                      box.center.x, box.center.y, 2 * box.half.x, box.half.y / 2,
                      15 * random_between(random, 0, 11));
    }
}

static void begin_level(Buffer *text, double side, int health) {
    buffer_format(text,
                  "{\"arpg\": 1, \"scene\": {\"rect\": {\"x\": 0, \"y\": 0, \"width\": %g, "
                  "\"height\": %g}}, \"objects\": [{\"category\": \"Link\", \"at\": [%g, %g], "
                  "\"health\": %d}",
                  side, side, side / 2, side / 2, health);
}

static const char *end_level(Buffer *text) {
    const char *level = scratch_format("%s]}", buffer_text(text));
    buffer_free(text);
    return level;
}

const char *stage_busy_level(uint64_t seed) {
    static const char *const THINGS[] = {
        JSON("category"
             : "Soldier"),
        JSON("category"
             : "Soldier", "health" : 3, "damage" : 1, "drops"
             : "key"),
        JSON("category"
             : "Soldier", "attacks"
             : [ {"style" : "shoot", "bolts" : 3} ]),
        JSON("category"
             : "Soldier", "attacks"
             : [ {"style" : "spin"} ], "when"
             : "lever"),
        JSON("category"
             : "Soldier", "sight" : 3, "wake" : 1, "roam" : 2, "watchful"
             : true),
        JSON("category"
             : "NPC", "dialog"
             : [ {"text" : "Here.", "do" : {"give" : "key"}} ]),
        JSON("category"
             : "Bush", "cuttable"
             : true, "drops"
             : "coin"),
        JSON("category"
             : "Door", "key"
             : "key"),
        JSON("category"
             : "Static", "when"
             : "!lever"),
        JSON("category"
             : "Item", "item"
             : "coin"),
        JSON("category"
             : "Switch", "do"
             : {"give" : "lever", "checkpoint" : true}),
        JSON("category"
             : "Switch", "do"
             : {"take" : "lever"}, "repeats"
             : true),
    };
    const Aabb area = {{0, 0}, {16, 16}};
    Random random = {seed};
    Buffer text = {0};
    begin_level(&text, area.max.x, 3);
    add_walls(&text, &random, area, 5);
    for (int i = 0; i < 2; i++)
        add_thing(&text, JSON("category" : "Portal", "name" : "hole"), some_point(&random, area));
    for (int i = 0; i < 3 * COUNT_OF(THINGS); i++)
        add_thing(&text, THINGS[i % COUNT_OF(THINGS)], some_point(&random, area));
    return end_level(&text);
}

Command stage_busy_command(int64_t tick) {
    Random whim = {(uint64_t)tick / 45};
    Command command = {.attack = tick % 70 == 0, .interact = tick % 20 == 0};
    command.dx = random_between(&whim, -1, 1);
    command.dy = random_between(&whim, -1, 1);
    command.retry = tick % 50 == 0;
    return command;
}

void stage_play_to(World *world, int64_t tick) {
    while (world->tick < tick)
        test_hold(world, stage_busy_command(world->tick), 1);
}

const char *stage_crowd_level(int soldiers) {
    const Aabb area = {{0, 0}, {120, 120}};
    Random random = {1};
    Buffer text = {0};
    begin_level(&text, area.max.x, 3);
    add_walls(&text, &random, area, 150);
    for (; soldiers > 0; soldiers--)
        add_thing(&text, JSON("category" : "Soldier"), some_point(&random, area));
    return end_level(&text);
}
