#include "arpg/host/verify.h"

#include "arpg/game/actors/portal.h"
#include "arpg/game/party.h"
#include "arpg/host/levels.h"
#include "arpg/io/builtin.h"

#include <stdio.h>

Verdict verify_refuse(Verifier *verifier, const char *why) {
    snprintf(verifier->why, sizeof verifier->why, "%s", why);
    return VERDICT_REFUSED;
}

Verdict verify_begin(Verifier *verifier, Buffer *level, Season season, time_t ended_at) {
    const Recording *recording = &verifier->recording;
    Problems ignored = {0};
    Buffer name = {0};
    if (*season.level.text)
        buffer_format(&name, HOST_LEVEL_PREFIX "%s", season.level.text);
    else
        buffer_add_text(&name, season.board == BOARD_QUEST ? BUILTIN_QUEST : BUILTIN_DUNGEON);
    if (level->size)
        verifier->run = run_from_text(name.data, level, (Start){0}, 0,
                                      recording->has_seed ? recording->seed : 1, &ignored);
    buffer_free(&name);
    problems_free(&ignored);
    const Run *run = verifier->run;
    if (!run || run_level_hash(run) != recording->level_hash || !season_has_level(season, run))
        return verify_refuse(verifier,
                             "its level is a changed one, or one that this host never offered");
    if (recording->rules != season.rules || season.rules > RULES_VERSION)
        return verify_refuse(verifier, "it was played under other rules");
    const Standing standing = standing_of(recording, &run->level, true, ended_at);
    if (standing.practice) {
        snprintf(verifier->why, sizeof verifier->why, "it is practice, since %.120s", standing.why);
        return VERDICT_REFUSED;
    }
    world_set_rules(run->world, season.rules);
    world_set_difficulty(run->world, recording->difficulty);
    return VERDICT_PENDING;
}

static bool replay_until(Verifier *verifier, int64_t tick) {
    const Recording *recording = &verifier->recording;
    World *world = verifier->run->world;
    for (; verifier->still_count < STILLS_A_RUN; verifier->still_count++) {
        const int64_t due = recording->inputs.end * (verifier->still_count + 1) / STILLS_A_RUN;
        if (due > tick)
            break;
        if (!recording_replay(recording, world, due, NULL))
            return false;
        // On the way through a portal the picture is dark.
        while (world->tick < recording->inputs.end && portal_iris(world, party_first(world)) < 1)
            if (!recording_replay(recording, world, world->tick + 1, NULL))
                return false;
        verifier->paint(verifier->run, &verifier->stills);
        buffer_add_byte(&verifier->stills, '\0');
    }
    return recording_replay(recording, world, tick, NULL);
}

Verdict verify_continue(Verifier *verifier, int64_t ticks) {
    const World *world = verifier->run->world;
    const Recording *recording = &verifier->recording;
    const int64_t left = recording->inputs.end - world->tick;
    if (!replay_until(verifier, world->tick + (ticks < left ? ticks : left)))
        return verify_refuse(
            verifier, "it was tampered with: its replay does not have the hashes that it gives");
    if (world->tick < recording->inputs.end)
        return VERDICT_PENDING;
    if (!result_is_final(world))
        return verify_refuse(verifier, "it is unfinished: its replay stops before the game's end");
    verifier->result = result_of(world, recording->daily);
    if (recording->result && recording->score != verifier->result.score)
        return verify_refuse(
            verifier, "it was tampered with: its replay does not have the score that it gives");
    return VERDICT_GOOD;
}

void verify_free(Verifier *verifier) {
    recording_free(&verifier->recording);
    run_free(verifier->run);
    buffer_free(&verifier->stills);
    *verifier = (Verifier){0};
}
