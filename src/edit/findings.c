#include "arpg/edit/findings.h"

#include "arpg/level/shape.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_tokens.h"

// Where something starts in the text, and where it is in the world.
typedef struct Origin {
    size_t offset;
    Vec at;
} Origin;

typedef ARRAY(Origin) OriginArray;

// A fault in play is reported at the very start of an actor, which may be a tile.
static void list_actors(const Level *level, OriginArray *origins) {
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        if (spec->kind->phase != PHASE_NONE && !spec->dormant && spec->offset)
            array_push(origins,
                       (Origin){spec->offset,
                                vec_sub(spec->box.center, level->parts.items[spec->part].origin)});
}

// Any other is somewhere inside an object.
static void list_objects(const Document *document, OriginArray *origins) {
    const cJSON *list = json_get(document->tree.root, "objects");
    JsonCursor near = {0};
    for (const cJSON *object = list ? list->child : NULL; object; object = object->next) {
        Shape shape = shape_read(object, NULL);
        array_push(origins, (Origin){json_offset_near(&document->tree, object, &near),
                                     aabb_center(shape_bounds(&shape))});
        shape_free(&shape);
    }
}

static const Origin *find_actor(const OriginArray *actors, size_t offset) {
    ARRAY_EACH (const Origin, actor, actors)
        if (actor->offset == offset)
            return actor;
    return NULL;
}

static const Origin *find_object(const Buffer *text, const OriginArray *objects, size_t offset) {
    const Origin *last = NULL;
    ARRAY_EACH (const Origin, object, objects)
        last = object->offset <= offset ? object : last;
    return last && offset < json_value_end(text, last->offset) ? last : NULL;
}

void findings_collect(const Document *document, const Level *level, const Source *source,
                      FindingArray *findings) {
    OriginArray actors = {0};
    OriginArray objects = {0};
    if (level) {
        list_actors(level, &actors);
        list_objects(document, &objects);
    }
    ARRAY_EACH (const Problem, problem, &source->problems->kept) {
        size_t own_offset = 0;
        const bool is_own =
            level && source_map_back(source->map, problem->offset, document->name, &own_offset);
        const Origin *origin = is_own ? find_actor(&actors, problem->offset) : NULL;
        origin = is_own && !origin ? find_object(&document->text, &objects, own_offset) : origin;
        array_push(findings,
                   (Finding){memory_copy_string(problem->text +
                                                (is_own ? problem->cause : problem->brief)),
                             is_own && problem->severity == SEVERITY_ERROR, origin != NULL,
                             origin ? origin->at : (Vec){0, 0}});
    }
    array_free(&actors);
    array_free(&objects);
}

void findings_free(FindingArray *findings) {
    ARRAY_EACH (Finding, finding, findings)
        free(finding->text);
    array_free(findings);
}
