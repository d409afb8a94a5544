// Painting the terrain: only the rows that change are written.
#include "arpg/edit/tiles.h"

#include "arpg/base/text.h"
#include "arpg/game/level.h"
#include "arpg/level/format.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"

#include <string.h>

// Paint that is further than this from every block starts a new one.
static const Vec NEAR_UNITS = {12, 12};

static Aabb area_of(const Block *block) {
    return (Aabb){block->origin, vec_add(block->origin, (Vec){block->width, block->height})};
}

static bool fits(Draft *draft, Aabb area) {
    const Vec size = aabb_size(area);
    return (size.x * size.y <= MAX_TILES && real_max(size.x, size.y) <= MAX_WORLD_UNITS) ||
           problems_fail(&draft->problems, "", "too many tiles: the limit is %d in all", MAX_TILES);
}

// The whole tiles of that block's grid that hold the area.
static Aabb on_grid(Vec origin, Aabb area) {
    return (Aabb){
        vec_add(origin, (Vec){floor(area.min.x - origin.x), floor(area.min.y - origin.y)}),
        vec_add(origin, (Vec){floor(area.max.x - origin.x) + 1, floor(area.max.y - origin.y) + 1})};
}

// A copy that covers the area.
static Block resized(const Block *block, Aabb area) {
    Block copy = {area.min, (int)round(aabb_size(area).x), (int)round(aabb_size(area).y), NULL};
    copy.symbols = memory_new((size_t)copy.width * (size_t)copy.height + 1, sizeof(uint32_t));
    for (int y = 0; y < copy.height; y++)
        for (int x = 0; x < copy.width; x++) {
            const int index = block_index_at(block, vec_add(area.min, (Vec){x + 0.5, y + 0.5}));
            copy.symbols[y * copy.width + x] =
                index < 0 || !block->symbols ? BLANK_TILE : block->symbols[index];
        }
    return copy;
}

// Grows a copy of the tiles, or adds a block to it, so that it holds every point.
static bool make_room(Tiles *tiles, Draft *draft, const VecArray *points) {
    Aabb outside = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    ARRAY_EACH (const Vec, point, points)
        if (!tiles_block_at(tiles, *point))
            outside = aabb_union(outside, (Aabb){*point, *point});
    if (outside.min.x > outside.max.x)
        return true;
    ARRAY_EACH (Block, block, tiles)
        if (block->height && aabb_meets(aabb_grow(area_of(block), NEAR_UNITS), outside)) {
            const Aabb area = aabb_union(area_of(block), on_grid(block->origin, outside));
            if (!fits(draft, area))
                return false;
            const Block grown = resized(block, area);
            free(block->symbols);
            *block = grown;
            return true;
        }
    const Aabb area = on_grid((Vec){0, 0}, outside);
    if (!fits(draft, area))
        return false;
    array_push(tiles, resized(&(Block){0}, area));
    return true;
}

static cJSON *row_of(const Block *block, int y) {
    Buffer text = {0};
    for (int x = 0; x < block->width; x++)
        utf8_add(&text, block->symbols[y * block->width + x]);
    cJSON *row = cJSON_CreateString(buffer_text(&text));
    buffer_free(&text);
    return row;
}

// New rows go in with the first and the last of the old ones.
static void list_changes(const Block *old, const Block *new, const cJSON *rows,
                         ReplacementArray *changes) {
    int y = (int)round(old->origin.y - new->origin.y);
    const uint32_t *old_row = old->symbols;
    for (const cJSON *row = rows->child; row; row = row->next, y++, old_row += old->width) {
        const int first = row == rows->child ? 0 : y;
        const int last = row->next ? y : new->height - 1;
        if (first == last &&
            old->width ==
                new->width &&memcmp(old_row, &new->symbols[(size_t)y * (size_t) new->width],
                                    (size_t)old->width * sizeof *old_row) == 0)
            continue;
        cJSON *list = cJSON_CreateArray();
        for (int i = first; i <= last; i++)
            json_with(list, NULL, row_of(new, i));
        array_push(changes, (Replacement){row, list, true});
    }
}

