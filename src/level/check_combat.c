#include "level/checks.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/party.h"

static bool has_special_trigger(const Level *level) {
    ARRAY_EACH (const FlagSpec, item, &level->flags)
        if (item->trigger.every && item->trigger.event == ON_SPECIAL)
            return true;
    return false;
}

static const char *special_fault(const Level *level) {
    bool has_special = false;
    ARRAY_EACH (const FlagSpec, item, &level->flags)
        has_special |= item->weapon && item->weapon->special;
    if (has_special == has_special_trigger(level))
        return NULL;
    return has_special ? "its weapon's \"special\" does nothing; give an item a \"trigger\" with "
                         "\"on\": \"special\""
                       : "it has no special move to set off the trigger; name one in a weapon's "
                         "\"special\"";
}

static const char *gear_fault(const Level *level, const Gear *gear) {
    if (gear->bow.count && gear->arrows == NO_FLAG)
        return "its \"bow\" has nothing to shoot; add \"arrows\": \"arrow\", and give some";
    if (gear->bomb_bag.count && gear->bombs == NO_FLAG)
        return "its \"bombBag\" has nothing in it; add \"bombs\": \"bomb\", and give some";
    return special_fault(level);
}

static const char *phase_fault(const SoldierTraits *traits, const Gear *gear) {
    if (traits->armor && !traits->attacks.count && gear->bombs == NO_FLAG)
        return "nothing can hurt it, since armour opens only after an attack; give it \"attacks\"";
    for (int i = 0; i < traits->attacks.count; i++)
        if (traits->attacks.items[i].range < traits->keep_away)
            return "it keeps away further than one of its attacks reaches; lower \"keepAway\", or "
                   "raise that \"range\"";
    return NULL;
}

static const char *soldier_fault(const Entity *entity, const Level *level, const Gear *gear) {
    const SoldierTraits *traits = (const SoldierTraits *)entity_traits(entity);
    if (traits->minion && !entity->kind->stock(&traits->base, level).minions)
        return "it never summons its \"minion\"; give it an attack with \"style\": \"summon\"";
    const char *fault = phase_fault(traits, gear);
    for (int i = 0; !fault && i < traits->phases.count; i++)
        fault = phase_fault((const SoldierTraits *)traits->phases.items[i], gear);
    return fault;
}

void check_combat(const World *world, FaultArray *faults) {
    const Gear *gear = gear_of(party_first(world));
    ARRAY_EACH (const Entity, entity, &world->entities) {
        const char *why = player_of(entity) ? gear_fault(world->level, gear)
                          : soldier_of(entity) && !entity->spec->dormant
                              ? soldier_fault(entity, world->level, gear)
                              : NULL;
        if (why)
            array_push(faults, (Fault){FAULT_IDLE_KEY, entity->spec, .why = why});
    }
}
