#include "arpg/host/result.h"

#include "arpg/base/text.h"
#include "arpg/game/story/dialog.h"
#include "arpg/game/story/story.h"

#include <string.h>

static const double NEAR_UNITS = 10;

static void add_killer(const World *world, const Entity *weapon, Buffer *text) {
    const Entity *killer = entity_is_in(weapon, GROUP_PROJECTILE | GROUP_BOMB)
                               ? world_peek(world, weapon->spec->owner)
                               : weapon;
    const char *title = entity_appearance(killer)->title;
    title = title ? title : killer->kind->name;
    const bool is_name = (title[0] >= 'A' && title[0] <= 'Z') || text_starts_with(title, "the ");
    if (player_of(killer))
        buffer_add_text(text, " by your own bomb");
    else
        buffer_format(text, " by %s%s",
                      is_name                     ? ""
                      : strchr("aeiou", title[0]) ? "an "
                                                  : "a ",
                      title);
}

static bool add_floor(const World *world, const Player *player, const char *before, Buffer *text) {
    const int floor = level_find_flag(world->level, "floor");
    if (floor != NO_FLAG)
        buffer_format(text, "%son floor %d", before, story_flags(world, player).counts[floor]);
    return floor != NO_FLAG;
}

void run_summary_ending(const World *world, const Player *player, Buffer *text) {
    buffer_add_text(text, world->outcome == OUTCOME_WON ? "Won" : "Killed");
    if (world->outcome == OUTCOME_WON)
        return;
    if (player->tally.killer)
        add_killer(world, world_peek(world, player->tally.killer - 1), text);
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
