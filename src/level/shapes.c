// Points and boxes in a level file.
#include "compiler.h"

static double read_coordinate(LevelReader *reader, const cJSON *value) {
    return json_real(&reader->json, value, 0, -MAX_COORDINATE, MAX_COORDINATE);
}

static Vec read_pair(LevelReader *reader, const cJSON *object, const char *x_key,
                     const char *y_key) {
    const double x = read_coordinate(reader, json_need(&reader->json, object, x_key));
    return (Vec){x, read_coordinate(reader, json_need(&reader->json, object, y_key))};
}

static Vec read_size(LevelReader *reader, const cJSON *object) {
    Json *json = &reader->json;
    const double width = json_real(json, json_need(json, object, "width"), 1, 0, MAX_WORLD_UNITS);
    return (Vec){width, json_real(json, json_need(json, object, "height"), 1, 0, MAX_WORLD_UNITS)};
}

static void refuse_y_up(LevelReader *reader, const cJSON *object) {
    const cJSON *y_up = json_get(object, "yUp");
    if (json_bool(&reader->json, y_up, false))
        json_report(&reader->json, SEVERITY_ERROR, y_up,
                    "yUp is true, as in a side-on level; here y grows down, so make it false");
}

Vec read_point(LevelReader *reader, const cJSON *value) {
    static const char *const KEYS[] = {"x", "y", NULL};
    if (!cJSON_IsArray(value))
        return read_pair(reader, json_object(&reader->json, value, KEYS), "x", "y");
    if (cJSON_GetArraySize(value) != 2) {
        json_report(&reader->json, SEVERITY_ERROR, value,
                    "a point is two numbers, as in [10, 4.5]");
        return (Vec){0, 0};
    }
    const double x = read_coordinate(reader, value->child);
    return (Vec){x, read_coordinate(reader, value->child->next)};
}

Aabb read_rect(LevelReader *reader, const cJSON *value, bool size_matters) {
    static const char *const KEYS[] = {"x", "y", "width", "height", "yUp", NULL};
    const cJSON *rect = json_object(&reader->json, value, KEYS);
    const Vec corner = read_pair(reader, rect, "x", "y");
    const bool sized = size_matters || (json_get(rect, "width") && json_get(rect, "height"));
    const Vec size = sized ? read_size(reader, rect) : (Vec){0, 0};
    refuse_y_up(reader, rect);
    return (Aabb){corner, vec_add(corner, size)};
}

Obb read_rotated_rect(LevelReader *reader, const cJSON *value) {
    static const char *const KEYS[] = {"cx", "cy", "width", "height", "angle", "yUp", NULL};
    const cJSON *rect = json_object(&reader->json, value, KEYS);
    const Vec center = read_pair(reader, rect, "cx", "cy");
    const Vec size = read_size(reader, rect);
    const double degrees = read_coordinate(reader, json_need(&reader->json, rect, "angle"));
    refuse_y_up(reader, rect);
    return (Obb){center, vec_scale(size, 0.5), vec_from_degrees(degrees)};
}

void extend_world(LevelReader *reader, Aabb box, size_t offset) {
    const Aabb grown = aabb_union(reader->extent, box);
    const double widest = real_max(aabb_size(grown).x, aabb_size(grown).y);
    if (widest <= MAX_WORLD_UNITS) {
        reader->extent = grown;
    } else if (!reader->too_wide) {
        reader->too_wide = true;
        source_report(reader->json.source, SEVERITY_ERROR, offset,
                      "%sthis makes the world %.0f units across: the limit is %.0f",
                      reader->json.subject, widest, MAX_WORLD_UNITS);
    }
}
