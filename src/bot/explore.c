#include "bot/explore.h"

#include "arpg/base/random.h"

// Each is a detour, in units, that such an errand is worth.
static const double GOAL_WORTH = 1e4;
static const double HEALING_WORTH = GOAL_WORTH + 30;
static const double ON_THE_WAY_UNITS = 8;
static const double UNSEEN_WORTH = 300;
static const double DRUDGERY_UNITS = 300; // a fight or a pot that nothing asks for

static const double AT_GOAL_UNITS = 2.5;
static const double GUESSED_GOAL_UNITS = 40; // along the compass
enum { TALKS_AT_GOAL = 6 };                  // since the right answers may not be the first

static bool is_at_goal(const arpg_goal *goal, const arpg_sighting *body) {
    const Obb box = box_of(body);
    const Vec at = vec_of(goal->at);
    return goal->is_seen && vec_distance(aabb_clamp(obb_bounds(&box), at), at) < AT_GOAL_UNITS;
}

// How far out of its way the bot would go for it; minus infinity if there is nothing to do to it.
static double worth_of(const Senses *senses, const Note *note, double distance) {
    const arpg_sighting *body = &note->last;
    const bool is_asked = is_at_goal(&senses->seen->goal, body);
    const double asked = is_asked ? GOAL_WORTH : 0;
    const bool is_near = distance < ON_THE_WAY_UNITS;
    const int tries = note->tried_at == senses->chart.progress ? note->tries : 0;
    if (tries >= (is_asked && body->kind == ARPG_KIND_NPC ? TALKS_AT_GOAL : 1) ||
        body->is & ARPG_IS_USED || is_refused(senses, body))
        return -HUGE_VAL;
    if (body->is & ARPG_IS_HEALING && is_weak(&senses->seen->self))
        return HEALING_WORTH;
    switch (body->kind) {
    case ARPG_KIND_ITEM: return is_near ? 2 * GOAL_WORTH : asked;
    case ARPG_KIND_NPC: return is_near && !note->tries ? GOAL_WORTH + ON_THE_WAY_UNITS : asked;
    case ARPG_KIND_SWITCH: return asked;
    case ARPG_KIND_PORTAL: return is_asked ? asked : -2 * DRUDGERY_UNITS;
    case ARPG_KIND_ENEMY: return asked - DRUDGERY_UNITS;
    case ARPG_KIND_OBSTACLE:
        return body->is & ARPG_IS_LOCKED ||
                       (is_asked && body->is & (ARPG_IS_CUTTABLE | ARPG_IS_CRACKED))
                   ? asked - DRUDGERY_UNITS
               : body->is & ARPG_IS_CUTTABLE ? -3 * DRUDGERY_UNITS
                                             : -HUGE_VAL;
    default: return -HUGE_VAL;
    }
}

static uint64_t hash_place(const Senses *senses, ErrandKind kind, Vec place) {
    const int tile[2] = {real_floor(place.x), real_floor(place.y)};
    return hash_bytes(tile, sizeof tile) + (kind == ERRAND_PLACE ? senses->chart.progress : 0);
}

static bool has_been_to(const Explorer *explorer, uint64_t place) {
    ARRAY_EACH (const uint64_t, hash, &explorer->places)
        if (*hash == place)
            return true;
    return false;
}

typedef struct Choice {
    Errand best;
    double cost;
} Choice;

static void consider(Choice *choice, Errand errand, double cost) {
    if (cost < choice->cost)
        *choice = (Choice){errand, cost};
}

// The edge of what has been seen, where that is near and toward the goal.
static void consider_unseen(const Explorer *explorer, Senses *senses, Choice *choice) {
    const Wayfinder *finder = &senses->finder;
    const arpg_goal *goal = &senses->seen->goal;
    const Vec guess = goal->is_seen ? vec_of(goal->at)
                                    : vec_add(vec_of(senses->seen->self.at),
                                              vec_scale(vec_of(goal->compass), GUESSED_GOAL_UNITS));
    ARRAY_EACH (const GridCell, cell, &finder->reached) {
        const Vec place = nav_grid_center(&finder->grid, *cell);
        for (int way = 0; way < WAYS; way++) {
            const Vec unseen = vec_add(place, vec_scale(way_of(way), finder->slides ? 0.75 : 1.25));
            if (!chart_is_unseen(&senses->chart, unseen))
                continue;
            const double cost = wayfinder_distance_of_cell(finder, *cell) +
                                vec_distance(place, guess) - UNSEEN_WORTH;
            if (cost < choice->cost &&
                !has_been_to(explorer, hash_place(senses, ERRAND_UNSEEN, unseen)))
                consider(choice, (Errand){ERRAND_UNSEEN, ARPG_NOBODY, place, unseen, false}, cost);
        }
    }
}

