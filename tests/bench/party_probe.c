// Leaves a saved party in a host's folder, as if its players had played that much of a
// recording of the dungeon.
//
// usage: party-probe HOST_FOLDER CODE RECORDING FLOOR|@TICK NAME...
#include "arpg/game/party.h"
#include "arpg/io/builtin.h"
#include "arpg/net/party_server.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_NAME = 5 };

static bool has_reached(const World *world, const char *goal) {
    if (*goal == '@')
        return world->tick == strtol(goal + 1, NULL, 10);
    Buffer place = {0};
    run_summary_place(world, party_first(world), &place);
    const bool is_there = strcmp(strrchr(place.data, ' ') + 1, goal) == 0;
    buffer_free(&place);
    return is_there;
}

int main(int argc, char **argv) {
    static PartyServer party;
    Problems problems = {0};
    Recording recording;
    Roster roster = {0};
    PartyCode code;
    if (argc <= FIRST_NAME || argc > FIRST_NAME + MAX_PLAYERS || party_code_parse(argv[2], &code) ||
        !recording_read_file(&recording, argv[3], &problems))
        return EXIT_FAILURE;
    for (int i = FIRST_NAME; i < argc; i++)
        name_parse(argv[i], &roster.members[i - FIRST_NAME]);
    Run *run =
        run_open_with(BUILTIN_DUNGEON, (TiledOptions){0}, (Start){0}, 0,
                      (DungeonSetup){.seed = recording.seed, .is_for_party = true}, &problems);
    char *socket = party_path(argv[1], &code, PARTY_SOCKET);
    if (!run || !party_folder_make(argv[1], &code, &roster, &problems) ||
        !party_server_open(&party, argv[1], &code, run, channel_listen(socket), &problems))
        return EXIT_FAILURE;
    while (!has_reached(run->world, argv[4]) && run->world->tick < recording.inputs.end) {
        const Commands commands = input_log_at(&recording.inputs, run->world->tick);
        match_step(&party.match, &commands);
    }
    const bool is_there = has_reached(run->world, argv[4]);
    party_server_close(&party);
    recording_free(&recording);
    free(socket);
    return is_there ? EXIT_SUCCESS : EXIT_FAILURE;
}
