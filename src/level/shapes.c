// Points and boxes in a level file.
#include "compiler.h"

static double read_coordinate(Compiler *compiler, const cJSON *value) {
    return json_real(&compiler->json, value, 0, -MAX_COORDINATE, MAX_COORDINATE);
}

static Vec read_pair(Compiler *compiler, const cJSON *object, const char *x_key,
                     const char *y_key) {
    const double x = read_coordinate(compiler, json_need(&compiler->json, object, x_key));
    return (Vec){x, read_coordinate(compiler, json_need(&compiler->json, object, y_key))};
}

static Vec read_size(Compiler *compiler, const cJSON *object) {
    Json *json = &compiler->json;
    const double width = json_real(json, json_need(json, object, "width"), 1, 0, MAX_WORLD_UNITS);
    return (Vec){width, json_real(json, json_need(json, object, "height"), 1, 0, MAX_WORLD_UNITS)};
}

static void refuse_y_up(Compiler *compiler, const cJSON *object) {
    const cJSON *y_up = json_get(object, "yUp");
    if (json_bool(&compiler->json, y_up, false))
        json_report(&compiler->json, SEVERITY_ERROR, y_up,
                    "yUp is true, as in a side-on level; here y grows down, so make it false");
}

Vec read_point(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"x", "y", NULL};
    if (!value || cJSON_IsObject(value))
        return read_pair(compiler, json_object(&compiler->json, value, KEYS), "x", "y");
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 2) {
        json_report(&compiler->json, SEVERITY_ERROR, value,
                    "a point is two numbers, as in [10, 4.5]");
        return (Vec){0, 0};
    }
    const double x = read_coordinate(compiler, value->child);
    return (Vec){x, read_coordinate(compiler, value->child->next)};
}

Aabb read_rect(Compiler *compiler, const cJSON *value, bool size_matters) {
    static const char *const KEYS[] = {"x", "y", "width", "height", "yUp", NULL};
    const cJSON *rect = json_object(&compiler->json, value, KEYS);
    const Vec corner = read_pair(compiler, rect, "x", "y");
    const bool sized = size_matters || (json_get(rect, "width") && json_get(rect, "height"));
    const Vec size = sized ? read_size(compiler, rect) : (Vec){0, 0};
    refuse_y_up(compiler, rect);
    return (Aabb){corner, vec_add(corner, size)};
}

Obb read_rotated_rect(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"cx", "cy", "width", "height", "angle", "yUp", NULL};
    const cJSON *rect = json_object(&compiler->json, value, KEYS);
    const Vec center = read_pair(compiler, rect, "cx", "cy");
    const Vec size = read_size(compiler, rect);
    const double degrees = read_coordinate(compiler, json_need(&compiler->json, rect, "angle"));
    refuse_y_up(compiler, rect);
    return (Obb){center, vec_scale(size, 0.5), vec_from_degrees(degrees)};
}

void extend_world(Compiler *compiler, Aabb box, size_t offset) {
    const Aabb grown = aabb_union(compiler->extent, box);
    const double widest = real_max(aabb_size(grown).x, aabb_size(grown).y);
    if (widest <= MAX_WORLD_UNITS) {
        compiler->extent = grown;
    } else if (!compiler->too_wide) {
        compiler->too_wide = true;
        source_report(compiler->json.source, SEVERITY_ERROR, offset,
                      "%sthis makes the world %.0f units across: the limit is %.0f",
                      compiler->json.subject, widest, MAX_WORLD_UNITS);
    }
}
