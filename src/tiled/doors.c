// Tiled has no standard for a door. What games share is an object with a property that names a map.
#include "tiled/map.h"

#include "arpg/game/actors/portal.h"
#include "arpg/parse/json_values.h"

#include <ctype.h>
#include <string.h>

#define DOOR_WORDS                                                                                 \
    "door doorway warp teleport teleporter transition portal exit entrance stair goto transfer"
#define AIM_WORDS "dest destination target to next new start spawn arrival goal"
#define MAP_WORDS "map mapname destmap level room scene stage area zone file"
#define PLACE_WORDS "place location point entry object marker waypoint anchor"
#define SCRIPT_BREAKS " ,()\"';\t\n"

enum { MAX_DOORS = 8000 }; // each is two of a level's bodies that are not walls

typedef struct DoorReader {
    Map *map;
    bool is_called_a_door; // by its class, its name or its layer
    bool has_x, has_y;
    char *missing; // the path of a map that it surely names, and that is not there
    Door door;
} DoorReader;

static bool has_ending(const char *name, const char *const *endings) {
    return strrchr(name, '.') && text_find_name(strrchr(name, '.'), endings) >= 0;
}

static bool is_a_maps_file(const char *name) {
    return has_ending(name, FIELD_NAMES(".tmx", ".tmj"));
}

// The name may lack its ending, or have that of the copy which the game loads.
static bool find_map(DoorReader *reader, const char *name, bool is_sure) {
    static const char *const ENDINGS[] = {".tmx", ".tmj", ".json", ".lua", NULL};
    const char *own_path = reader->map->root.file->path;
    const bool has_own = has_ending(name, ENDINGS);
    const int stem = (int)(has_own ? (size_t)(strrchr(name, '.') - name) : strlen(name));
    const char *const tried[] = {has_own ? name + stem : strrchr(own_path, '.'), ".tmx", ".tmj",
                                 ".json"};
    for (int i = 0; stem && stem < MAX_NAME_BYTES && i < COUNT_OF(tried) && !reader->door.path;
         i++) {
        if (!tried[i] || text_same_name(tried[i], ".lua") ||
            !map_afford(reader->map, reader->door.node,
                        WORK_OF_A_SHAPE + reader->map->project->probes.count / 8))
            continue;
        Buffer file = {0};
        buffer_format(&file, "%.*s%s", stem, name, tried[i]);
        char *path = path_beside(own_path, file.data);
        if (project_has_file(reader->map->project, path))
            reader->door.path = path;
        else if (is_sure && !reader->missing)
            reader->missing = path;
        else
            free(path);
        buffer_free(&file);
    }
    return reader->door.path || is_sure;
}

// As in `transition_teleport cafe.tmx,8,11,0.3`: a map, and then perhaps a point.
static void read_script(DoorReader *reader, const char *text) {
    char *copy = memory_copy_string(text);
    char *rest = NULL;
    const char *word = strtok_r(copy, SCRIPT_BREAKS, &rest);
    bool is_found = false;
    if (word && name_has_word(word, "teleport warp transition goto transfer") &&
        !is_a_maps_file(word))
        while (!is_found && (word = strtok_r(NULL, SCRIPT_BREAKS, &rest)))
            is_found = isalpha((unsigned char)*word) || is_a_maps_file(word)
                           ? find_map(reader, word, is_a_maps_file(word))
                           : false;
    else if (word && is_a_maps_file(word))
        is_found = find_map(reader, word, true);
    const char *x = is_found ? strtok_r(NULL, SCRIPT_BREAKS, &rest) : NULL;
    const char *y = x ? strtok_r(NULL, SCRIPT_BREAKS, &rest) : NULL;
    if (y && text_to_real(x, &reader->door.point.x) && text_to_real(y, &reader->door.point.y))
        reader->has_x = reader->has_y = true;
    free(copy);
}

static bool names_a_map(DoorReader *reader, const char *name, const char *text) {
    const bool says_map = name_has_word(name, "map mapname destmap") &&
                          name_has_only(name, MAP_WORDS " name id " AIM_WORDS " " DOOR_WORDS);
    const bool may_be_map = name_has_only(name, MAP_WORDS " name id " AIM_WORDS " " DOOR_WORDS) &&
                            !text_same_name(name, "name") && !text_same_name(name, "id");
    if ((may_be_map || is_a_maps_file(text)) && !strchr(text, ',') &&
        find_map(reader, text, says_map && *text))
        return true;
    read_script(reader, text);
    return reader->door.path || reader->missing;
}

// As in `dest_x`, `destX` and `tox`.
static bool is_coordinate(const char *name, char axis) {
    char rest[MAX_NAME_BYTES + 1] = "";
    const size_t size = strlen(name);
    if (!size || size > MAX_NAME_BYTES || tolower((unsigned char)name[size - 1]) != axis)
        return false;
    memcpy(rest, name, size - 1);
    return size == 1 || name_has_only(rest, AIM_WORDS " " DOOR_WORDS " map tile pos player");
}

