#include "arpg/host/result.h"

#include "arpg/base/text.h"
#include "arpg/game/combat/attack.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/story/dialog.h"
#include "arpg/game/story/story.h"

#include <string.h>

static const double NEAR_UNITS = 10;

static void add_culprit(const World *world, const Entity *weapon, Buffer *text) {
    const Entity *killer = entity_is_in(weapon, GROUP_PROJECTILE | GROUP_BOMB)
                               ? world_peek(world, weapon->spec->owner)
                               : weapon;
    const char *title = entity_appearance(killer)->title;
    if (!title && entity_is_in(killer, GROUP_CRATE | GROUP_ROTOR))
        title = LOOK_NAMES[entity_appearance(killer)->look];
    if (entity_is_in(killer, GROUP_WALL))
        title = entity_is_in(killer, GROUP_DEEP) ? "fall" : "wall";
    title = title ? title : killer->kind->name;
    const bool is_name = (title[0] >= 'A' && title[0] <= 'Z') || text_starts_with(title, "the ") ||
                         text_starts_with(title, "a ");
    if (player_of(killer))
        buffer_add_text(text, "your own bomb");
    else
        buffer_format(text, "%s%s", is_name ? "" : strchr("aeiou", title[0]) ? "an " : "a ", title);
}

static void add_cause(const World *world, const Wound *wound, Buffer *text) {
    if (wound->weapon != NO_BODY)
        add_culprit(world, world_peek(world, wound->weapon), text);
    else if (wound->surface)
        buffer_add_text(text, world->level->surfaces.items[wound->surface].appearance.title);
}

static bool add_floor(const World *world, const Player *player, const char *before, Buffer *text) {
    const int floor = level_find_flag(world->level, "floor");
    if (floor != NO_FLAG)
        buffer_format(text, "%son floor %d", before, story_flags(world, player).counts[floor]);
    return floor != NO_FLAG;
}

static void add_wound(const World *world, const Wound *wound, int64_t end, Buffer *text) {
    static const char *const BLOWS[ATTACK_STYLE_COUNT] = {
        [ATTACK_LUNGE] = "'s lunge", [ATTACK_SPIN] = "'s spin", [ATTACK_CHARGE] = "'s charge"};
    const Entity *weapon = wound->weapon == NO_BODY ? NULL : world_peek(world, wound->weapon);
    buffer_format(text, "\n  -%d ♥  ", wound->damage);
    add_cause(world, wound, text);
    if (weapon && entity_is_in(weapon, GROUP_PROJECTILE | GROUP_BOMB) &&
        !player_of(world_peek(world, weapon->spec->owner)))
        buffer_format(text, "'s %s", weapon->kind->name);
    else if (weapon && entity_is_in(weapon, GROUP_ENEMY) && BLOWS[wound->style])
        buffer_add_text(text, BLOWS[wound->style]);
    if (wound->step < end)
        buffer_format(text, ", %.0f s earlier", ceil(world_seconds(world, end - wound->step)));
}

void run_summary_fall(const World *world, const Player *player, Buffer *text) {
    const Wound *wounds = player->journal.wounds;
    buffer_add_text(text, "Carried: ");
    int carried = 0;
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        const FlagSpec *item = &world->level->flags.items[flag];
        const int count = player->inventory.counts[flag];
        if (!count || item->needs > 1 ||
            !(item->name || flag == gear_of(player)->arrows || flag == gear_of(player)->bombs))
            continue;
        buffer_format(text, "%s%s", carried++ ? ", " : "", item->name ? item->name : item->id);
        if (count > 1)
            buffer_format(text, " ×%d", count);
    }
    buffer_add_text(text, carried ? "" : "nothing");
    buffer_add_text(text, wounds[0].damage ? "\nThe last hits:" : "");
    for (int i = 0; i < JOURNAL_WOUNDS && wounds[i].damage; i++)
        add_wound(world, &wounds[i], wounds[0].step, text);
}

void run_summary_killer(const World *world, const Player *player, Buffer *text) {
    const Wound *wound = &player->journal.wounds[0];
    if (wound->damage)
        add_cause(world, wound, text);
}

void run_summary_ending(const World *world, const Player *player, Buffer *text) {
    buffer_add_text(text, world->outcome == OUTCOME_WON ? "Won" : "Killed");
    if (world->outcome == OUTCOME_WON)
        return;
    if (player->tally.killer) {
        buffer_add_text(text, " by ");
        add_culprit(world, world_peek(world, player->tally.killer - 1), text);
    }
    if (!player->tally.killer && player->journal.wounds[0].surface) {
        buffer_add_text(text, " by ");
        add_cause(world, &player->journal.wounds[0], text);
    }
    add_floor(world, player, " ", text);
}

// By the nearest body that has a name and stays where it is, since levels do not name their parts.
void run_summary_place(const World *world, const Player *player, Buffer *text) {
    if (world->level->one_life && add_floor(world, player, "", text))
        return;
    const Vec at = player_position(player);
    const char *landmark = NULL;
    double least = NEAR_UNITS;
    ARRAY_EACH (const Entity, entity, &world->entities) {
        if (entity->kind != &NPC_KIND || !entity_is_present(entity) ||
            !entity_appearance(entity)->title)
            continue;
        const double distance = vec_distance(entity_position(entity), at);
        landmark = distance < least ? entity_appearance(entity)->title : landmark;
        least = real_min(least, distance);
    }
    if (landmark)
        buffer_format(text, "near %s", landmark);
    else
        buffer_format(text, "at %.0f, %.0f", at.x, at.y);
}
