#include "arpg/game/story/dialog.h"

#include "arpg/game/actor.h"

typedef struct NpcTraits {
    Traits base;
    DialogPages dialog;
    bool fixed;
} NpcTraits;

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

static const NpcTraits DEFAULTS = {{TRAITS_WITH_LOOK(LOOK_NPC)},
                                   .dialog = {GREETING, COUNT_OF(GREETING)}};

static const Field FIELDS[] = {
    WHEN_FIELD,
    {"dialog", FIELD_LIST, "What it says: one line, or pages.", .high = MAX_PAGES,
     .item = &PAGE_FIELD, .shorthand = &PAGE_FIELDS[0], STORED_IN(NpcTraits, dialog)},
    {"fixed", FIELD_BOOL, "It cannot be pushed.", STORED_IN(NpcTraits, fixed)},
    {0},
};

static const NpcTraits *traits_of(const Entity *npc) {
    assert(npc->kind == &NPC_KIND);
    return (const NpcTraits *)entity_traits(npc);
}

DialogPages npc_dialog(const Entity *npc) {
    return traits_of(npc)->dialog;
}

static void start(World *world, Entity *self) {
    (void)world;
    if (!traits_of(self)->fixed)
        return;
    self->body->type = BODY_STATIC;
    self->body->filter.groups |= GROUP_FIXED_NPC;
}

static void update(World *world, Entity *self) {
    if (!traits_of(self)->fixed)
        actor_move(world, self);
}

const Kind NPC_KIND = {
    .name = "npc",
    .phase = PHASE_ACTORS,
    .body_type = BODY_DYNAMIC,
    .filter = {GROUP_NPC, ALL_GROUPS},
    .sprite = {1, 1.3},
    .collider = {1, 1.3},
    .slim_collider = {0.8, 0.8}, // within the one row that it is drawn in
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .start = start,
    .update = update,
};
