// arpg simulate: the simulation without a terminal, as JSON Lines.
#include "app/commands.h"
#include "app/playback.h"
#include "app/report.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/party.h"
#include "arpg/game/state.h"
#include "arpg/game/story/story.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdio.h>

static void print_actor(const World *world, const Entity *entity) {
    printf("{\"id\":%d,\"kind\":\"%s\",\"x\":%.6f,\"y\":%.6f", entity->spec->id, entity->kind->name,
           entity->body->box.center.x, entity->body->box.center.y);
    if (entity->spec->owner != NO_BODY)
        printf(",\"minion\":%d", entity->spec->segment);
    if (player_of(entity) && player_of(entity)->number)
        printf(",\"player\":%d", player_of(entity)->number + 1);
    const Soldier *soldier = soldier_of(entity);
    if (soldier && soldier->state == SOLDIER_SLEEP)
        printf(",\"state\":\"%s\",\"target\":null", SOLDIER_STATE_NAMES[soldier->state]);
    else if (soldier)
        printf(",\"state\":\"%s\",\"target\":[%.6f,%.6f]", SOLDIER_STATE_NAMES[soldier->state],
               soldier->steering.waypoint.x, soldier->steering.waypoint.y);
    if (party_first(world)->hearts && entity->kind->on_hit)
        printf(",\"health\":%d", entity->actor->health);
    putchar('}');
}

// A flag's name may hold anything.
static void print_score(const World *world) {
    const Flags flags = story_flags(world, party_first(world));
    cJSON *counters = cJSON_CreateObject();
    for (int flag = 0; flag < world->level->flags.count; flag++)
        if (flags.counts[flag] || world->level->flags.items[flag].counter)
            cJSON_AddNumberToObject(counters, world->level->flags.items[flag].id,
                                    flags.counts[flag]);
    char *text = cJSON_PrintUnformatted(counters);
    printf(",\"score\":%" PRId64 ",\"counters\":%s", story_score(world), text);
    cJSON_free(text);
    cJSON_Delete(counters);
}

static void print_state(const World *world, bool last) {
    printf("{\"tick\":%" PRId64 ",\"actors\":[", world->tick);
    int printed = 0;
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(world, *index);
        if (!entity_is_present(entity) || entity->kind->body_type != BODY_DYNAMIC)
            continue;
        if (printed++)
            putchar(',');
        print_actor(world, entity);
    }
    printf("],\"outcome\":\"%s\"", OUTCOME_NAMES[world->outcome]);
    if (last) {
        printf(",\"hash\":\"%016" PRIx64 "\"", state_hash(world));
        print_score(world);
    }
    puts("}");
}

ExitStatus command_simulate(const Options *options) {
    Problems problems = {0};
    Playback playback;
    const bool opened =
        playback_open(&playback, options, options->files[0], options->inputs, 0, &problems);
    report_problems(&problems);
    if (opened) {
        const World *world = playback.run->world;
        const int64_t first = world->tick;
        for (; world->tick < options->ticks && !ferror(stdout); playback_step(&playback, &problems))
            if (world->tick == first || world->tick % options->every == 0)
                print_state(world, false);
        print_state(world, true);
        report_problems(&problems);
    }
    playback_free(&playback);
    return opened ? EXIT_OK : EXIT_UNUSABLE;
}
