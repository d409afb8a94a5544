// The top of a level file, and the order in which its parts are read.
#include "compiler.h"

#include "arpg/base/text.h"
#include "arpg/level/check.h"

#include <string.h>

enum { MAX_CATEGORIES = 1000, DEFAULT_HEARTS = 3, UPSTREAM_KEY_COUNT = 6 };
static const Aabb DEFAULT_SCENE = {{0, 0}, {256, 256}};

static const char *const TOP_KEYS[] = {"categories",   "objects", "scene",   "backgroundImages",
                                       "core_version", "arpg",    "title",   "ending",
                                       "lesson",       "layers",  "items",   "goals",
                                       "onRetry",      "legend",  "terrain", NULL};

static void read_version(LevelReader *reader, const cJSON *root) {
    const cJSON *version = json_get(root, "arpg");
    reader->extended = version != NULL;
    if (json_int(&reader->json, version, LEVEL_FORMAT, 1, INT32_MAX) > LEVEL_FORMAT)
        json_report(&reader->json, SEVERITY_ERROR, version,
                    "this level is for a newer arpg; this one reads format %d", LEVEL_FORMAT);
    for (const char *const *key = TOP_KEYS + UPSTREAM_KEY_COUNT; *key && !version; key++)
        if (json_get(root, *key))
            json_report(&reader->json, SEVERITY_WARNING, json_get(root, *key),
                        "\"%s\" does nothing unless the level has \"arpg\": %d at its top", *key,
                        LEVEL_FORMAT);
}

static void read_categories(LevelReader *reader, const cJSON *value) {
    const cJSON *list = json_list(&reader->json, value, MAX_CATEGORIES);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        const char *name = json_text(&reader->json, item, MAX_NAME_BYTES);
        array_push(&reader->category_names, name ? name : "");
    }
    array_push(&reader->category_names, NULL);
}

static void read_scene(LevelReader *reader, const cJSON *value, const cJSON *terrain) {
    static const char *const KEYS[] = {"rect",          "dt", "backgroundColor", "view",
                                       "pixelUnitSize", NULL};
    Json *json = &reader->json;
    Level *level = reader->level;
    const cJSON *scene = json_object(json, value, KEYS);
    level->scene = DEFAULT_SCENE;
    if (json_get(scene, "rect"))
        level->scene = read_rect(reader, json_get(scene, "rect"), true);
    else if (terrain)
        level->scene = (Aabb){{0, 0}, {1, 1}}; // the terrain says how big the world is
    reader->extent = level->scene;

    // The slack lets in a dt that went through a float, as upstream's editor saves it.
    const double dt = json_real(json, json_get(scene, "dt"), 1.0 / DEFAULT_TICK_RATE,
                                0.99999 / MAX_TICK_RATE, 1.00001 / MIN_TICK_RATE);
    level->tick_rate = (int)round(1 / dt);
    const cJSON *color = json_list(json, json_get(scene, "backgroundColor"), 4);
    for (const cJSON *channel = color ? color->child : NULL; channel; channel = channel->next)
        json_real(json, channel, 0, 0, 255);
}

static void add_ground(LevelReader *reader, Aabb area, Look look) {
    Traits *traits = copy_traits(reader, &STATIC_RULES.defaults);
    traits->look = look;
    array_push(&reader->level->scenery, (Scenery){SCENERY_GROUND, obb_from_aabb(area), traits});
}

// The pictures do not come with the file, so all that there is to go by is their names.
static Look ground_for_sprite(const char *sprite) {
    static const struct {
        const char *word;
        Look look;
    } HINTS[] = {{"house", LOOK_FLOOR},
                 {"room", LOOK_FLOOR},
                 {"cave", LOOK_CAVE},
                 {"dungeon", LOOK_FLAGSTONE},
                 {"castle", LOOK_FLAGSTONE}};
    for (int i = 0; sprite && i < COUNT_OF(HINTS); i++)
        if (strstr(sprite, HINTS[i].word))
            return HINTS[i].look;
    return LOOK_GRASS;
}