static void read_property(DoorReader *reader, Node property) {
    const char *name = property_name(property);
    const char *text = property_text(property);
    const Marker *marker = marker_referred_to(reader->map, property);
    Door *door = &reader->door;
    if (!reader->has_x && is_coordinate(name, 'x')) {
        reader->has_x = property_number(property, &door->point.x);
    } else if (!reader->has_y && is_coordinate(name, 'y')) {
        reader->has_y = property_number(property, &door->point.y);
    } else if (marker && name_has_only(name, AIM_WORDS " " PLACE_WORDS " " DOOR_WORDS)) {
        door->point = aabb_center(marker->bounds);
        door->is_in_units = reader->has_x = reader->has_y = true;
    } else if (!door->path && !reader->missing && names_a_map(reader, name, text)) {
        return;
    } else if (!*door->place && name_has_word(name, AIM_WORDS " " PLACE_WORDS " door") &&
               name_has_only(name, AIM_WORDS " " PLACE_WORDS " " DOOR_WORDS " name id")) {
        door->place = text;
    }
}

// As in "toCave", or just "cave".
static void find_map_by_name(DoorReader *reader, const char *name) {
    const size_t skipped = text_starts_with(name, "to") ? 2 + strspn(name + 2, " _-") : 0;
    char *lowered = memory_copy_string(name + skipped);
    *lowered = (char)tolower((unsigned char)*lowered);
    const bool surely_names_one = skipped && reader->has_x && !islower((unsigned char)name[2]);
    if (!find_map(reader, name, false) && !find_map(reader, name + skipped, false))
        find_map(reader, lowered, surely_names_one);
    free(lowered);
}

static void read_properties(DoorReader *reader, const MapObject *object) {
    const Node firsts[] = {node_first(object->own, "properties"),
                           node_first(object->base, "properties"),
                           node_first(object->tile.tile.node, "properties"),
                           class_first_default(reader->map, object_class(object))};
    for (int i = 0; i < COUNT_OF(firsts); i++)
        for (Node property = firsts[i];
             property.json && map_afford(reader->map, property, WORK_OF_A_SHAPE);
             property = node_next(property))
            read_property(reader, property);
    if (!reader->door.path && !reader->missing && reader->is_called_a_door)
        find_map_by_name(reader, object_name(object));
    if (reader->door.path)
        free(reader->missing);
    else
        reader->door.path = reader->missing;
    reader->door.has_point =
        reader->has_x && reader->has_y && vec_length(reader->door.point) < UINT32_MAX;
}

static void add_portal(Map *map, const MapObject *object, const Shape *outline, Door door) {
    const Category *portal = category_named("Portal");
    Shape shape = shape_copy(outline);
    door.object = map->objects.count;
    cJSON *json = map_add_ours(map, object->own, portal, object_name(object), &shape);
    door.bounds = shape_bounds(&shape);
    object_add_keys((Keys){map, portal, .is_quiet = true}, json, object);
    cJSON_DeleteItemFromObject(json, "to");
    const Node key = object_property(map, object, "key");
    const Marker *item = key.json ? marker_referred_to(map, key) : NULL;
    const char *flag = item ? item->flag : property_text(key);
    if (*flag && object_category(object) && !cJSON_HasObjectItem(json, "when"))
        json_with(json, "when", cJSON_CreateString(flag));
    array_push(&map->doors, door);
    if (++map->project->doors > MAX_DOORS)
        PAST_A_LIMIT(map->project, object->own, "too many doors: the limit is %d", MAX_DOORS);
    shape_free(&shape);
}

bool door_read(Map *map, const MapObject *object, const Layer *layer, const Shape *shape) {
    const Category *category = object_category(object);
    if (category && !name_has_word(category->name, "portal door zone"))
        return false;
    DoorReader reader = {
        map,
        .is_called_a_door =
            name_has_word(object_class(object), DOOR_WORDS) ||
            (!category && (name_has_word(object_name(object), DOOR_WORDS) ||
                           name_has_word(node_text(layer->node, "name"), DOOR_WORDS))),
        .door = {object->own, .place = ""}};
    // The name of a Portal pairs it, and says nothing of maps.
    const bool is_paired = category && category->kind == &PORTAL_KIND;
    const bool leads_within = reader.is_called_a_door;
    reader.is_called_a_door &= !is_paired;
    read_properties(&reader, object);
    const bool has_aim = reader.door.has_point || (*reader.door.place && !category);
    if (!reader.door.path && !(leads_within && has_aim))
        return false;
    add_portal(map, object, shape, reader.door);
    return true;
}
