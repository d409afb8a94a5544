// Choosing objects.
#include "arpg/edit/editor.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/portal.h"
#include "arpg/geom/sat.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"

enum { MAX_UNDER_CURSOR = 32 };
static const Vec TILE_HALF = {0.5, 0.5};
static const double LINE_UNITS = 0.1;
static const double TOUCH_SHARE = 0.98; // what only touches the cursor's edge is not under it

void selection_free(Selection *selection) {
    array_free(&selection->objects);
    array_free(&selection->tiles);
}

static bool object_meets(const Draft *draft, int index, const Obb *box) {
    Object object = object_open(draft, index);
    Shape outline = object_outline(&object);
    Overlap overlap;
    const Obb own = shape_box(&outline);
    bool meets = outline.kind != SHAPE_POLYLINE && sat_overlap(&own, box, &overlap);
    for (int i = 0; i < outline.points.count && !meets; i++) {
        const Obb near = {box->center, vec_add(box->half, (Vec){LINE_UNITS, LINE_UNITS}),
                          box->axis};
        meets = obb_raycast(&near, outline.points.items[int_max(i - 1, 0)], outline.points.items[i],
                            &(double){0});
    }
    shape_free(&outline);
    object_close(&object);
    return meets;
}

static double area_of(const Snippet *snippet) {
    return aabb_size(snippet->bounds).x * aabb_size(snippet->bounds).y;
}

static bool holds_object(const Editor *editor, Vec point) {
    return legend_object_of(&editor->draft, tiles_symbol_at(&editor->tiles, point));
}

Selection selection_under_cursor(const Editor *editor) {
    const Draft *draft = &editor->draft;
    const Obb box = obb_axis_aligned(editor->cursor, vec_scale(editor->reach, TOUCH_SHARE));
    const Aabb near = aabb_grow(obb_bounds(&box), (Vec){LINE_UNITS, LINE_UNITS});
    Selection found = {0};
    IntArray *objects = &found.objects;
    for (int index = draft->slots.count - 1; index >= 0 && objects->count < MAX_UNDER_CURSOR;
         index--) {
        const Snippet *snippet = draft_snippet(draft, index);
        if (!snippet->text.size || !aabb_meets(snippet->bounds, near) ||
            !object_meets(draft, index, &box))
            continue;
        array_push(objects, index);
        for (int i = objects->count - 1;
             i && area_of(draft_snippet(draft, objects->items[i - 1])) > area_of(snippet); i--) {
            objects->items[i] = objects->items[i - 1];
            objects->items[i - 1] = index;
        }
    }
    if (holds_object(editor, editor->cursor))
        array_push(&found.tiles, tiles_center_at(&editor->tiles, editor->cursor));
    return found;
}

// In a selection, tiles are numbered first, and then objects.
static int place_in(const Selection *selection, const Selection *other, int which) {
    for (int i = 0; which < other->tiles.count && i < selection->tiles.count; i++)
        if (vec_distance(selection->tiles.items[i], other->tiles.items[which]) == 0)
            return i;
    for (int i = 0; which >= other->tiles.count && i < selection->objects.count; i++)
        if (selection->objects.items[i] == other->objects.items[which - other->tiles.count])
            return selection->tiles.count + i;
    return -1;
}

static void add_from(Selection *selection, const Selection *other, int which) {
    if (which < other->tiles.count)
        array_push(&selection->tiles, other->tiles.items[which]);
    else
        array_push(&selection->objects, other->objects.items[which - other->tiles.count]);
}

bool selection_pick(Editor *editor) {
    Selection *selection = &editor->selection;
    Selection found = selection_under_cursor(editor);
    const int count = selection_count(&found);
    const int last = selection_count(selection) == 1 ? place_in(&found, selection, 0) : -1;
    selection_clear(selection);
    if (count)
        add_from(selection, &found, (last + 1) % count);
    selection_free(&found);
    return count > 0;
}

void selection_toggle(Editor *editor) {
    Selection *selection = &editor->selection;
    Selection found = selection_under_cursor(editor);
    const int place = selection_count(&found) ? place_in(selection, &found, 0) : -1;
    if (place >= selection->tiles.count)
        selection->objects.items[place - selection->tiles.count] =
            selection->objects.items[--selection->objects.count];
    else if (place >= 0)
        selection->tiles.items[place] = selection->tiles.items[--selection->tiles.count];
    else if (selection_count(&found))
        add_from(selection, &found, 0);
    else
        editor_say(editor, "There is no object here.");
    selection_free(&found);
}

bool selection_is_under_cursor(const Editor *editor) {
    Selection found = selection_under_cursor(editor);
    bool is_under = false;
    for (int which = 0; which < selection_count(&found); which++)
        is_under |= place_in(&editor->selection, &found, which) >= 0;
    selection_free(&found);
    return is_under;
}

