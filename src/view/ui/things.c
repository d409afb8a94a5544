#include "arpg/view/ui/things.h"

#include "arpg/game/actors/crate.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/spawner.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/ground/ground.h"
#include "arpg/game/story/story.h"

#include <string.h>

static const double CRACK_NOTICED_UNITS = 2.5;

typedef enum Rank { RANK_PLAYER, RANK_ENEMY, RANK_THING, RANK_SCENERY, RANK_COUNT } Rank;

const char *thing_state(const World *world, const Entity *entity) {
    static const char *const STATES[] = {"patrolling", "chasing", "asleep"};
    const Soldier *soldier = soldier_of(entity);
    if (!soldier)
        return "";
    const Attacker *attacker = &soldier->attacker;
    if (entity_has_timer(entity, TIMER_STUN))
        return "stunned!";
    if (soldier->is_lured)
        return "searching";
    if (attacker->phase == ATTACK_RECOVER)
        return attack_leaves_open(world, attacker) || !world->rules.has_openings ? "open!"
                                                                                 : "recovering";
    return attacker->phase == ATTACK_READY ? STATES[soldier->state] : "attacking";
}

static Rank rank_of(const Scene *scene, const Entity *entity) {
    if (entity_is_in(entity, GROUP_PLAYER | GROUP_ENEMY))
        return player_of(entity) ? RANK_PLAYER : RANK_ENEMY;
    const bool has_title = theme_ink(scene->canvas->theme, entity_appearance(entity)).title;
    return has_title && !switch_is_pressed(entity) ? RANK_THING : RANK_SCENERY;
}

// The cell of it that is in sight and nearest to the player. False if none is.
static bool find_cell_in_sight(const Scene *scene, const Entity *entity, Spot *found) {
    const Rect cells = camera_cells(scene->camera, obb_bounds(&entity->body->box));
    const Spot middle = camera_spot(scene->camera, entity_position(entity));
    double least = HUGE_VAL;
    for (Spot spot = {cells.x, cells.y}; spot.y < cells.y + cells.height; spot.y++)
        for (spot.x = cells.x; spot.x < cells.x + cells.width; spot.x++) {
            const Vec point = camera_unproject(scene->camera, spot.x, spot.y);
            const bool is_its = (spot.x == middle.x && spot.y == middle.y) ||
                                (!entity->actor && obb_holds(&entity->body->box, point));
            const double distance = vec_distance(point, player_position(scene->player));
            if (is_its && distance < least &&
                scene_shade(scene, spot.x, spot.y).visibility == IN_SIGHT) {
                least = distance;
                *found = spot;
            }
        }
    // A secret is given away only to one who has come to look.
    return least <
           (entity_appearance(entity)->look == LOOK_CRACKED ? CRACK_NOTICED_UNITS : HUGE_VAL);
}

static void add(const Scene *scene, Things *things, const Entity *entity, Spot spot) {
    const World *world = scene->world;
    const char *title = theme_ink(scene->canvas->theme, entity_appearance(entity)).title;
    if (player_of(entity) && entity != scene->player->entity)
        title = "a friend";
    if (!entity_appearance(entity)->title && entity->kind == &SPAWNER_KIND)
        title = entity->kind->name;
    const Thing thing = {entity,
                         spot,
                         title ? title : LOOK_NAMES[entity_appearance(entity)->look],
                         1,
                         rank_of(scene, entity) == RANK_SCENERY,
                         NULL};
    for (Thing *other = things->items; other < things->items + things->count; other++) {
        if (strcmp(other->name, thing.name) != 0 || other->entity->kind != entity->kind ||
            strcmp(thing_state(world, other->entity), thing_state(world, entity)) != 0)
            continue;
        const int count = other->count + !thing.is_scenery;
        const Vec player = player_position(scene->player);
        if (vec_distance(camera_unproject(scene->camera, spot.x, spot.y), player) <
            vec_distance(camera_unproject(scene->camera, other->spot.x, other->spot.y), player))
            *other = thing;
        other->count = count;
        return;
    }
    if (things->count < MAX_THINGS)
        things->items[things->count++] = thing;
}

