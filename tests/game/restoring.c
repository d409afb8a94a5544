// For every kind of body, a game that is saved at any tick and restored goes on as the unbroken
// one.
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/party.h"
#include "arpg/game/state.h"
#include "arpg/level/categories.h"
#include "game/stage.h"

SUITE(restoring);

#define ARENA SOURCE_DIR "/tests/data/arena.json"
enum { SEEDS = 10, TICKS = 2500, MOST_TICKS_BETWEEN_SAVES = 12 };

static Command random_command(Random *random, Command last) {
    static const uint8_t FIRST_ANSWER[] = {1};
    Command command = {.dx = last.dx, .dy = last.dy};
    if (random_between(random, 0, 25) == 0)
        command =
            (Command){.dx = random_between(random, -1, 1), .dy = random_between(random, -1, 1)};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        const bool is_rare = button == BUTTON_BOMB || button == BUTTON_LEAVE;
        command_set(&command, button, random_between(random, 0, is_rare ? 400 : 30) == 0);
    }
    command.choices = FIRST_ANSWER;
    command.choice_count = command.interact;
    return command;
}

// A new world has nothing in it but what the save says.
static World *restored(World *world) {
    Buffer bytes = {0};
    World *fresh = world_new(world->level, world->tick_rate, 99);
    state_write(world, &bytes);
    cr_assert(state_read(fresh, &bytes));
    buffer_free(&bytes);
    world_free(world);
    return fresh;
}

static bool is_among(const Kind *kind, const Kind *const *kinds, int count) {
    while (count && kinds[count - 1] != kind)
        count--;
    return count;
}

Test(restoring, a_world_that_is_saved_at_random_ticks_goes_on_as_the_unbroken_one) {
    const Kind *saved[64];
    int kinds = 0;
    Run *run = test_run_file(ARENA);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Random random = {seed};
        World *unbroken = world_new(&run->level, 100, seed);
        World *broken = world_new(&run->level, 100, seed);
        Commands commands = {0};
        const int players = seed % 2 ? 1 : MAX_PLAYERS;
        for (int next_save = 0; unbroken->tick < TICKS; next_save--) {
            if (next_save == 0) {
                cr_assert_eq(state_hash(broken), state_hash(unbroken), "seed %d, tick %d",
                             (int)seed, (int)unbroken->tick);
                broken = restored(broken);
                next_save = random_between(&random, 1, MOST_TICKS_BETWEEN_SAVES);
            }
            ARRAY_EACH (const Entity, entity, &broken->entities)
                if (entity_is_present(entity) && !is_among(entity->kind, saved, kinds))
                    saved[kinds++] = entity->kind;
            for (int player = 0; player < players; player++)
                commands.of[player] = random_command(&random, commands.of[player]);
            commands.of[0].join |= party_is_empty(unbroken);
            world_step(unbroken, &commands);
            world_step(broken, &commands);
        }
        world_free(unbroken);
        world_free(broken);
    }
    for (const Category *category = CATEGORIES; category->name; category++)
        cr_expect(!category->kind || is_among(category->kind, saved, kinds), "add a %s to " ARENA,
                  category->name);
    cr_expect(is_among(&BOLT_KIND, saved, kinds) && is_among(&BOMB_KIND, saved, kinds) &&
              is_among(&SWORD_KIND, saved, kinds));
    run_free(run);
}