static void add_tiles_in(Editor *editor, const Block *block, Aabb box) {
    const Vec low = vec_sub(box.min, block->origin);
    const Vec high = vec_sub(box.max, block->origin);
    for (int y = int_max(0, (int)round(low.y)); y < int_min(block->height, (int)round(high.y)); y++)
        for (int x = int_max(0, (int)round(low.x)); x < int_min(block->width, (int)round(high.x));
             x++) {
            const Vec center = vec_add(block->origin, (Vec){x + 0.5, y + 0.5});
            if (holds_object(editor, center) && tiles_block_at(&editor->tiles, center) == block)
                array_push(&editor->selection.tiles, center);
        }
}

// Whatever has its middle in the box, unless it is the bigger of the two, as a room's darkness is.
void selection_set_to_box(Editor *editor, Aabb box) {
    const Vec most = vec_add(aabb_size(box), (Vec){1, 1});
    selection_clear(&editor->selection);
    for (int index = 0; index < editor->draft.slots.count; index++) {
        const Snippet *snippet = draft_snippet(&editor->draft, index);
        const Vec middle = aabb_center(snippet->bounds);
        if (snippet->text.size && aabb_holds(box, (Aabb){middle, middle}) &&
            (aabb_size(snippet->bounds).x <= most.x || aabb_size(snippet->bounds).y <= most.y))
            array_push(&editor->selection.objects, index);
    }
    ARRAY_EACH (const Block, block, &editor->tiles)
        add_tiles_in(editor, block, box);
}

Aabb selection_bounds(const Editor *editor) {
    Aabb bounds = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    ARRAY_EACH (const int, index, &editor->selection.objects)
        bounds = aabb_union(bounds, draft_snippet(&editor->draft, *index)->bounds);
    ARRAY_EACH (const Vec, tile, &editor->selection.tiles)
        bounds = aabb_union(bounds, aabb_around(*tile, TILE_HALF));
    return bounds;
}

Object selection_open(const Editor *editor, const Selection *selection, int which) {
    if (which >= selection->tiles.count)
        return object_open(&editor->draft,
                           selection->objects.items[which - selection->tiles.count]);
    const Vec at = selection->tiles.items[which];
    const uint32_t symbol = tiles_symbol_at(&editor->tiles, at);
    cJSON *json = cJSON_Duplicate(legend_object_of(&editor->draft, symbol), true);
    const Category *category = draft_category_of(&editor->draft, json);
    Buffer text = {0};
    utf8_add(&text, symbol);
    if (category && category->kind == &PORTAL_KIND && !cJSON_HasObjectItem(json, "name"))
        json_with(json, "name", cJSON_CreateString(text.data)); // which is what pairs it
    for (const char *const *key = SHAPE_KEYS; *key; key++)
        cJSON_DeleteItemFromObject(json, *key);
    buffer_truncate(&text, 0);
    json_print(&text, json_with(json, "at", json_pair(at.x, at.y)), 0);
    const Object object = object_parse(&editor->draft, text.data);
    buffer_free(&text);
    cJSON_Delete(json);
    return object;
}

// The same tile without its object.
static uint32_t bare_symbol(Editor *editor, Vec at) {
    Draft *draft = &editor->draft;
    const cJSON *entry = cJSON_GetArrayItem(
        draft_top(draft, "legend"), legend_index_of(draft, tiles_symbol_at(&editor->tiles, at)));
    const cJSON *terrain =
        cJSON_GetArrayItem(draft_top(draft, "terrain"),
                           (int)(tiles_block_at(&editor->tiles, at) - editor->tiles.items));
    const cJSON *ground = json_get(json_get(entry, "ground") ? entry : terrain, "ground");
    if (!json_get(entry, "wall"))
        return legend_need(
            draft, cJSON_CreateString(ground ? ground->valuestring : LOOK_NAMES[LOOK_GRASS]), '.');
    cJSON *wall = cJSON_Duplicate(entry, true);
    cJSON_DeleteItemFromObject(wall, "object");
    return legend_need(draft, wall, '#');
}

void selection_lift_tiles(Editor *editor) {
    Selection *selection = &editor->selection;
    for (int which = 0; which < selection->tiles.count; which++) {
        Object object = selection_open(editor, selection, which);
        array_push(&selection->objects, object_store(&editor->draft, &object));
    }
    // One symbol at a time, since each painting parses the head again.
    VecArray alike = {0};
    while (selection->tiles.count) {
        const Vec first = selection->tiles.items[0];
        int kept = 0;
        alike.count = 0;
        ARRAY_EACH (const Vec, tile, &selection->tiles)
            if (tiles_symbol_at(&editor->tiles, *tile) == tiles_symbol_at(&editor->tiles, first) &&
                tiles_block_at(&editor->tiles, *tile) == tiles_block_at(&editor->tiles, first))
                array_push(&alike, *tile);
            else
                selection->tiles.items[kept++] = *tile;
        selection->tiles.count = kept;
        tiles_paint(&editor->tiles, &editor->draft, &alike,
                    (Brush){.symbol = bare_symbol(editor, first)});
    }
    array_free(&alike);
}