static bool read_background(LevelReader *reader, const cJSON *value) {
    static const char *const KEYS[] = {"rect", "sprite", "layer", NULL};
    Json *json = &reader->json;
    const cJSON *list = json_list(json, value, MAX_ACTORS);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        const cJSON *image = json_object(json, item, KEYS);
        const Aabb area = read_rect(reader, json_need(json, image, "rect"), true);
        add_ground(reader, area,
                   ground_for_sprite(json_text(json, json_get(image, "sprite"), MAX_TEXT_BYTES)));
    }
    return list && list->child;
}

static void read_story(LevelReader *reader, const cJSON *root) {
    Level *level = reader->level;
    level->title = keep_text(reader, json_get(root, "title"), MAX_NAME_BYTES);
    level->ending = keep_text(reader, json_get(root, "ending"), MAX_TEXT_BYTES);
    level->lesson = keep_text(reader, json_get(root, "lesson"), MAX_TEXT_BYTES);
    level->lesson_layers = keep_text(reader, json_get(root, "layers"), MAX_LINE_BYTES);
    read_items(reader, json_get(root, "items"));
    read_goals(reader, json_get(root, "goals"));
    level->on_retry = read_effect(reader, json_get(root, "onRetry"));
}

static void place_link(LevelReader *reader, Start start, const cJSON *root) {
    Level *level = reader->level;
    const Obb box = obb_axis_aligned(vec_add(start.at, vec_scale(LINK_RULES.sprite, 0.5)),
                                     vec_scale(LINK_RULES.collider, 0.5));
    if (reader->link == NO_BODY && start.given) {
        reader->link = level->bodies.count;
        add_body(reader, (BodySpec){.kind = BODY_LINK,
                                    .id = level->object_count,
                                    .partner = NO_BODY,
                                    .box = box,
                                    .name = "",
                                    .traits = &LINK_RULES.defaults});
    } else if (reader->link == NO_BODY) {
        const Severity severity = start.optional ? SEVERITY_WARNING : SEVERITY_ERROR;
        if (!reader->json.source->problems->errors)
            json_report(&reader->json, severity, root,
                        "there is no Link in this level; add one, or play it with --start X,Y");
    } else if (start.given) {
        level->bodies.items[reader->link].box = box;
        extend_world(reader, obb_bounds(&box), 0);
    }
}

static int by_id_then_segment(const void *left, const void *right) {
    const BodySpec *a = left;
    const BodySpec *b = right;
    return a->id != b->id ? a->id - b->id : a->segment - b->segment;
}

// A Link from --start was added last, but his id comes before those of the terrain's bodies.
static void put_link_in_order(LevelReader *reader) {
    Level *level = reader->level;
    while (reader->link > 0 && by_id_then_segment(&level->bodies.items[reader->link - 1],
                                                  &level->bodies.items[reader->link]) > 0) {
        const BodySpec link = level->bodies.items[reader->link];
        BodySpec *moved = &level->bodies.items[reader->link--];
        *moved = level->bodies.items[reader->link];
        moved->partner += moved->partner != NO_BODY;
        level->bodies.items[reader->link] = link;
    }
}

static void equip_link(LevelReader *reader) {
    Level *level = reader->level;
    BodySpec *link = &level->bodies.items[reader->link];
    ARRAY_EACH (const BodySpec, spec, &level->bodies)
        if (spec->traits->damage && !link->traits->health) {
            Traits *mortal = copy_traits(reader, link->traits);
            mortal->health = DEFAULT_HEARTS;
            link->traits = mortal;
        }
    const BodySpec sword = {
        .kind = BODY_SWORD,
        .id = array_last(&level->bodies)->id + 1,
        .dormant = true,
        .partner = NO_BODY,
        .box = obb_axis_aligned(link->box.center, vec_scale(SWORD_RULES.collider, 0.5)),
        .name = "",
        .traits = &SWORD_RULES.defaults};
    array_push(&level->bodies, sword);
}

