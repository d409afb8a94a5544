#include "errand.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/story/dialog.h"
#include "travel.h"

static const double BESIDE_UNITS = 1.9;

bool errand_is_done(const Errand *errand) {
    const Switch *plate = switch_of(errand->entity);
    return errand->done || errand->entity->destroyed ||
           (plate && (plate->pressed || plate->occupants));
}

static bool hands_are_still(const Hands *hands) {
    for (int i = 0; i < PRESSES_IN_FLIGHT; i++)
        if (!press_is_idle(hands->in_flight[i]))
            return false;
    return true;
}

// Before format 2 the bot must be in line with whoever it talks to.
static Command line_up(Vec from, Vec goal) {
    const Vec way = vec_sub(goal, from);
    const Vec aside = fabs(way.x) > fabs(way.y) ? (Vec){0, way.y} : (Vec){way.x, 0};
    const bool lined_up = vec_length(aside) < STRIDE_UNITS * 0.75;
    return press_walk(facing_toward((Vec){0, 0}, lined_up ? way : aside));
}

bool errand_press(Senses *senses, const Hands *hands, const Errand *errand, Command *press) {
    const Vec goal = entity_position(errand->entity);
    const bool talks = errand->entity->kind == &NPC_KIND;
    if (talks && link_listener(senses->world, senses->player, senses->stance.facing,
                               &senses->nearby) == errand->entity)
        *press = hands_are_still(hands) ? (Command){.interact = true,
                                                    .choices = errand->answers,
                                                    .choice_count = errand->answer_count}
                                        : (Command){0};
    else if (talks && vec_distance(senses->stance.position, goal) < BESIDE_UNITS)
        *press = line_up(senses->stance.position, goal);
    else
        return travel_toward(senses, goal, HUGE_VAL, press);
    return true;
}
