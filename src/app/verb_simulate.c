// arpg simulate: the simulation without a terminal, as JSON Lines.
#include "arpg/app/report.h"
#include "arpg/app/scripted.h"
#include "arpg/app/verbs.h"
#include "arpg/sim/soldier.h"
#include "arpg/sim/state.h"

#include <inttypes.h>
#include <stdio.h>

static void print_actor(const World *world, const Body *body) {
    printf("{\"id\":%d,\"kind\":\"%s\",\"x\":%.6f,\"y\":%.6f", body->spec->id,
           body_rules(body)->name, body->box.center.x, body->box.center.y);
    const Soldier *soldier = body->actor->soldier;
    if (soldier && soldier->state == SOLDIER_SLEEP)
        printf(",\"state\":\"%s\",\"target\":null", SOLDIER_STATE_NAMES[soldier->state]);
    else if (soldier)
        printf(",\"state\":\"%s\",\"target\":[%.6f,%.6f]", SOLDIER_STATE_NAMES[soldier->state],
               soldier->target.x, soldier->target.y);
    if (world->hearts && body->kind != BODY_NPC)
        printf(",\"health\":%d", body->actor->health);
    putchar('}');
}

static void print_state(const World *world, bool last) {
    printf("{\"tick\":%" PRId64 ",\"actors\":[", world->tick);
    int printed = 0;
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Body *body = world_peek(world, *index);
        if (!body->present || body->kind == BODY_BOLT)
            continue;
        if (printed++)
            putchar(',');
        print_actor(world, body);
    }
    printf("],\"outcome\":\"%s\"", OUTCOME_NAMES[world->outcome]);
    if (last)
        printf(",\"hash\":\"%016" PRIx64 "\"", state_hash(world));
    puts("}");
}

ExitStatus verb_simulate(const Options *options) {
    Problems problems = {0};
    Scripted scripted;
    const bool opened =
        scripted_open(&scripted, options, options->files[0], options->inputs, 0, &problems);
    report_problems(&problems);
    if (opened) {
        const World *world = scripted.run->world;
        const int64_t first = world->tick;
        for (; world->tick < options->ticks && !ferror(stdout); scripted_step(&scripted, &problems))
            if (world->tick == first || world->tick % options->every == 0)
                print_state(world, false);
        print_state(world, true);
        report_problems(&problems);
    }
    scripted_free(&scripted);
    return opened ? EXIT_OK : EXIT_UNUSABLE;
}
