#include "game/presses.h"

#include "arpg/game/state.h"

static bool must_wait(const Player *player, Button button) {
    const Entity *self = player->entity;
    switch (button) {
    case BUTTON_ATTACK:
        return self->actor->frozen || entity_is_present(player->sword) ||
               entity_has_timer(self, TIMER_SWING);
    case BUTTON_SPECIAL: return self->actor->frozen || entity_has_timer(self, TIMER_SPECIAL);
    case BUTTON_DASH: return self->actor->frozen || entity_has_timer(self, TIMER_DASH_READY);
    case BUTTON_BOW:
    case BUTTON_BOMB: return self->actor->frozen || entity_has_timer(self, TIMER_RELOAD);
    default: return false;
    }
}

Command presses_due(const World *world, Player *player, const Command *command) {
    // A timer ends after its tick's command has been obeyed, so the wait is a tick longer.
    const int64_t last_step =
        world->step + world_steps(world, EARLY_PRESS_SECONDS) + world->steps_per_tick;
    Command due = *command;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        KeptPress *kept = &player->kept[button];
        if (command_has(command, button))
            *kept = (KeptPress){last_step, command->aim};
        if (!kept->last_step)
            continue;
        const bool is_fresh = world->step <= kept->last_step;
        const bool acts = is_fresh && !must_wait(player, button);
        command_set(&due, button, acts);
        if (acts && !due.aim.is_given)
            due.aim = kept->aim;
        if (acts || !is_fresh)
            *kept = (KeptPress){0};
    }
    return due;
}

void presses_transfer(NamedFields fields, Player *player) {
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        KeptPress *kept = &player->kept[button];
        kept->last_step = named_long(fields, BUTTON_NAMES[button], kept->last_step, 0, 0, MAX_STEP);
        kept->aim.is_given = kept->last_step && codec_bool(fields.codec, kept->aim.is_given);
        kept->aim.degrees =
            kept->aim.is_given ? codec_int(fields.codec, kept->aim.degrees, 0, MAX_AIM_DEGREES) : 0;
    }
}
