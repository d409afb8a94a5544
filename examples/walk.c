// Walks a level's player right for a second, then down for a second, and prints where the walk
// ends.
//
//     cc walk.c -o walk $(pkg-config --cflags --libs arpg)
//     ./walk builtin:quest
#include <arpg.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void walk_for_a_second(arpg_world *world, int dx, int dy) {
    for (int tick = 0; tick < arpg_get_tick_rate(world); tick++)
        arpg_step(world, (arpg_command){.dx = dx, .dy = dy});
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s LEVEL\n", argv[0]);
        return 2;
    }

    // A level that loads may still have warnings.
    char *messages = NULL;
    arpg_world *world = arpg_load_file(argv[1], NULL, &messages);
    if (messages)
        fputs(messages, stderr);
    free(messages);
    if (!world)
        return 1;

    walk_for_a_second(world, 1, 0);
    walk_for_a_second(world, 0, 1);

    const arpg_body player = arpg_get_body(world, arpg_get_player(world));
    printf("the player ends at %.6f, %.6f\n", player.center.x, player.center.y);
    printf("tick %" PRId64 ", hash %016" PRIx64 "\n", arpg_get_tick(world), arpg_hash(world));
    arpg_free(world);
    return 0;
}
