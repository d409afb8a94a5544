#include "arpg/game/combat/gear.h"

#include "arpg/game/world.h"

static void add(Perks *sum, const Perks *perks) {
    sum->reach = real_min(sum->reach + perks->reach, MAX_EXTRA_UNITS);
    sum->blast_radius = real_min(sum->blast_radius + perks->blast_radius, MAX_EXTRA_UNITS);
    sum->opening += perks->opening;
    sum->arrow_damage += perks->arrow_damage;
    sum->fan = int_min(sum->fan + perks->fan, MAX_FAN);
    sum->whirl |= perks->whirl;
    sum->quick_dash |= perks->quick_dash;
    sum->pierce |= perks->pierce;
    sum->reflect |= perks->reflect;
    sum->bombproof |= perks->bombproof;
}

Perks perks_of(const Level *level, const Player *player) {
    Perks sum = {0};
    for (int item = 0; player && item < level->flags.count; item++)
        if (player->inventory.counts[item])
            add(&sum, &level->flags.items[item].perks);
    return sum;
}

bool perks_need_many_arrows(const Level *level) {
    ARRAY_EACH (const FlagSpec, item, &level->flags)
        if (item->perks.fan || item->perks.reflect || item->trigger.volley)
            return true;
    return false;
}
