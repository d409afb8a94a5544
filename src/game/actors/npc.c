// NPCs: they never walk, but they can be pushed, and they talk (dialog.c).
#include "arpg/physics/movement.h"

static const DialogOption GREETING_OPTIONS[] = {
    {.text = "Any advice?", .next = 1},
    {.text = "Just passing through.", .next = NO_PAGE},
};

// For a level that gives its NPC no words.
static const DialogPage GREETING[] = {
    {.text = "A visitor! Come in out of the wind. What brings you here?",
     .opening = true,
     .options = GREETING_OPTIONS,
     .option_count = COUNT_OF(GREETING_OPTIONS)},
    {.text =
         "Soldiers find their way round any wall that they have seen. Face them, and swing first.",
     .next = NO_PAGE},
};

static void update(World *world, Body *self) {
    if (!body_traits(self)->fixed)
        movement_advance(world, self);
}

const BodyRules NPC_RULES = {
    .name = "npc",
    .solidity = SOLID_DYNAMIC,
    .sprite = {1, 1.3},
    .collider = {1, 1.3},
    .defaults = {NO_FLAGS, .look = LOOK_NPC, .pages = GREETING, .page_count = COUNT_OF(GREETING)},
    .update = update,
};
