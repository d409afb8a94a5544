// What holds of every dungeon. tests/bench/dungeons.py has the bot play them.
#include "arpg/dungeon/catalog.h"
#include "arpg/game/actor.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/hit.h"
#include "arpg/host/season.h"
#include "arpg/io/builtin.h"
#include "arpg/level/check.h"
#include "arpg/physics/physics.h"
#include "game/stage.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(generator);

enum { SEEDS = 12, FLOORS = 6, SIEGE = 4, TILES = FLOOR_WIDTH * FLOOR_HEIGHT, NO_WAY = -1 };

static Run *open_dungeon(uint64_t seed) {
    Problems problems = {0};
    Run *run = run_open(BUILTIN_DUNGEON, (Start){0}, 0, seed, &problems);
    cr_assert_str_eq(test_problems_text(&problems), "", "seed %d", (int)seed);
    return run;
}

// Games of one season must be on the same dungeons. If this fails, add one to GENERATOR_VERSION
// (unless it is the data that changed), and put in the new numbers.
Test(generator, a_change_to_its_levels_opens_a_new_season) {
    const DungeonTexts texts = builtin_dungeon_texts();
    Buffer levels = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        dungeon_generate(&texts, (DungeonSetup){.seed = seed}, &levels);
    cr_assert_eq(season_now(BOARD_DUNGEON).version, 0x3f2105ef840b82e4);
    cr_assert_eq(hash_bytes(levels.data, levels.size), 0xf12be955243c0050);
    buffer_free(&levels);
}

static FloorSketch sketch(uint64_t seed, int floor) {
    const DungeonTexts texts = builtin_dungeon_texts();
    FloorSketch whole;
    dungeon_sketch(&texts, seed, floor, 0, &whole);
    return whole;
}

static int find_mark(const FloorSketch *floor, char mark) {
    const char *at = memchr(floor->marks, mark, TILES);
    cr_assert_not_null(at, "%s has no %c", floor->title, mark);
    return (int)(at - (const char *)floor->marks);
}

// Steps between two marks, without passing the marks in `shut`, a pit, or thorns that need a fire.
static int steps_between(const FloorSketch *floor, char from, char to, const char *shut) {
    static const int SIDES[] = {-1, 1, -FLOOR_WIDTH, FLOOR_WIDTH};
    const char *tiles = (const char *)floor->tiles;
    const char *marks = (const char *)floor->marks;
    int steps[TILES] = {0};
    int queue[TILES] = {find_mark(floor, from)};
    steps[queue[0]] = 1;
    for (int next = 0, count = 1; next < count; next++)
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            const int tile = queue[next] + SIDES[side];
            cr_assert(tile >= 0 && tile < TILES, "%s is open at its edge", floor->title);
            if (marks[tile] == to)
                return steps[queue[next]];
            if (!steps[tile] && !strchr(" #^T%~+F!*X0Y", tiles[tile]) &&
                !(marks[tile] && strchr(shut, marks[tile]))) {
                steps[tile] = steps[queue[next]] + 1;
                queue[count++] = tile;
            }
        }
    return NO_WAY;
}

Test(generator, a_seed_gives_one_level_and_the_next_seed_another) {
    const char *level = ARPG("generate", "--seed", "18446744073709551615").output;
    assert_contains(level, "\"seed\": \"18446744073709551615\"");
    cr_assert_str_eq(ARPG("generate", "--seed", "18446744073709551615").output, level);
    cr_assert_str_neq(ARPG("generate", "--seed", "0").output,
                      ARPG("generate", "--seed", "1").output);
}

Test(generator, the_printed_level_plays_as_the_built_in_one_does) {
    const char *file = scratch_write("7.json", ARPG("generate", "--seed", "7").output);
    cr_assert_str_eq(
        ARPG("simulate", file, "--seed", "7", "--ticks", "300", "--every", "300").output,
        ARPG("simulate", "builtin:dungeon", "--seed", "7", "--ticks", "300", "--every", "300")
            .output);
}

