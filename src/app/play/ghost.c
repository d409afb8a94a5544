#include "arpg/app/play/ghost.h"
#include "arpg/game/party.h"

enum { TICKS_A_STEP = 5 };

Vec ghost_position_at(Ghost *ghost, int64_t tick) {
    World *world = ghost->run->world;
    const Player *player = party_first(world);
    while (world->tick < tick && world->tick < ghost->recording.inputs.end) {
        if (world->tick % TICKS_A_STEP == 0)
            array_push(&ghost->trail, player_position(player));
        recording_replay(&ghost->recording, world, world->tick + 1, NULL);
    }
    return tick < world->tick ? ghost->trail.items[tick / TICKS_A_STEP] : player_position(player);
}

void ghost_free(Ghost *ghost) {
    run_free(ghost->run);
    recording_free(&ghost->recording);
    array_free(&ghost->trail);
    *ghost = (Ghost){0};
}
