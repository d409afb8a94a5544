#include "bot/errand.h"

#include "bot/travel.h"

static const double BESIDE_UNITS = 1.9;
static const double THERE_UNITS = 0.7;
static const double ON_IT_UNITS = 0.3; // less than half of the player

bool errand_is_done(const Senses *senses, Errand *errand) {
    const arpg_self *self = &senses->seen->self;
    const Vec here = vec_of(self->at);
    if (errand->kind != ERRAND_BODY)
        return vec_distance(here, errand->place) < THERE_UNITS ||
               (errand->kind == ERRAND_UNSEEN && !chart_is_unseen(&senses->chart, errand->unseen));
    const Note *note = &senses->chart.notes.items[errand->body];
    const Obb box = box_of(&note->last);
    const double gap = vec_distance(here, aabb_clamp(obb_bounds(&box), here));
    if (note->last.kind == ARPG_KIND_PORTAL)
        errand->is_done |= self->is_frozen && gap < THERE_UNITS;
    if (note->last.kind == ARPG_KIND_SWITCH)
        errand->is_done |= note->last.is & ARPG_IS_USED || gap < ON_IT_UNITS;
    return errand->is_done || !note->is_there || note->refused_at == senses->chart.progress;
}

static bool hands_are_still(const Senses *senses) {
    ARRAY_EACH (const Sent, sent, &senses->sent)
        if (!press_is_idle(sent->press))
            return false;
    return true;
}

// Before format 2 the bot must be in line with whoever it talks to.
static arpg_command line_up(const Senses *senses, Vec goal) {
    const Vec way = vec_sub(goal, senses->stance.position);
    const Vec aside = fabs(way.x) > fabs(way.y) ? (Vec){0, way.y} : (Vec){way.x, 0};
    const bool is_in_line = vec_length(aside) < senses->stride * 0.75;
    return press_walk(way_toward((Vec){0, 0}, is_in_line ? way : aside));
}

static Vec place_of(const Senses *senses, const Errand *errand) {
    return errand->kind == ERRAND_BODY ? vec_of(senses->chart.notes.items[errand->body].last.at)
                                       : errand->place;
}

bool errand_is_near(const Senses *senses, const Errand *errand) {
    return vec_distance(senses->stance.position, place_of(senses, errand)) < BESIDE_UNITS;
}

bool errand_press(Senses *senses, const Errand *errand, arpg_command *press) {
    const arpg_sighting *body =
        errand->kind == ERRAND_BODY ? &senses->chart.notes.items[errand->body].last : NULL;
    const Vec goal = place_of(senses, errand);
    const bool talks = body && body->kind == ARPG_KIND_NPC;
    if (talks && senses->seen->self.listener == body->body)
        *press = press_if(hands_are_still(senses), ARPG_INTERACT);
    else if (talks && vec_distance(senses->stance.position, goal) < BESIDE_UNITS)
        *press = line_up(senses, goal);
    else
        return errand->kind && travel_toward(senses, goal, HUGE_VAL, press);
    return true;
}
