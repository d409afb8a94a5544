// Points and boxes in a level file.
#include "level/compiler.h"

static double read_coordinate(Compiler *compiler, const cJSON *value) {
    return json_real(&compiler->json, value, 0, -MAX_COORDINATE, MAX_COORDINATE);
}

static Vec read_pair(Record record, const char *x_key, const char *y_key, double absent) {
    const double x = record_real(record, x_key, absent);
    return (Vec){x, record_real(record, y_key, absent)};
}

static void refuse_y_up(Compiler *compiler, const cJSON *object) {
    const cJSON *y_up = json_get(object, "yUp");
    if (json_bool(&compiler->json, y_up, false))
        json_report(&compiler->json, SEVERITY_ERROR, y_up,
                    "yUp is true, as in a side-on level; here y grows down, so make it false");
}

static Vec from_origin(const Compiler *compiler, Vec point) {
    // Adding 0 would change a -0, which upstream's levels may have.
    return compiler->part ? vec_add(point, compiler->level->parts.items[compiler->part].origin)
                          : point;
}

static Vec read_own_point(Compiler *compiler, const cJSON *value) {
    if (!value || cJSON_IsObject(value))
        return read_pair(record_open(compiler, value, POINT_FIELD.members), "x", "y", 0);
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 2) {
        json_report(&compiler->json, SEVERITY_ERROR, value,
                    "a point is two numbers, as in [10, 4.5]");
        return (Vec){0, 0};
    }
    const double x = read_coordinate(compiler, value->child);
    return (Vec){x, read_coordinate(compiler, value->child->next)};
}

Vec read_point(Compiler *compiler, const cJSON *value) {
    return from_origin(compiler, read_own_point(compiler, value));
}

static Aabb read_rect_by(Compiler *compiler, const cJSON *value, const Field *table) {
    const Record rect = record_open(compiler, value, table);
    const Vec corner = from_origin(compiler, read_pair(rect, "x", "y", 0));
    const bool sized = record_field(rect, "width")->required ||
                       (json_get(rect.object, "width") && json_get(rect.object, "height"));
    const Vec size = sized ? read_pair(rect, "width", "height", 1) : (Vec){0, 0};
    refuse_y_up(compiler, rect.object);
    return (Aabb){corner, vec_add(corner, size)};
}

Aabb read_rect(Compiler *compiler, const cJSON *value) {
    return read_rect_by(compiler, value, RECT_FIELD.members);
}

Aabb read_actor_rect(Compiler *compiler, const cJSON *value) {
    return read_rect_by(compiler, value, field_find(OBJECT_FIELD.members, "rect")->members);
}

Obb read_rotated_rect(Compiler *compiler, const cJSON *value) {
    const Record rect =
        record_open(compiler, value, field_find(OBJECT_FIELD.members, "rotRect")->members);
    const Vec center = from_origin(compiler, read_pair(rect, "cx", "cy", 0));
    const Vec size = read_pair(rect, "width", "height", 1);
    const double degrees = record_real(rect, "angle", 0);
    refuse_y_up(compiler, rect.object);
    return (Obb){center, vec_scale(size, 0.5), vec_from_degrees(degrees)};
}

void extend_world(Compiler *compiler, Aabb box, size_t offset) {
    LevelPart *part = &compiler->level->parts.items[compiler->part];
    part->extent = aabb_union(part->extent, box);
    widen_world(compiler, box, offset);
}

void widen_world(Compiler *compiler, Aabb box, size_t offset) {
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