// Each that has something to be said of it, at its cell that is nearest to the player.
static void add_surfaces(const Scene *scene, Things *things) {
    const Camera *camera = scene->camera;
    const Vec player = player_position(scene->player);
    for (int i = 0; i < camera->width * camera->height; i++) {
        const Spot spot = {i % camera->width, i / camera->width};
        const Vec point = camera_unproject(camera, spot.x, spot.y);
        const Surface *surface = ground_at(scene->world, point);
        if (!surface || !(surface->about || surface->hurts) ||
            scene_shade(scene, spot.x, spot.y).visibility != IN_SIGHT)
            continue;
        Thing *thing = things->items;
        while (thing < things->items + things->count && thing->surface != surface)
            thing++;
        const bool is_new = thing == things->items + things->count;
        if (is_new ? things->count < MAX_THINGS
                   : vec_distance(point, player) <
                         vec_distance(camera_unproject(camera, thing->spot.x, thing->spot.y),
                                      player)) {
            *thing = (Thing){NULL, spot, surface->appearance.title, 1, false, surface};
            things->count += is_new;
        }
    }
}

void things_find(const Scene *scene, bool with_scenery, Things *things) {
    things->count = 0;
    for (Rank rank = 0; rank < (with_scenery ? RANK_COUNT : RANK_SCENERY); rank++) {
        ARRAY_EACH (const Placed, placed, &scene->placed)
            if (placed->is_plain_to_see && scene_mark(scene, placed->spot.x, placed->spot.y) &&
                rank_of(scene, placed->entity) == rank)
                add(scene, things, placed->entity, placed->spot);
        ARRAY_EACH (const int, index, &scene->bodies) {
            const Entity *entity = world_peek(scene->world, *index);
            Spot spot = {0, 0};
            if (entity->kind->body_type != BODY_DYNAMIC && !entity_is_in(entity, GROUP_BLADE) &&
                entity_appearance(entity)->look != LOOK_HIDDEN && rank_of(scene, entity) == rank &&
                find_cell_in_sight(scene, entity, &spot))
                add(scene, things, entity, spot);
        }
    }
    if (with_scenery)
        add_surfaces(scene, things);
}

static void explain_soldier(const World *world, const Soldier *soldier, Buffer *text) {
    static const char *const ATTACKS[ATTACK_STYLE_COUNT] = {
        [ATTACK_LUNGE] = "It lunges: step off the red mark before it is full.",
        [ATTACK_SHOOT] = "It shoots along the red mark: step off, or swat the bolt.",
        [ATTACK_SPIN] = "It strikes all round: back out of the red ring.",
        [ATTACK_CHARGE] = "It charges: stand before a wall, and step off the red mark late.",
        [ATTACK_BOMB] = "It throws bombs: leave the red ring, or bat them back.",
        [ATTACK_SUMMON] = "It calls up others, who go when it does."};
    const Entity *self = soldier->entity;
    buffer_format(text, "An enemy, with %d of %d health. %s", self->actor->health,
                  entity_traits(self)->health,
                  soldier->attacker.attacks.count
                      ? ATTACKS[attack_current(&soldier->attacker)->style]
                      : "It cannot hurt you.");
    if (attack_leaves_open(world, &soldier->attacker))
        buffer_add_text(text, " It has missed, and is open: strike now.");
    else if (soldier_is_open(world, soldier))
        buffer_add_text(text, " It is helpless, so a blow counts three times.");
    else if (soldier->traits->armor)
        buffer_add_text(text, " Its armour stops every blow until it has missed.");
    if (soldier->traits->shield)
        buffer_add_text(text, " Its shield stops blows from the front.");
}

static void explain_effect(const World *world, const Effect *effect, Buffer *text) {
    if (effect->hearts)
        buffer_add_text(text, " It gives you another heart.");
    else if (effect->heal)
        buffer_add_text(text, " It heals you.");
    if (effect->checkpoint && !world->level->one_life)
        buffer_add_text(text, " If you fall, you can start again from here.");
}

