// Seeded random keys and resizes. The game must outlive them, and leave the terminal as it was.
#include "arpg/base/memory.h"
#include "arpg/base/random.h"
#include "pty/user.h"
#include "support/runs.h"

SUITE(soak);

enum { ROUNDS = 1500, ROUNDS_BETWEEN_RESIZES = 25 };

static void type_something(uint32_t chance) {
    static const char *const SEQUENCES[] = {"\r",          "\t",
                                            "\t",          "\f",
                                            "\033[27u",    "\033[A",
                                            "\033[1;2C",   "\033[B",
                                            "\033[D",      "\033[100;1:3u",
                                            "\033[100u",   "\033[O",
                                            "\033OP",      "\033[<64;9;9M",
                                            "\033[99;99z", "\xd1\x86",
                                            "\xff",        "\177"};
    const uint32_t pick = chance / 8;
    const char letter = (char)(' ' + pick % 95);
    if (chance % 8 == 0)
        user_type(scratch_format("\033[<0;%u;%uM", 1 + pick % 140, 1 + pick / 140 % 50));
    else if (chance % 8 < 3)
        user_type(SEQUENCES[pick % COUNT_OF(SEQUENCES)]);
    else if (letter != 'Q')
        user_type((char[]){letter, '\0'});
}

static void soak(Seat seat, const char *level, int seed) {
    for (int round = 0; round < ROUNDS; round++) {
        // The menus have a way out too.
        if (!round || user.status == 0) {
            PLAY_AT(seat, level, "--debug");
            user_await("@");
        }
        const uint32_t chance = hash_point(seed, round);
        if (round % ROUNDS_BETWEEN_RESIZES)
            type_something(chance);
        else
            user_resize(1 + (int)(chance % 140), 1 + (int)(chance / 140 % 50));
        user_listen(3);
        if (user.status > 0)
            cr_assert_fail("status %d in round %d:\n%s", user.status, round,
                           user.heard.data + (user.heard.size > 3000 ? user.heard.size - 3000 : 0));
    }
    user_leave();
    user_assert_restored();
}

Test(soak, the_quest_survives_random_keys_and_resizes) {
    soak((Seat){0}, "builtin:quest", 1);
}

Test(soak, a_small_crowded_level_survives_random_keys_with_releases) {
    soak((Seat){.kitty = true, .environment = {"COLORTERM=truecolor"}}, EVERY_KIND_LEVEL, 2);
}