static void read_level(LevelReader *reader, const cJSON *root, Start start) {
    Level *level = reader->level;
    read_version(reader, root);
    const cJSON *own = reader->extended ? root : NULL;
    const cJSON *terrain = json_get(own, "terrain");
    read_categories(reader, json_get(root, "categories"));
    read_scene(reader, json_get(root, "scene"), terrain);
    read_story(reader, own);
    const bool has_ground = read_background(reader, json_get(root, "backgroundImages")) || terrain;
    if (!has_ground)
        add_ground(reader, level->scene, LOOK_GRASS);
    read_objects(reader, json_list(&reader->json,
                                   terrain ? json_get(root, "objects")
                                           : json_need(&reader->json, root, "objects"),
                                   MAX_JSON_ITEMS));
    read_terrain(reader, terrain, json_get(own, "legend"), level->object_count + 1);
    place_link(reader, start, root);
    report_flags_never_given(reader);
    if (reader->link != NO_BODY && !reader->too_many) {
        put_link_in_order(reader);
        equip_link(reader);
    }
    pair_portals(reader);
    level->bounds = level_bounds(level->scene, reader->extent);
    if (!has_ground)
        level->scenery.items[0].box = obb_from_aabb(level->bounds);
}

bool level_parse(Level *level, Source *source, Start start) {
    const int errors_before = source->problems->errors;
    *level = (Level){0};
    LevelReader reader = {.json = {.source = source}, .level = level, .link = NO_BODY};
    cJSON *root = json_parse(source);
    if (root && !cJSON_IsObject(root))
        json_report(&reader.json, SEVERITY_ERROR, root,
                    "a level is a JSON object: { \"categories\": [...], \"objects\": [...] }");
    else if (json_object(&reader.json, root, TOP_KEYS))
        read_level(&reader, root, start);
    cJSON_Delete(root);
    array_free(&reader.category_names);
    array_free(&reader.unknown_categories);
    return source->problems->errors == errors_before && reader.link != NO_BODY;
}

void level_report_heap(const BodySpec *body, Source *source) {
    source_report(source, SEVERITY_ERROR, body->offset,
                  "object %d (at %g, %g): too many bodies overlap: the limit is %d overlaps; "
                  "spread them out",
                  body->id, body->box.center.x, body->box.center.y, MAX_OVERLAPS);
}

void level_report_faults(const Level *level, Source *source) {
    FaultArray faults = {0};
    audit_level(level, &faults);
    ARRAY_EACH (const Fault, fault, &faults) {
        const BodySpec *body = fault->body;
        const char *kind = BODY_RULES[body->kind]->name;
        if (fault->kind == FAULT_HEAPED)
            level_report_heap(body, source);
        else if (fault->kind == FAULT_IN_WALL)
            source_report(
                source, SEVERITY_WARNING, body->offset,
                "object %d (%s at %g, %g): it starts inside a wall, object %d; move it clear",
                body->id, kind, body->box.center.x, body->box.center.y, fault->wall->id);
        else
            source_report(source, SEVERITY_WARNING, body->offset,
                          "object %d (%s at %g, %g): it cannot be reached from the start; open a "
                          "way, or put its key within reach",
                          body->id, kind, body->box.center.x, body->box.center.y);
    }
    array_free(&faults);
}

bool start_parse(const char *text, Start *start) {
    char *x = memory_copy_string(text);
    char *comma = strchr(x, ',');
    if (comma)
        *comma = '\0';
    start->given = comma && text_to_real(x, &start->at.x) &&
                   text_to_real(comma + 1, &start->at.y) && fabs(start->at.x) <= MAX_COORDINATE &&
                   fabs(start->at.y) <= MAX_COORDINATE;
    free(x);
    return start->given;
}
