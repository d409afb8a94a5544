#include "arpg/game/player.h"

#include "arpg/game/combat/gear.h"

Weapon player_weapon(const Player *player, const Level *level) {
    Weapon weapon = PLAIN_SWORD;
    for (int item = 0; item < level->flags.count; item++)
        if (player_benefits(player, level, item) && level->flags.items[item].weapon)
            weapon = *level->flags.items[item].weapon;
    return weapon;
}

int player_sword_damage(const Player *player, const Level *level) {
    int damage = 1 + perks_of(level, player).might;
    for (int item = 0; item < level->flags.count; item++)
        if (player_benefits(player, level, item))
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
