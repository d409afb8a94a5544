// Where each portal leads: to its namesake, or one way to its `to`.
#include "level/compiler.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/portal.h"

#include <string.h>

typedef struct PortalEnd {
    EntitySpec *spec;
    int index;
} PortalEnd;

static int by_name_then_order(const void *left, const void *right) {
    const PortalEnd *a = left;
    const PortalEnd *b = right;
    const int order = strcmp(a->spec->name, b->spec->name);
    return order ? order : a->index - b->index;
}

static void pair(const PortalEnd *ends) {
    ends[0].spec->exit = ends[1].index;
    ends[1].spec->exit = ends[0].index;
}

// Parts are made apart, so several may use one name for a pair of their own. Returns how many ends
// are left.
static int pair_within_parts(PortalEnd *ends, int count) {
    int left = 0;
    for (int first = 0, next = 0; first < count; first = next) {
        while (next < count && ends[next].spec->part == ends[first].spec->part)
            next++;
        if (next - first == 2)
            pair(&ends[first]);
        else
            while (first < next)
                ends[left++] = ends[first++];
    }
    return left;
}

static void pair_namesakes(Source *source, PortalEnd *ends, int count) {
    count = pair_within_parts(ends, count);
    if (count == 2 && ends[0].spec->name[0]) {
        pair(ends);
    } else if (count > 2 && ends[0].spec->name[0]) {
        source_report(source, SEVERITY_ERROR, ends[2].spec->offset,
                      "object %d (Portal \"%.32s\"): this is a third portal of that name; exactly "
                      "two share one",
                      ends[2].spec->id, ends[2].spec->name);
    } else {
        for (int i = 0; i < count; i++)
            source_report(source, SEVERITY_WARNING, ends[i].spec->offset,
                          "object %d (Portal \"%.32s\"): this portal has no partner, and does "
                          "nothing; give two portals one name",
                          ends[i].spec->id, ends[i].spec->name);
    }
}

static const Landmark *find_landmark(const Level *level, const char *name) {
    ARRAY_EACH (const Landmark, landmark, &level->landmarks)
        if (text_same_name(landmark->name, name))
            return landmark;
    return NULL;
}

// False after a warning.
static bool find_destination(Compiler *compiler, const EntitySpec *portal, Vec *at) {
    const Level *level = compiler->level;
    const Destination to = ((const PortalTraits *)portal->traits)->to;
    *at = to.at;
    if (!to.name)
        return true;
    const int named = find_named(level, to.name, portal->part);
    const Landmark *landmark = find_landmark(level, to.name);
    if (named != NO_BODY || landmark) {
        *at = named != NO_BODY ? level->entities.items[named].box.center : landmark->at;
        return true;
    }
    source_report(compiler->json.source, SEVERITY_WARNING, portal->offset,
                  "object %d (Portal): it leads to \"%.60s\", and does nothing, since no object or "
                  "place has that name",
                  portal->id, to.name);
    return false;
}

// Its landing follows it, and has waited out of the world.
static void place_landing(Compiler *compiler, int index) {
    EntitySpec *portal = &compiler->level->entities.items[index];
    EntitySpec *landing = portal + 1;
    if (compiler->too_many || !find_destination(compiler, portal, &landing->box.center))
        return;
    landing->dormant = false;
    landing->owner = NO_BODY;
    portal->exit = index + 1;
    widen_world(compiler, obb_bounds(&landing->box), portal->offset);
}

void pair_portals(Compiler *compiler) {
    Level *level = compiler->level;
    ARRAY(PortalEnd) ends = {0};
    for (int index = 0; index < level->entities.count; index++) {
        EntitySpec *spec = &level->entities.items[index];
        if (spec->kind != &PORTAL_KIND || portal_is_landing(spec))
            continue;
        if (((const PortalTraits *)spec->traits)->to.is_given)
            place_landing(compiler, index);
        else
            array_push(&ends, (PortalEnd){spec, index});
    }
    if (ends.count)
        qsort(ends.items, (size_t)ends.count, sizeof(PortalEnd), by_name_then_order);
    for (int first = 0, next = 0; first < ends.count; first = next) {
        while (next < ends.count &&
               strcmp(ends.items[first].spec->name, ends.items[next].spec->name) == 0)
            next++;
        pair_namesakes(compiler->json.source, ends.items + first, next - first);
    }
    array_free(&ends);
}