Errand explore_next(const Explorer *explorer, Senses *senses) {
    const arpg_goal *goal = &senses->seen->goal;
    Choice choice = {{.body = ARPG_NOBODY}, HUGE_VAL};
    wayfinder_flood(&senses->finder, vec_of(senses->seen->self.at));
    ARRAY_EACH (const int, body, &senses->chart.known) {
        const Note *note = &senses->chart.notes.items[*body];
        // Finding how far it is takes much longer than finding the most that it could be worth.
        if (!note->is_there || -worth_of(senses, note, 0) >= choice.cost)
            continue;
        const double distance = wayfinder_distance_beside(&senses->finder, vec_of(note->last.at));
        if (!isinf(distance))
            consider(&choice, (Errand){.kind = ERRAND_BODY, .body = *body},
                     distance - worth_of(senses, note, distance));
    }
    if (goal->is_seen && !has_been_to(explorer, hash_place(senses, ERRAND_PLACE, vec_of(goal->at))))
        consider(&choice,
                 (Errand){.kind = ERRAND_PLACE, .body = ARPG_NOBODY, .place = vec_of(goal->at)},
                 wayfinder_distance_beside(&senses->finder, vec_of(goal->at)) - GOAL_WORTH +
                     2 * DRUDGERY_UNITS);
    if (choice.cost > -UNSEEN_WORTH)
        consider_unseen(explorer, senses, &choice);
    return choice.best;
}

void explore_finish(Explorer *explorer, Senses *senses, const Errand *errand) {
    if (errand->kind == ERRAND_BODY) {
        Note *note = &senses->chart.notes.items[errand->body];
        note->tries = note->tried_at == senses->chart.progress ? note->tries + 1 : 1;
        note->tried_at = senses->chart.progress;
    } else if (errand->kind == ERRAND_PLACE) {
        array_push(&explorer->places, hash_place(senses, errand->kind, errand->place));
    } else if (chart_is_unseen(&senses->chart, errand->unseen)) {
        array_push(&explorer->places, hash_place(senses, errand->kind, errand->unseen));
    }
}

static Answer *find_answer(Explorer *explorer, const arpg_observation *seen, const char *option) {
    const uint64_t hash = hash_bytes(seen->dialog.text, strlen(seen->dialog.text)) * 3 +
                          hash_bytes(option, strlen(option)) + (uint64_t)seen->self.listener;
    ARRAY_EACH (Answer, answer, &explorer->answers)
        if (answer->hash == hash)
            return answer;
    array_push(&explorer->answers, (Answer){hash, 0, -1});
    return array_last(&explorer->answers);
}

// A ware's text gives its price.
static bool is_wanted(const BotOptions *options, const arpg_option *option) {
    if (option->is_upgrade && options->refuses_upgrades)
        return false;
    return options->style != BOT_BOMBER || !strstr(option->text, " coins)") ||
           strstr(option->text, "bombs (");
}

int explore_answer(Explorer *explorer, const BotOptions *options, const arpg_observation *seen) {
    const arpg_dialog *dialog = &seen->dialog;
    int best = 0;
    int fewest = INT32_MAX;
    for (int i = 0; i < dialog->option_count; i++) {
        const Answer *answer = find_answer(explorer, seen, dialog->options[i].text);
        if (dialog->options[i].is_allowed && is_wanted(options, &dialog->options[i]) &&
            answer->last_tick != seen->tick && answer->times < fewest) {
            best = i + 1;
            fewest = answer->times;
        }
    }
    if (!best)
        return !dialog->option_count;
    Answer *answer = find_answer(explorer, seen, dialog->options[best - 1].text);
    answer->times++;
    answer->last_tick = seen->tick;
    return best;
}

void explorer_free(Explorer *explorer) {
    array_free(&explorer->places);
    array_free(&explorer->answers);
}
