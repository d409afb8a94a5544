#include "arpg/io/save.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/format_1.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <inttypes.h>

enum { CHECKSUM_DIGITS = 16, LAST_INPUT_TICK = 600 };

SUITE(save);

static void play_until(Run *run, int64_t tick) {
    test_follow(run->world, scratch_read(EVERY_KIND_INPUTS)->data, tick);
}

static Buffer save_at(int64_t tick) {
    Run *run = test_run_file(EVERY_KIND_LEVEL);
    Buffer bytes = {0};
    play_until(run, tick);
    save_encode(run, &bytes);
    run_free(run);
    return bytes;
}

// Frees the run.
static uint64_t hash_at_the_end(Run *run) {
    cr_assert_not_null(run);
    play_until(run, LAST_INPUT_TICK);
    const uint64_t hash = format_1_hash(run->world);
    run_free(run);
    return hash;
}

static void assert_refused(const Buffer *bytes, const char *message) {
    Problems problems = {0};
    cr_assert_null(save_decode("a.save", bytes, &problems));
    assert_contains(test_problems_text(&problems), message);
}

static void mend_checksum(Buffer *bytes) {
    buffer_truncate(bytes, bytes->size - CHECKSUM_DIGITS);
    buffer_format(bytes, "%016" PRIx64, hash_bytes(bytes->data, bytes->size));
}

Test(save, saving_loading_and_going_on_is_the_same_as_not_stopping) {
    const uint64_t unbroken = hash_at_the_end(test_run_file(EVERY_KIND_LEVEL));
    for (int tick = 0; tick < LAST_INPUT_TICK; tick += 23) {
        Buffer bytes = save_at(tick);
        Problems problems = {0};
        cr_assert_eq(hash_at_the_end(save_decode("a.save", &bytes, &problems)), unbroken,
                     "saved at tick %d", tick);
        buffer_free(&bytes);
    }
}

// Players have such files. If this fails, add a format or raise RULES_VERSION; keep the file.
Test(save, a_save_of_format_1_goes_on_as_it_always_has) {
    Problems problems = {0};
    Run *run = save_read_file(SOURCE_DIR "/tests/data/format-1.save", &problems);
    cr_assert(run && run->world->tick == 310, "%s", problems_headline(&problems));
    cr_assert_eq(hash_at_the_end(run), 0xe516c8acefdb927fU);
}

// It has a boss in its second phase, a minion, a banner and a dash under way.
Test(save, a_save_of_a_level_of_format_2_goes_on_as_it_always_has) {
    Problems problems = {0};
    Run *run = save_read_file(SOURCE_DIR "/tests/data/level-2.save", &problems);
    cr_assert(run && run->world->tick == 300, "%s", problems_headline(&problems));
    cr_assert_eq(hash_at_the_end(run), 0x904ca4a8be104536U);
}

// It was made from PARTY_INPUTS, with three players in the world and one out of it.
Test(save, a_save_of_format_2_goes_on_as_it_always_has) {
    Problems problems = {0};
    Run *run = save_read_file(SOURCE_DIR "/tests/data/party.save", &problems);
    cr_assert(run && run->world->tick == 300, "%s", problems_headline(&problems));
    World *unbroken = world_new(&run->level, run->world->tick_rate, run->seed);
    world_set_rules(unbroken, run->world->rules.version);
    test_follow(run->world, scratch_read(PARTY_INPUTS)->data, 900);
    test_follow(unbroken, scratch_read(PARTY_INPUTS)->data, 900);
    cr_assert_eq(state_hash(run->world), state_hash(unbroken));
    world_free(unbroken);
    run_free(run);
}

Test(save, a_save_still_opens_after_the_level_file_has_changed) {
    Run *run = test_run_file(scratch_write("a.json", scratch_read(EVERY_KIND_LEVEL)->data));
    Buffer bytes = {0};
    Problems problems = {0};
    save_encode(run, &bytes);
    scratch_write("a.json", "no level now");
    cr_assert_eq(hash_at_the_end(save_decode("a.save", &bytes, &problems)), hash_at_the_end(run));
    buffer_free(&bytes);
}

Test(save, a_changed_bit_or_a_cut_anywhere_is_noticed) {
    Buffer bytes = save_at(100);
    for (size_t at = 0; at < bytes.size; at++) {
        bytes.data[at] ^= 1;
        cr_assert_neq(save_inspect(&bytes), SAVE_GOOD);
        bytes.data[at] ^= 1;
    }
    while (bytes.size) {
        buffer_truncate(&bytes, bytes.size - 1);
        assert_refused(&bytes, "a.save: this save is damaged");
    }
    buffer_free(&bytes);
}

Test(save, a_newer_format_is_told_from_damage) {
    assert_refused(scratch_read(scratch_write("a.save", "arpg save 3\nanything")),
                   "this save is from a newer arpg");
}

Test(save, a_state_altered_under_a_right_checksum_is_refused_or_plays_on) {
    enum { TRIES = 600, STATE_BYTES = 500, TICKS = 20 };
    Buffer good = save_at(310);
    Random random = {1};
    int opened = 0;
    for (int i = 0; i < TRIES; i++) {
        Buffer bytes = {0};
        Problems problems = {0};
        buffer_add(&bytes, good.data, good.size);
        const int from_end = CHECKSUM_DIGITS + random_between(&random, 1, STATE_BYTES);
        bytes.data[bytes.size - (size_t)from_end] = (char)random_next(&random);
        mend_checksum(&bytes);
        Run *run = save_decode("a.save", &bytes, &problems);
        if (run)
            test_hold(run->world, (Command){.dx = 1, .attack = true}, TICKS);
        cr_assert_eq(problems.errors, !run);
        opened += run != NULL;
        run_free(run);
        problems_free(&problems);
        buffer_free(&bytes);
    }
    cr_assert(opened > 0 && opened < TRIES, "%d opened", opened);
    buffer_free(&good);
}

static Run *run_with_soldiers(int count) {
    Buffer level = {0};
    buffer_add_text(&level, "{\"arpg\": 1, \"objects\": [");
    for (int i = 0; i < count; i++)
        buffer_format(&level, "{\"category\": \"Soldier\", \"at\": [%d, 5]},", 5 + 2 * i);
    buffer_add_text(&level, "{\"category\": \"Link\", \"at\": [8000, 8000]}]}");
    Run *run = test_run(level.data);
    buffer_free(&level);
    return run;
}

// Frees the run.
static void assert_its_save_is_refused(Run *run) {
    Buffer bytes = {0};
    save_encode(run, &bytes);
    assert_refused(&bytes, "this save is damaged");
    buffer_free(&bytes);
    run_free(run);
}

Test(save, a_save_that_puts_thousands_of_soldiers_on_one_spot_is_refused) {
    Run *run = run_with_soldiers(2100);
    ARRAY_EACH (Entity, entity, &run->world->entities)
        entity_move_to(run->world, entity, (Vec){5, 5});
    assert_its_save_is_refused(run);
}

Test(save, a_save_whose_soldiers_have_explored_more_than_memory_allows_is_refused) {
    Run *run = run_with_soldiers(20);
    NavGrid *grid = &run->world->navigator.grid;
    for (int index = 0; index < 20; index++) {
        CellSet *explored =
            &soldier_of(world_entity(run->world, index))->steering.exploration.explored;
        cell_set_add(explored, &grid->arena, (GridRect){{0, 0}, {0, 0}});
        cell_set_add(explored, &grid->arena, (GridRect){grid->last, grid->last});
    }
    assert_its_save_is_refused(run);
}
