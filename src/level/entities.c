// The entities that objects become, with those that no level lists: stock, drops and the sword.
#include "level/compiler.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/rotor.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/story/story.h"

enum { DEFAULT_HEARTS = 3 };

static bool has_room(Compiler *compiler, size_t offset) {
    const Level *level = compiler->level;
    const bool crowded = compiler->actors >= MAX_ACTORS;
    if (!compiler->too_many &&
        (crowded || level->entities.count + level->scenery.count >= MAX_BODIES)) {
        compiler->too_many = true;
        source_report(compiler->json.source, SEVERITY_ERROR, offset,
                      "%stoo many %s: the limit is %d", compiler->json.subject,
                      crowded ? "bodies that are not walls" : "bodies",
                      crowded ? MAX_ACTORS : MAX_BODIES);
    }
    return !compiler->too_many;
}

void add_entity(Compiler *compiler, EntitySpec spec) {
    if (!has_room(compiler, spec.offset))
        return;
    compiler->actors += spec.kind->phase != PHASE_NONE;
    if (!spec.dormant)
        extend_world(compiler, obb_bounds(&spec.box), spec.offset);
    spec.part = compiler->part;
    spec.owner = spec.dormant ? spec.owner : NO_BODY;
    spec.drop = spec.weapon = spec.exit = NO_BODY;
    array_push(&compiler->level->entities, spec);
}

static Obb collider_at(const Compiler *compiler, const Kind *kind, const Traits *traits,
                       Vec center) {
    const Vec size = kind == &ROTOR_KIND ? ((const RotorTraits *)traits)->size
                                         : kind_collider(kind, level_rules(compiler->level));
    const Vec half = vec_scale(size, 0.5);
    return obb_axis_aligned(center, vec_add(half, (Vec){traits_bulk(traits), traits_bulk(traits)}));
}

// A further entity of the same object, which waits out of the world until it is needed.
static void add_dormant(Compiler *compiler, int owner, const Kind *kind, const Traits *traits) {
    if (compiler->too_many)
        return;
    EntitySpec spec = compiler->level->entities.items[owner];
    spec.segment = array_last(&compiler->level->entities)->segment + 1;
    spec.owner = owner;
    spec.kind = kind;
    spec.traits = traits;
    spec.dormant = true;
    spec.tiled = false;
    spec.box = collider_at(compiler, kind, traits, spec.box.center);
    add_entity(compiler, spec);
}

static void add_missiles(Compiler *compiler, int owner, const Kind *kind, int count) {
    if (!count)
        return;
    Traits *traits = copy_traits(compiler, kind, kind->defaults);
    traits->damage = compiler->level->entities.items[owner].traits->damage;
    while (count--)
        add_dormant(compiler, owner, kind, traits);
}

static void add_landing(Compiler *compiler, int portal) {
    add_dormant(compiler, portal, &PORTAL_KIND, &LANDING_TRAITS.base);
    if (compiler->too_many)
        return;
    EntitySpec *landing = array_last(&compiler->level->entities);
    landing->name = "";
    landing->box.half = (Vec){0.5, 0.5};
}

// For the entity that was added last.
static void add_stock_and_drop(Compiler *compiler) {
    if (compiler->too_many)
        return;
    const int owner = compiler->level->entities.count - 1;
    const EntitySpec spec = compiler->level->entities.items[owner];
    const Stock stock =
        spec.kind->stock ? spec.kind->stock(spec.traits, compiler->level) : (Stock){0};
    add_missiles(compiler, owner, &BOLT_KIND, stock.bolts);
    add_missiles(compiler, owner, &BOMB_KIND, stock.bombs);
    for (int i = 0; i < stock.parts.count; i++)
        add_dormant(compiler, owner, &ROTOR_KIND, stock.parts.items[i]);
    const bool is_first =
        !spec.dormant || compiler->level->entities.items[owner - 1].traits != spec.traits;
    if (stock.minions && !stock.minion && is_first)
        source_report(
            compiler->json.source, SEVERITY_ERROR, spec.offset, "%s%s", compiler->json.subject,
            spec.dormant ? "a minion cannot summon" : "it summons, so it needs a \"minion\"");
    for (int i = 0; stock.minion && i < stock.minions; i++) {
        add_dormant(compiler, owner, &SOLDIER_KIND, stock.minion);
        add_stock_and_drop(compiler);
    }
    if (spec.kind == &PORTAL_KIND && ((const PortalTraits *)spec.traits)->to.is_given)
        add_landing(compiler, owner);
    if (spec.traits->drops != NO_FLAG) {
        Traits *drop = copy_traits(compiler, &ITEM_KIND, ITEM_KIND.defaults);
        ((ItemTraits *)drop)->item = spec.traits->drops;
        ITEM_KIND.finish_traits(drop, compiler->level);
        add_dormant(compiler, owner, &ITEM_KIND, drop);
    }
}