static void add_block(Draft *draft, const Block *block) {
    cJSON *rows = cJSON_CreateArray();
    for (int y = 0; y < block->height; y++)
        json_with(rows, NULL, row_of(block, y));
    Buffer text = {0};
    buffer_add_byte(&text, '[');
    for (const cJSON *row = rows->child; row; row = row->next) {
        buffer_add_text(&text, "\n      ");
        json_print(&text, row, 0);
        buffer_add_text(&text, row->next ? "," : "\n    ]");
    }
    cJSON *terrain =
        json_with(cJSON_CreateObject(), "at", json_pair(block->origin.x, block->origin.y));
    draft_put(draft, &draft->head, draft_need_top(draft, "terrain", cJSON_CreateArray()), NULL,
              json_with(terrain, "rows", cJSON_CreateRaw(text.data)));
    cJSON_Delete(rows);
    buffer_free(&text);
}

static void store(const Tiles *old, const Tiles *new, Draft *draft) {
    ReplacementArray changes = {0};
    for (int i = 0; i < old->count; i++)
        list_changes(&old->items[i], &new->items[i],
                     json_get(cJSON_GetArrayItem(draft_top(draft, "terrain"), i), "rows"),
                     &changes);
    document_replace_all(&draft->head, &changes, &draft->problems);
    for (int i = 0; i < new->count; i++) {
        const Vec origin = new->items[i].origin;
        if (i >= old->count)
            add_block(draft, &new->items[i]);
        else if (vec_distance(origin, old->items[i].origin) > 0)
            draft_put(draft, &draft->head, cJSON_GetArrayItem(draft_top(draft, "terrain"), i), "at",
                      json_pair(origin.x, origin.y));
    }
}

// Blocks may overlap, and then only one keeps the tile.
static void set_tile(Tiles *tiles, Vec point, uint32_t symbol) {
    const Block *shown = tiles_block_at(tiles, point);
    ARRAY_EACH (Block, block, tiles)
        if (block_index_at(block, point) >= 0)
            block->symbols[block_index_at(block, point)] = block == shown ? symbol : BLANK_TILE;
}

// The colour that a tile had from a map's picture is not that of what is painted there.
static void clear_tints(Draft *draft, const VecArray *points) {
    ReplacementArray changes = {0};
    const cJSON *tints = draft_format(draft) >= 3 ? draft_top(draft, "tints") : NULL;
    for (const cJSON *tint = tints ? tints->child : NULL; tint; tint = tint->next) {
        const Vec corner = shape_read_point(json_get(tint, "at"));
        int y = 0;
        for (const cJSON *row = json_get(tint, "rows")->child; row; row = row->next, y++) {
            cJSON *cleared = cJSON_Duplicate(row, false);
            const double width = (double)strlen(row->valuestring);
            ARRAY_EACH (const Vec, point, points)
                if (floor(point->y - corner.y) == y && point->x >= corner.x &&
                    point->x - corner.x < width)
                    cleared->valuestring[(int)(point->x - corner.x)] = ' ';
            if (cJSON_Compare(cleared, row, true))
                cJSON_Delete(cleared);
            else
                array_push(&changes, (Replacement){row, .value = cleared});
        }
    }
    document_replace_all(&draft->head, &changes, &draft->problems);
}

void tiles_paint(Tiles *tiles, Draft *draft, const VecArray *points, Brush brush) {
    if (!points->count || draft->problems.errors)
        return;
    const uint32_t symbol =
        brush.usual ? legend_need(draft, usual_tile_to_json(brush.usual), brush.usual->symbol)
                    : brush.symbol;
    Tiles painted = {0};
    tiles_load(&painted, draft);
    if (points->count > MAX_TILES) {
        fits(draft, (Aabb){{0, 0}, {points->count, 1}});
    } else if (symbol == BLANK_TILE || make_room(&painted, draft, points)) {
        ARRAY_EACH (const Vec, point, points)
            set_tile(&painted, *point, symbol);
        store(tiles, &painted, draft);
        clear_tints(draft, points);
    }
    tiles_free(&painted);
    tiles_load(tiles, draft);
}
