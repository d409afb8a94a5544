#include "arpg/game/actors/spawner.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/party.h"
#include "arpg/game/story/story.h"

static const double COUNT_SECONDS = 0.25; // between two counts of its last wave
enum { MAX_BROOD = 500, MAX_WAVES = 20, STRAGGLERS_PERCENT = 6, PLACES = 1000 };

typedef struct SpawnerTraits {
    Traits base;
    const Traits *minion;
    int count, waves;
    double delay, pause;
} SpawnerTraits;

typedef struct Spawner {
    int wave;    // how many have begun
    int waiting; // of that wave's soldiers
} Spawner;

static const SoldierTraits PLAIN_MINION = {
    {TRAITS_WITH_LOOK(LOOK_SOLDIER), .health = 1, .damage = 1},
    .sight = 100,
    .give_up = 100,
    .wake = 5,
    .chase_speed = 2,
    .attacks = {&DEFAULT_ATTACKS[ATTACK_LUNGE], 1},
    .spread = 0.8};
static const SpawnerTraits DEFAULTS = {{TRAITS_WITH_LOOK(LOOK_DOORWAY)},
                                       .minion = &PLAIN_MINION.base,
                                       .count = 10,
                                       .waves = 1,
                                       .delay = 2,
                                       .pause = 15};
static const Field FIELDS[] = {
    WHEN_FIELD,
    DO_FIELD,
    {"minion", FIELD_TRAITS, "What comes from it; a soldier who lunges, unless given.",
     .noun = "minion", .names = MINION_KEYS, STORED_IN(SpawnerTraits, minion)},
    {"count", FIELD_INT, "How many there are in its last wave; 10 unless given.", 1, MAX_BROOD,
     STORED_IN(SpawnerTraits, count)},
    {"waves", FIELD_INT, "How many waves it sends; 1 unless given.", 1, MAX_WAVES,
     STORED_IN(SpawnerTraits, waves)},
    {"delay", FIELD_REAL, "Seconds before the first; 2 unless given.", 0, 600,
     STORED_IN(SpawnerTraits, delay)},
    {"pause", FIELD_REAL, "Seconds from one to the next; 15 unless given.", 1, 600,
     STORED_IN(SpawnerTraits, pause)},
    {0},
};

static const SpawnerTraits *traits_of(const Entity *self) {
    return (const SpawnerTraits *)entity_traits(self);
}

static Stock stock(const Traits *base, const Level *level) {
    (void)level;
    const SpawnerTraits *traits = (const SpawnerTraits *)base;
    return (Stock){.minions = traits->count, .minion = traits->minion};
}

static Vec any_place_in(const Obb *box, Random *random) {
    const double along = (double)random_between(random, -PLACES, PLACES) / PLACES;
    const double across = (double)random_between(random, -PLACES, PLACES) / PLACES;
    return vec_add(box->center,
                   vec_rotate((Vec){along * box->half.x, across * box->half.y}, box->axis));
}

// One soldier a step, so that no step has to find the way for a whole wave.
static void update(World *world, Entity *self) {
    Spawner *spawner = self->state;
    if (!entity_has_timer(self, TIMER_REST))
        entity_set_timer(world, self, TIMER_REST, traits_of(self)->delay);
    Entity *minion = spawner->waiting ? entity_spare(world, self, &SOLDIER_KIND) : NULL;
    spawner->waiting = minion ? spawner->waiting - 1 : 0;
    if (minion)
        minion->kind->on_summon(world, minion, any_place_in(&self->body->box, &world->random));
}

static bool is_spent(World *world, const Entity *self) {
    const int count = traits_of(self)->count;
    const int living = count - entity_count_spares(world, self, &SOLDIER_KIND);
    return !((const Spawner *)self->state)->waiting && 100 * living <= STRAGGLERS_PERCENT * count;
}

// The waves grow with the square of their number.
static void on_timer(World *world, Entity *self, TimerKind timer) {
    const SpawnerTraits *traits = traits_of(self);
    Spawner *spawner = self->state;
    (void)timer;
    if (spawner->wave < traits->waves) {
        spawner->wave++;
        spawner->waiting =
            traits->count * spawner->wave * spawner->wave / (traits->waves * traits->waves);
    } else if (is_spent(world, self)) {
        story_destroy(world, self, party_nearest(world, entity_position(self)));
        return;
    }
    entity_set_timer(world, self, TIMER_REST,
                     spawner->wave < traits->waves ? traits->pause : COUNT_SECONDS);
}

static void on_retry(World *world, Entity *self) {
    (void)world;
    *(Spawner *)self->state = (Spawner){0};
    self->actor->timers.count = 0;
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    (void)world;
    Spawner *spawner = self->state;
    spawner->wave = named_int(fields, "wave", spawner->wave, 0, 0, traits_of(self)->waves);
    spawner->waiting = named_int(fields, "waiting", spawner->waiting, 0, 0, traits_of(self)->count);
}

const Kind SPAWNER_KIND = {
    .name = "spawner",
    .phase = PHASE_TRIGGERS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_TRIGGER, 0},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .state_size = sizeof(Spawner),
    .stock = stock,
    .update = update,
    .on_timer = on_timer,
    .on_retry = on_retry,
    .transfer = transfer,
};