void add_instance(Compiler *compiler, const Prototype *prototype, EntitySpec spec) {
    Level *level = compiler->level;
    if (!has_room(compiler, spec.offset))
        return;
    if (!prototype->category->kind) {
        extend_world(compiler, obb_bounds(&spec.box), spec.offset);
        array_push(&level->scenery, (Scenery){prototype->category->scenery, spec.box,
                                              &prototype->traits->appearance});
        return;
    }
    spec.kind = prototype->category->kind;
    spec.name = prototype->name;
    spec.traits = prototype->traits;
    spec.tiled &= spec.kind == &WALL_KIND;
    if (spec.kind->collider.x > 0)
        spec.box = collider_at(compiler, spec.kind, spec.traits, spec.box.center);
    if (spec.kind == &LINK_KIND && compiler->link != NO_BODY) {
        if (level->entities.items[compiler->link].part != compiler->part)
            return; // it is there so that its part can be played alone
        source_report(compiler->json.source, SEVERITY_ERROR, spec.offset,
                      "%sthis is a second Link (object %d is the first); a level has one",
                      compiler->json.subject, level->entities.items[compiler->link].id);
        return;
    }
    if (spec.kind == &LINK_KIND)
        compiler->link = level->entities.count;
    add_entity(compiler, spec);
    add_stock_and_drop(compiler);
}

// A Link from --start was added last, but its id comes before those of the terrain's entities.
static void put_link_in_order(Compiler *compiler) {
    EntitySpec *specs = compiler->level->entities.items;
    const EntitySpec link = specs[compiler->link];
    for (; compiler->link > 0 && specs[compiler->link - 1].id > link.id; compiler->link--) {
        specs[compiler->link] = specs[compiler->link - 1];
        specs[compiler->link].owner += specs[compiler->link].owner != NO_BODY;
    }
    specs[compiler->link] = link;
}

static bool anything_does_damage(const Level *level) {
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        if (spec->traits->damage)
            return true;
    ARRAY_EACH (const Surface, surface, &level->surfaces)
        if (surface->hurts)
            return true;
    return false;
}

void equip_link(Compiler *compiler) {
    Level *level = compiler->level;
    put_link_in_order(compiler);
    EntitySpec *link = &level->entities.items[compiler->link];
    if (!link->traits->health && anything_does_damage(level)) {
        Traits *mortal = copy_traits(compiler, &LINK_KIND, link->traits);
        mortal->health = DEFAULT_HEARTS;
        link->traits = mortal;
    }
    link->weapon = level->entities.count;
    const EntitySpec sword = {
        .kind = &SWORD_KIND,
        .traits = SWORD_KIND.defaults,
        .name = "",
        .id = array_last(&level->entities)->id + 1,
        .dormant = true,
        .box = collider_at(compiler, &SWORD_KIND, SWORD_KIND.defaults, link->box.center),
        NO_TIES};
    array_push(&level->entities, sword);
}

static void tie_drops(Level *level) {
    for (int index = 0; index < level->entities.count; index++) {
        const EntitySpec *spec = &level->entities.items[index];
        if (spec->dormant && spec->kind == &ITEM_KIND)
            level->entities.items[spec->owner].drop = index;
    }
}

void tie_entities(Compiler *compiler) {
    tie_drops(compiler->level);
    pair_portals(compiler);
}
