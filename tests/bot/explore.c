#include "explore.h"

#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/story/dialog.h"
#include "arpg/game/story/story.h"

// Each is a detour, in units, that such an errand is worth.
static const double GOAL_WORTH = 1e4;
static const double HEALING_WORTH = GOAL_WORTH + 30;
static const double ON_THE_WAY_UNITS = 8;
static const double DRUDGERY_UNITS = 300; // a fight or a pot that nothing asks for

static const double AT_GOAL_UNITS = 2.5;
enum { WIN_WORTH = 1000, MAX_PAGES_READ = 5000 };

typedef struct TalkSearch {
    Flags before;
    Errand trial, *best;
    int best_worth;
    int pages_read;
    bool is_weak;
} TalkSearch;

static bool is_weak(const Player *player) {
    return 2 * player->entity->actor->health <= player->hearts;
}

static int effect_worth(const TalkSearch *search, const Effect *effect) {
    return WIN_WORTH * effect->win + effect->hearts + (search->is_weak && effect->heal);
}

static int count_new_flags(const Flags *before, const Flags *after) {
    int count = 0;
    for (int flag = 0; flag < MAX_FLAGS; flag++)
        count += !before->counts[flag] && after->counts[flag];
    return count;
}

// Depth first through the answers, for the shortest talk that gains most.
static void search_talk(TalkSearch *search, const Dialog *dialog, int worth) {
    Errand *trial = &search->trial;
    worth += dialog->page ? effect_worth(search, &dialog->page->effect) : 0;
    const int total = worth + count_new_flags(&search->before, &dialog->flags);
    if (total > search->best_worth ||
        (total == search->best_worth && trial->answer_count < search->best->answer_count)) {
        search->best_worth = total;
        *search->best = *trial;
    }
    if (!dialog->page || trial->answer_count == MAX_ANSWERS ||
        search->pages_read++ > MAX_PAGES_READ)
        return;
    const DialogOption *options[MAX_OPTIONS];
    const int count = dialog_options(dialog, options);
    for (int choice = int_max(count, 1); choice >= 1; choice--) {
        if (count && dialog_refusal(dialog, options[choice - 1]).kind)
            continue;
        Dialog next = *dialog;
        dialog_choose(&next, choice);
        if (dialog->page->is_shop && next.page == dialog->page)
            next.page = NULL; // one purchase at a time
        trial->answers[trial->answer_count++] = (uint8_t)choice;
        search_talk(search, &next,
                    worth + (count ? effect_worth(search, &options[choice - 1]->effect) : 0));
        trial->answer_count--;
    }
}

// Fills in the answers, and returns whether the talk gains anything.
static bool plan_talk(const Senses *senses, Errand *errand) {
    TalkSearch search = {story_flags(senses->world, senses->player), *errand, errand,
                         .is_weak = is_weak(senses->player)};
    Dialog dialog;
    dialog_open(&dialog, npc_dialog(errand->entity), senses->world, senses->player);
    search_talk(&search, &dialog, 0);
    return search.best_worth > 0;
}

static bool is_at_goal(const Senses *senses, const Entity *entity) {
    const Goal *goal = story_goal(senses->world, senses->player);
    if (!goal || !goal->placed)
        return false;
    const Vec at = story_goal_position(senses->world, senses->player, goal);
    return entity->index == goal->entity ||
           vec_distance(aabb_clamp(obb_bounds(&entity->body->box), at), at) < AT_GOAL_UNITS;
}

// How far out of the bot's way it would go for it; minus infinity if there is nothing to do to it.
static double worth_of(const Senses *senses, Errand *errand, double distance) {
    const Entity *entity = errand->entity;
    const Effect *effect = &entity_traits(entity)->effect;
    const double asked = is_at_goal(senses, entity) ? GOAL_WORTH : 0;
    if (switch_of(entity) && effect->heal && is_weak(senses->player))
        return HEALING_WORTH;
    if (entity->kind == &ITEM_KIND)
        return distance < ON_THE_WAY_UNITS ? 2 * GOAL_WORTH : asked;
    if (switch_of(entity))
        return effect->win || effect->give.count ? asked : -HUGE_VAL;
    if (entity->kind == &NPC_KIND)
        return !plan_talk(senses, errand)    ? -HUGE_VAL
               : distance < ON_THE_WAY_UNITS ? GOAL_WORTH + ON_THE_WAY_UNITS
                                             : asked;
    if (portal_of(entity))
        return asked > 0 ? asked : -HUGE_VAL;
    const bool yields = effect->win || effect->give.count || entity->spec->drop != NO_BODY;
    const bool breaks = entity_is_in(entity, GROUP_BREAKABLE) || wall_key(entity) != NO_FLAG;
    if ((soldier_of(entity) && entity->spec->owner == NO_BODY) || (breaks && yields))
        return asked - DRUDGERY_UNITS;
    return -HUGE_VAL;
}

// Counts are left out, or a switch that counts its presses would be new for ever.
static uint64_t hash_progress(const Senses *senses) {
    Flags flags = story_flags(senses->world, senses->player);
    for (int flag = 0; flag < MAX_FLAGS; flag++)
        flags.counts[flag] = (int16_t)(flags.counts[flag] > 0);
    return hash_bytes(&flags, sizeof flags) + is_weak(senses->player);
}

bool explore_next(Explorer *explorer, Senses *senses, Errand *errand) {
    const uint64_t progress = hash_progress(senses);
    double least = HUGE_VAL;
    while (explorer->tried.count < senses->world->entities.count)
        array_push(&explorer->tried, 0);
    wayfinder_flood(&senses->finder, player_position(senses->player));
    ARRAY_EACH (const Entity, entity, &senses->world->entities) {
        Errand candidate = {.entity = entity};
        if (entity->spec->tiled && !entity_is_in(entity, GROUP_BREAKABLE))
            continue;
        if (!entity_is_present(entity) || errand_is_done(&candidate) ||
            explorer->tried.items[entity->index] == progress)
            continue;
        const double distance = wayfinder_distance_beside(&senses->finder, entity_position(entity));
        const double cost =
            isinf(distance) ? distance : distance - worth_of(senses, &candidate, distance);
        if (cost < least) {
            least = cost;
            *errand = candidate;
        }
    }
    if (!isinf(least))
        explorer->tried.items[errand->entity->index] = progress;
    return !isinf(least);
}

void explorer_free(Explorer *explorer) {
    array_free(&explorer->tried);
}