static void explain_wall(const Entity *wall, Buffer *text) {
    if (wall_key(wall) != NO_FLAG)
        buffer_add_text(text, "It is locked. Walk into it once you have its key.");
    else if (entity_is_in(wall, GROUP_CUTTABLE))
        buffer_add_text(text, "The sword clears it, and it may hide something.");
    else if (entity_is_in(wall, GROUP_CRACKED))
        buffer_add_text(text, "A bomb would break it.");
    else if (entity_is_in(wall, GROUP_FLAMMABLE))
        buffer_add_text(text, "Only fire would clear it.");
    else if (entity_is_in(wall, GROUP_DEEP))
        buffer_add_text(text, "Nobody walks into it. An enemy that is knocked in is gone, and you "
                              "would lose a heart.");
    else if (entity_traits(wall)->when.count)
        buffer_add_text(text, "It is shut for now. Walk into it to learn why.");
    else if (entity_is_in(wall, GROUP_OPAQUE))
        buffer_add_text(text, "It stops you, your sight and arrows.");
    else
        buffer_add_text(text, "Nobody can walk through it, but sight and arrows pass over.");
    if (lamp_radius(entity_appearance(wall)) > 0)
        buffer_add_text(text, " It gives light.");
}

static void explain_item(const World *world, const Entity *entity, Buffer *text) {
    const int flag = ((const ItemTraits *)entity_traits(entity))->item;
    buffer_add_text(text, "Walk over it to pick it up.");
    if (flag == NO_FLAG)
        return;
    const FlagSpec *item = &world->level->flags.items[flag];
    if (item->about)
        buffer_format(text, " %s", item->about);
    explain_effect(world, &item->on_pickup, text);
}

static void explain_crate(const World *world, const Entity *crate, Buffer *text) {
    buffer_add_text(text, "A blow sends it sliding, to stun whoever it hits.");
    if (crate_explodes(crate))
        buffer_add_text(text, " A blow or a fire lights it, and it goes off like a bomb.");
    if (entity_traits(crate)->spills)
        buffer_format(text, " When it breaks, it spills %s.",
                      ground_surface(world, entity_traits(crate)->spills)->appearance.title);
}

static void explain_rotor(const Entity *rotor, Buffer *text) {
    if (!entity_traits(rotor)->damage)
        buffer_add_text(text, "It stops the blows that are aimed through it.");
    else if (rotor->spec->owner == NO_BODY)
        buffer_add_text(text, "It cuts whoever it touches, enemies too.");
    else
        buffer_add_text(text, "It cuts you, but rests while its owner recovers.");
    if (entity_traits(rotor)->health)
        buffer_add_text(text, " It can be broken.");
}

void thing_explain(const World *world, const Entity *entity, Buffer *text) {
    if (player_of(entity)) {
        buffer_add_text(text, world->players.count > 1
                                  ? "A player. The arrow beside each is the way that they face. "
                                    "Your blows hurt no friend, but bombs and fire do."
                                  : "The arrow beside you is the way that you face, and strike.");
    } else if (soldier_of(entity)) {
        explain_soldier(world, soldier_of(entity), text);
    } else if (entity_is_in(entity, GROUP_WALL)) {
        explain_wall(entity, text);
    } else if (entity_is_in(entity, GROUP_CRATE)) {
        explain_crate(world, entity, text);
    } else if (entity_is_in(entity, GROUP_ROTOR)) {
        explain_rotor(entity, text);
    } else if (entity->kind == &SPAWNER_KIND) {
        buffer_add_text(text, "Enemies pour from it, in waves that grow.");
    } else if (entity->kind == &ITEM_KIND) {
        explain_item(world, entity, text);
    } else if (entity_is_in(entity, GROUP_NPC)) {
        buffer_add_text(text, "Click, or walk up and press {interact}.");
    } else if (portal_of(entity)) {
        buffer_add_text(text, "Step on it, and it takes you somewhere else.");
        if (portal_label(entity))
            buffer_format(text, " It leads to %s.", portal_label(entity));
    } else if (switch_of(entity)) {
        buffer_add_text(text, switch_is_pressed(entity) ? "It has been used." : "Step on it.");
        if (!switch_is_pressed(entity))
            explain_effect(world, &entity_traits(entity)->effect, text);
    } else if (entity_is_in(entity, GROUP_BOMB)) {
        buffer_add_text(text, "It hurts all in the red ring. The sword bats it away.");
    } else if (entity_is_in(entity, GROUP_PROJECTILE)) {
        buffer_add_text(text, "It flies straight. The sword can swat an enemy's.");
    }
}