Test(generator, check_is_silent) {
    for (int seed = 1; seed <= SEEDS; seed++) {
        const Finished run = ARPG("check", "builtin:dungeon", "--seed", scratch_format("%d", seed),
                                  "--step", seed % 2 ? "0" : "10");
        cr_expect(run.status == 0 && !*run.errors, "seed %d: %s", seed, run.errors);
    }
}

Test(generator, the_key_lies_before_the_lock_with_a_short_way_back_and_nothing_leads_round) {
    for (int i = 0; i < SEEDS * FLOORS; i++) {
        const FloorSketch floor = sketch((uint64_t)(i / FLOORS), 1 + i % FLOORS);
        if (1 + i % FLOORS == SIEGE) {
            cr_assert_neq(steps_between(&floor, '@', '>', ""), NO_WAY, "%d", i);
            continue;
        }
        cr_assert_neq(steps_between(&floor, '@', 'k', "+X"), NO_WAY, "%d", i);
        cr_assert_eq(steps_between(&floor, '@', 'E', "+"), NO_WAY, "%d", i);
        cr_assert_neq(steps_between(&floor, '@', i % FLOORS == FLOORS - 1 ? 'E' : '>', "X"), NO_WAY,
                      "%d", i);
        cr_assert_neq(steps_between(&floor, '@', 'X', "+"), NO_WAY, "%d", i);
        const int back = steps_between(&floor, 'k', '+', "X");
        cr_assert(back != NO_WAY && back <= 50, "%d: %d steps", i, back);
    }
}

Test(generator, each_floor_but_the_siege_has_two_loops_in_its_plan) {
    const DungeonTexts texts = builtin_dungeon_texts();
    for (int i = 0; i < SEEDS * FLOORS; i++) {
        FloorSketch plan;
        dungeon_sketch(&texts, (uint64_t)(i / FLOORS), 1 + i % FLOORS, 1, &plan);
        // A connected graph has as many loops as it has more edges than a tree.
        int loops = 1;
        for (int y = 1; y < FLOOR_HEIGHT; y++)
            for (int x = 1; x < FLOOR_WIDTH; x++)
                loops += plan.marks[y][x]
                             ? (plan.marks[y - 1][x] != 0) + (plan.marks[y][x - 1] != 0) - 1
                             : 0;
        cr_assert(loops >= 2 || 1 + i % FLOORS == SIEGE, "%d", i);
    }
}

static int floor_of(const Level *level, Vec at) {
    for (int floor = 0; floor < level->terrain.count; floor++)
        if (aabb_holds(terrain_area(&level->terrain.items[floor]), (Aabb){at, at}))
            return floor;
    cr_assert_fail("%g, %g is on no floor", at.x, at.y);
    return 0;
}

Test(generator, a_run_has_two_branches_of_each_floor_a_siege_and_gets_harder) {
    enum { MAPS = 2 * FLOORS - 1 };
    for (int seed = 1; seed <= SEEDS; seed++) {
        Run *run = open_dungeon((uint64_t)seed);
        int health[MAPS] = {0};
        int besiegers[MAPS] = {0};
        cr_assert_eq(run->level.terrain.count, MAPS);
        ARRAY_EACH (const Entity, entity, &run->world->entities) {
            if (!soldier_of(entity))
                continue;
            const int map = floor_of(&run->level, entity->spec->box.center);
            health[map] += entity->spec->dormant ? 0 : entity_traits(entity)->health;
            besiegers[map] += entity->spec->dormant;
        }
        cr_expect(besiegers[5] >= 500 && besiegers[6] >= 500, "seed %d", seed);
        cr_expect(health[0] < health[3] && health[3] < health[9], "seed %d", seed);
        for (int a = 1; a <= FLOORS; a++)
            for (int b = 1; b < a; b++)
                cr_expect_str_neq(strchr(sketch((uint64_t)seed, a).title, ':'),
                                  strchr(sketch((uint64_t)seed, b).title, ':'));
        run_free(run);
    }
}

