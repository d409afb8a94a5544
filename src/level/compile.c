// The top of a level file, and the order in which its parts are read.
#include "level/compiler.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/lamps.h"
#include "arpg/game/story/story.h"

#include <string.h>

static const Aabb DEFAULT_SCENE = {{0, 0}, {256, 256}};

static void read_version(Compiler *compiler, const cJSON *root) {
    Level *level = compiler->level;
    const cJSON *version = json_get(root, "arpg");
    if (version)
        level->format = json_int(&compiler->json, version, LEVEL_FORMAT, 1, INT32_MAX);
    if (level->format > LEVEL_FORMAT)
        json_report(&compiler->json, SEVERITY_ERROR, version,
                    "this level is for a newer arpg; this one reads formats up to %d",
                    LEVEL_FORMAT);
    for (const Field *field = LEVEL_FIELD.members; field->key; field++)
        if (field->format)
            get_since(compiler, root, field->key, 1);
    level->agent_half = vec_scale(kind_collider(&SOLDIER_KIND, level_rules(level)), 0.5);
}

static void read_scene(Record scene, bool has_terrain) {
    Compiler *compiler = scene.compiler;
    Level *level = compiler->level;
    level->scene = DEFAULT_SCENE;
    if (record_get(scene, "rect"))
        level->scene = read_rect(compiler, record_get(scene, "rect"));
    else if (has_terrain)
        level->scene = (Aabb){{0, 0}, {1, 1}}; // the terrain says how big the world is
    compiler->extent = level->scene;
    level->tick_rate = (int)round(1 / record_real(scene, "dt", 1.0 / DEFAULT_TICK_RATE));
    const Field *range = record_field(scene, "backgroundColor")->item;
    for (const cJSON *channel = record_list(scene, "backgroundColor").first; channel;
         channel = channel->next)
        json_real(&compiler->json, channel, 0, range->low, range->high);
}

