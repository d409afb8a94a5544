#include "arpg/game/player.h"

int player_sword_damage(const Player *player, const Level *level) {
    int damage = 1;
    for (int item = 0; item < level->flags.count; item++)
        if (player->inventory.counts[item])
            damage += level->flags.items[item].damage;
    return damage;
}

double player_light(const Player *player, const Level *level) {
    double light = entity_appearance(player->entity)->light;
    for (int item = 0; item < level->flags.count; item++)
        if (player->inventory.counts[item])
            light = real_max(light, level->flags.items[item].light);
    return light;
}