// Fire only removes walls, and a crate always breaks, so only a fall could lose the key.
Test(generator, the_key_comes_to_the_player_however_its_holder_dies) {
    Run *run = open_dungeon(3);
    World *world = run->world;
    stage_give(world, "on2", 1);
    stage_give(world, "via2a", 1);
    test_hold(world, IDLE, 1);
    ARRAY_EACH (Entity, entity, &world->entities)
        if (entity_is_present(entity) && strcmp(entity->spec->name, "key 2a") == 0)
            hit_deal(world, entity,
                     (Hit){.damage = MAX_HEALTH, .cause = HIT_BY_IMPACT, .is_fall = true});
    cr_assert_eq(stage_flag(world, "key"), 1);
    run_free(run);
}

static const char *generated(DungeonSetup setup) {
    const DungeonTexts texts = builtin_dungeon_texts();
    Buffer level = {0};
    dungeon_generate(&texts, setup, &level);
    const char *text = scratch_format("%s", level.data);
    buffer_free(&level);
    return text;
}

Test(generator, every_upgrade_is_offered_somewhere_and_does_something) {
    const DungeonTexts texts = builtin_dungeon_texts();
    Catalog catalog = catalog_read(&texts);
    bool is_offered[200] = {false};
    for (int seed = 1; seed <= 40; seed++) {
        Problems problems = {0};
        const DungeonSetup setup = {(uint64_t)seed, .hero = seed % HERO_COUNT};
        Run *run =
            run_open_with(BUILTIN_DUNGEON, (TiledOptions){0}, (Start){0}, 0, setup, &problems);
        ARRAY_EACH (const FlagSpec, item, &run->level.flags) {
            const int place = catalog_find(&catalog, CHAPTER_UPGRADES, item->id);
            if (place >= 0)
                is_offered[place] = item_is_upgrade(item);
        }
        cr_assert_str_eq(test_problems_text(&problems), "");
        run_free(run);
    }
    cr_assert_geq(catalog.chapters[CHAPTER_UPGRADES].count, 60);
    for (int i = 0; i < catalog.chapters[CHAPTER_UPGRADES].count; i++)
        cr_expect(is_offered[i], "%s", catalog.chapters[CHAPTER_UPGRADES].items[i].id);
    catalog_free(&catalog);
}

Test(generator, an_upgrade_that_needs_a_deed_is_not_offered_until_it_is_done) {
    const DungeonTexts texts = builtin_dungeon_texts();
    Catalog catalog = catalog_read(&texts);
    int offered = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const char *open = generated((DungeonSetup){.seed = seed});
        const char *locked = generated((DungeonSetup){.seed = seed, .locked = INT32_MAX});
        ARRAY_EACH (const Listing, upgrade, &catalog.chapters[CHAPTER_UPGRADES])
            if (*upgrade->deed) {
                offered += strstr(open, upgrade->about) != NULL;
                cr_assert_null(strstr(locked, upgrade->about), "%s", upgrade->id);
            }
    }
    cr_assert_gt(offered, 0);
    catalog_free(&catalog);
}

Test(generator, each_step_of_the_ladder_changes_more_than_its_number) {
    const char *below = NULL;
    for (int step = 0; step <= TOP_STEP; step++) {
        const char *level = generated((DungeonSetup){.seed = 1, .step = step});
        char *objects = strstr(level, "\"terrain\"");
        char *banner = strstr(objects, "at step ");
        banner[strlen("at step ")] = '#';
        cr_assert(!below || strcmp(below, objects) != 0, "step %d", step);
        below = objects;
    }
}

Test(generator, the_daily_goes_through_every_hero_and_offers_everything) {
    int heroes = 0;
    for (uint64_t seed = 100; seed < 120; seed++) {
        const DungeonSetup setup = dungeon_daily_setup(seed);
        cr_assert(setup.seed == seed && !setup.locked && setup.step < 3);
        heroes |= 1 << setup.hero;
    }
    cr_assert_eq(heroes, (1 << HERO_COUNT) - 1);
}