static void add_ground(Compiler *compiler, Aabb area, Look look) {
    Appearance *appearance = arena_new(&compiler->level->arena, 1, sizeof *appearance);
    appearance->look = look;
    array_push(&compiler->level->scenery,
               (Scenery){SCENERY_BACKGROUND, obb_from_aabb(area), appearance});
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

static bool read_background(Record top) {
    Compiler *compiler = top.compiler;
    const List list = record_list(top, "backgroundImages");
    for (const cJSON *item = list.first; item; item = item->next) {
        const Record image = record_open(compiler, item, list.table);
        const Aabb area = read_rect(compiler, record_get(image, "rect"));
        add_ground(compiler, area, ground_for_sprite(record_text(image, "sprite")));
    }
    return list.count;
}

static void read_variant(Record record, Variant *variant) {
    variant->hero = record_text(record, "hero");
    variant->step = record_int(record, "step", 0);
    variant->locked = record_int(record, "locked", 0);
    variant->is_for_party = record_bool(record, "party");
}

static void read_scoring(Record record, Scoring *scoring) {
    scoring->par = record_int(record, "par", 0);
    scoring->second = record_int(record, "second", 0);
    scoring->hit = record_int(record, "hit", 0);
    scoring->bonus = record_int(record, "bonus", 0);
}

// What a level has only one of comes from the first of its files that gives it.
static const char *first_text(Compiler *compiler, const char *key) {
    return record_text(open_part_with(compiler, key), key);
}

static const cJSON *first_value(Compiler *compiler, const char *key) {
    return record_get(open_part_with(compiler, key), key);
}

static void read_story(Compiler *compiler) {
    Level *level = compiler->level;
    level->title = first_text(compiler, "title");
    level->ending = first_text(compiler, "ending");
    level->lesson = first_text(compiler, "lesson");
    level->lesson_layers = first_text(compiler, "layers");
    level->lesson_zoom = first_text(compiler, "zoom");
    if (level->ending)
        level->ending_offset = json_place(&compiler->json, first_value(compiler, "ending"));
    read_surfaces(compiler);
    for (int part = 0; part < compiler->parts.count; part++) {
        read_items(open_part(compiler, part));
        read_goals(open_part(compiler, part));
        read_landmarks(open_part(compiler, part));
    }
    level->on_retry = read_effect(compiler, first_value(compiler, "onRetry"));
    level->secrets = read_condition(compiler, first_value(compiler, "secrets"));
    level->one_life = json_bool(&compiler->json, first_value(compiler, "oneLife"), false);
    level->has_fog = json_bool(&compiler->json, first_value(compiler, "fog"), false);
    level->seed = first_text(compiler, "seed");
    read_variant(record_part(open_part_with(compiler, "variant"), "variant"), &level->variant);
    read_scoring(record_part(open_part_with(compiler, "scoring"), "scoring"), &level->scoring);
}

static void place_link(Compiler *compiler, Start start, const cJSON *root) {
    Level *level = compiler->level;
    const Obb box = obb_axis_aligned(vec_add(start.at, vec_scale(LINK_KIND.sprite, 0.5)),
                                     vec_scale(LINK_KIND.collider, 0.5));
    if (compiler->link == NO_BODY && start.given) {
        compiler->link = level->entities.count;
        add_entity(compiler, (EntitySpec){.kind = &LINK_KIND,
                                          .id = level->object_count,
                                          .box = box,
                                          .name = "",
                                          .traits = LINK_KIND.defaults});
    } else if (compiler->link == NO_BODY) {
        const Severity severity = start.optional ? SEVERITY_WARNING : SEVERITY_ERROR;
        if (!compiler->json.source->problems->errors)
            json_report(&compiler->json, severity, root,
                        "there is no Link in this level; add one, or play it with --start X,Y");
    } else if (start.given) {
        level->entities.items[compiler->link].box = box;
        extend_world(compiler, obb_bounds(&box), 0);
    }
}

// Widens the scene to the smallest box of whole grid cells that also holds `extent`.
static Aabb bounds_of(Aabb scene, Aabb extent) {
    const Aabb all = aabb_union(scene, extent);
    const Vec low = vec_scale(vec_sub(all.min, scene.min), 1 / NAV_CELL_UNITS);
    const Vec high = vec_scale(vec_sub(all.max, scene.min), 1 / NAV_CELL_UNITS);
    return (Aabb){vec_add(scene.min, vec_scale((Vec){floor(low.x), floor(low.y)}, NAV_CELL_UNITS)),
                  vec_add(scene.min, vec_scale((Vec){ceil(high.x), ceil(high.y)}, NAV_CELL_UNITS))};
}

static void index_scenery(Level *level) {
    level->scenery_tree.area = aabb_square(level->bounds, QUADTREE_MIN_LEAF_UNITS);
    for (int i = 0; i < level->scenery.count; i++)
        quadtree_insert(&level->scenery_tree,
                        (QuadItem){i, obb_bounds(&level->scenery.items[i].box)});
}

static double widest_light(const Level *level) {
    double widest = 0;
    ARRAY_EACH (const Scenery, scenery, &level->scenery)
        widest = real_max(widest, scenery->appearance->light);
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        widest = real_max(widest, lamp_radius(&spec->traits->appearance));
    ARRAY_EACH (const FlagSpec, item, &level->flags)
        widest = real_max(widest, item->light);
    return widest;
}

static bool has_own_size(Record own) {
    return record_get(own, "terrain") || record_get(own, "parts");
}

// Returns its ground's place in the scenery if that is grass for want of any other, and else -1.
static int read_bodies(Compiler *compiler, int part) {
    Level *level = compiler->level;
    const Record own = open_part(compiler, part);
    const Record top = {compiler, compiler->parts.items[part].top, own.table};
    const bool has_ground = read_background(top) || record_get(own, "terrain");
    const int grass = has_ground ? -1 : level->scenery.count;
    if (!has_ground)
        add_ground(compiler, level->scene, LOOK_GRASS);
    read_objects(compiler,
                 json_list(&compiler->json,
                           has_own_size(own) ? json_get(top.object, "objects")
                                             : json_need(&compiler->json, top.object, "objects"),
                           MAX_JSON_ITEMS));
    if (!part)
        level->object_count = compiler->next_id++; // the id of a Link that --start adds
    read_terrain(own);
    read_tints(own);
    const Aabb extent = level->parts.items[part].extent;
    if (part && !has_ground)
        level->scenery.items[grass].box =
            obb_from_aabb(extent.min.x < extent.max.x ? extent : (Aabb){0});
    return grass;
}

static void read_level(Compiler *compiler, const cJSON *root, Start start) {
    Level *level = compiler->level;
    read_version(compiler, root);
    list_parts(compiler, root, start.optional);
    read_scene(record_part((Record){compiler, root, LEVEL_FIELD.members}, "scene"),
               has_own_size(open_part(compiler, 0)));
    read_story(compiler);
    const int grass = read_bodies(compiler, 0);
    for (int part = 1; part < compiler->parts.count; part++)
        read_bodies(compiler, part);
    compiler->part = 0;
    place_link(compiler, start, root);
    report_flags_never_given(compiler);
    if (compiler->link != NO_BODY && !compiler->too_many)
        equip_link(compiler);
    tie_entities(compiler);
    shared_items_mark(level);
    tie_goals(compiler);
    level->bounds = bounds_of(level->scene, compiler->extent);
    if (grass >= 0)
        level->scenery.items[grass].box = obb_from_aabb(level->bounds);
    index_scenery(level);
    level->widest_light = widest_light(level);
}

// `format` is for a level that names none.
static bool compile(Level *level, const Document *document, Start start, int format,
                    Problems *problems) {
    const int errors_before = problems->errors;
    const cJSON *root = document->tree.root;
    assert(root);
    Source source = document_source(document, problems);
    *level = (Level){.format = format,
                     .text_hash = hash_bytes(document->text.data, document->text.size)};
    Compiler compiler = {.json = {.source = &source, .tree = &document->tree},
                         .level = level,
                         .link = NO_BODY,
                         .missing_name = start.is_part ? SEVERITY_WARNING : SEVERITY_ERROR};
    if (!cJSON_IsObject(root))
        json_report(&compiler.json, SEVERITY_ERROR, root,
                    "a level is a JSON object: { \"categories\": [...], \"objects\": [...] }");
    else
        read_level(&compiler, root, start);
    ARRAY_EACH (PartText, part, &compiler.parts)
        array_free(&part->category_names);
    array_free(&compiler.parts);
    array_free(&compiler.goals);
    array_free(&compiler.unknown_categories);
    return problems->errors == errors_before && compiler.link != NO_BODY;
}

// The oldest format under which a level that names none has the fewest errors.
static int fitting_format(const Document *document, Start start, int errors) {
    const cJSON *root = document->tree.root;
    int best = 0;
    if (!cJSON_IsObject(root) || json_get(root, "arpg"))
        return best;
    for (int format = 1; format <= LEVEL_FORMAT && errors; format++) {
        Level level;
        Problems problems = {0};
        compile(&level, document, start, format, &problems);
        best = problems.errors < errors ? format : best;
        errors = int_min(errors, problems.errors);
        level_free(&level);
        problems_free(&problems);
        if (!best)
            break; // so that a big broken file is refused quickly
    }
    return best;
}

bool level_compile(Level *level, const Document *document, Start start, Problems *problems) {
    Problems found = {0};
    const bool compiled = compile(level, document, start, 0, &found);
    const int format = fitting_format(document, start, found.errors);
    if (format) {
        problems_free(&found);
        Source source = document_source(document, &found);
        source_report(&source, SEVERITY_ERROR, json_offset(&document->tree, document->tree.root),
                      "this level uses what upstream's format lacks; add \"arpg\": %d at its top",
                      format);
        level_free(level);
        compile(level, document, start, format, &found); // for whatever is wrong even so
    }
    problems_move(problems, &found);
    return compiled;
}

bool level_compile_text(Level *level, const Source *source, Start start) {
    Document document = {
        .name = memory_copy_string(source->name), .text = *source->text, .map = source->map};
    Source own = document_source(&document, source->problems);
    *level = (Level){0};
    const bool compiled = json_parse_but_list(&document.tree, &own, "objects") &&
                          level_compile(level, &document, start, source->problems);
    document.text = (Buffer){0}; // the caller's
    document_free(&document);
    return compiled;
}

bool level_is_sound(const Source *source) {
    Level level;
    Problems found = {0};
    level_compile_text(&level, &(Source){source->name, source->text, &found, .map = source->map},
                       (Start){.optional = true});
    const bool is_sound = !found.errors;
    if (!is_sound)
        problems_move(source->problems, &found);
    problems_free(&found);
    level_free(&level);
    return is_sound;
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