Test(generator, a_hero_or_a_step_that_there_is_not_is_refused) {
    assert_contains(ARPG("generate", "--hero", "sling", "--step", "3").output,
                    "The Sling, at step 3");
    const Finished hero = ARPG("generate", "--hero", "axe");
    cr_assert(hero.status && !*hero.output);
    assert_contains(hero.errors, "mallet");
    assert_contains(ARPG("generate", "--step", "11").errors, "10");
}

// The generator trusts its data, so here every entry of it is used.
Test(generator, a_few_seeds_use_every_enemy_and_every_piece) {
    const DungeonTexts texts = builtin_dungeon_texts();
    Buffer all = {0};
    for (uint64_t seed = 1; seed <= 40; seed++)
        dungeon_generate(&texts, (DungeonSetup){.seed = seed}, &all);
    const char *const files[] = {texts.enemies, texts.pieces};
    for (int i = 0; i < COUNT_OF(files); i++) {
        cJSON *entries = cJSON_Parse(files[i]);
        for (const cJSON *entry = entries->child; entry; entry = entry->next) {
            const cJSON *title =
                cJSON_GetObjectItem(i ? entry : cJSON_GetObjectItem(entry, "keys"), "title");
            cr_expect(!title || strstr(all.data, title->valuestring), "%s", entry->string);
        }
        cJSON_Delete(entries);
    }
    for (const char *blank = strchr(all.data, '$'); blank; blank = strchr(blank + 1, '$'))
        cr_assert_lt(strspn(blank + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), 2, "%.20s is not filled in",
                     blank);
    buffer_free(&all);
}

Test(generator, each_nurse_has_three_gifts_and_each_pedlar_five_wares) {
    cJSON *level = cJSON_Parse(generated((DungeonSetup){.seed = 7}));
    int people = 0;
    for (const cJSON *object = cJSON_GetObjectItem(level, "objects")->child; object;
         object = object->next) {
        const cJSON *dialog = cJSON_GetObjectItem(object, "dialog");
        if (!dialog)
            continue;
        int offers = 0;
        // A spare is offered only in place of a gift that the player has already.
        for (const cJSON *option = cJSON_GetObjectItem(dialog->child, "options")->child;
             option->next; option = option->next) {
            const cJSON *second = cJSON_GetArrayItem(cJSON_GetObjectItem(option, "when"), 1);
            offers += !second || second->valuestring[0] == '!';
        }
        cr_assert_eq(offers, cJSON_GetObjectItem(dialog->child, "shop") ? 5 : 3);
        people++;
    }
    cr_assert_eq(people, 11 + 10);
    cJSON_Delete(level);
}

// Returns when the game is lost or the siege is over, or after two minutes.
static void spin_in_the_siege(World *world, int hearts) {
    stage_give(world, "on4", 1);
    stage_give(world, "via4a", 1);
    stage_give(world, "resolve", 6);
    Entity *link = test_player(world)->entity;
    actor_teleport(world, link, aabb_center(terrain_area(&world->level->terrain.items[5])));
    link->actor->health = test_player(world)->hearts = hearts;
    for (int swing = 0;
         swing < 800 && world->outcome == OUTCOME_PLAYING && stage_flag(world, "beaten4") < 8;
         swing++)
        stage_press(world, (Command){.attack = true, .aim = {true, swing * 67 % 360}}, 14);
}

Test(generator, swinging_on_one_spot_loses_the_siege_but_no_wave_jams) {
    Run *run = open_dungeon(7);
    spin_in_the_siege(run->world, 6);
    cr_assert_eq(run->world->outcome, OUTCOME_LOST);
    run_free(run);
    run = open_dungeon(7);
    spin_in_the_siege(run->world, MAX_HEALTH);
    cr_assert_geq(stage_flag(run->world, "beaten4"), 4, "the four that send the crowd");
    run_free(run);
}
