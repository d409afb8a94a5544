// Reading the terrain, and the tiles that each tool covers.
#include "arpg/edit/tiles.h"

#include "arpg/base/text.h"
#include "arpg/level/format.h"
#include "arpg/parse/json_fields.h"

void tiles_free(Tiles *tiles) {
    ARRAY_EACH (Block, block, tiles)
        free(block->symbols);
    array_free(tiles);
}

static Block read_block(const cJSON *terrain) {
    const cJSON *rows = json_get(terrain, "rows");
    Block block = {shape_read_point(json_get(terrain, "at")), .height = cJSON_GetArraySize(rows)};
    for (const char *text = rows->child ? rows->child->valuestring : ""; *text; utf8_next(&text))
        block.width++;
    uint32_t *next = block.symbols =
        memory_new((size_t)block.width * (size_t)block.height + 1, sizeof(uint32_t));
    for (const cJSON *row = rows->child; row; row = row->next)
        for (const char *text = row->valuestring; *text;)
            *next++ = utf8_next(&text);
    return block;
}

void tiles_load(Tiles *tiles, const Draft *draft) {
    tiles_free(tiles);
    const cJSON *list = draft_top(draft, "terrain");
    for (const cJSON *terrain = list ? list->child : NULL; terrain; terrain = terrain->next)
        array_push(tiles, read_block(terrain));
}

int block_index_at(const Block *block, Vec point) {
    const Vec tile = vec_sub(point, block->origin);
    const bool inside =
        tile.x >= 0 && tile.y >= 0 && tile.x < block->width && tile.y < block->height;
    return inside ? (int)tile.y * block->width + (int)tile.x : -1;
}

// A blank lets the blocks under it show.
const Block *tiles_block_at(const Tiles *tiles, Vec point) {
    const Block *found = NULL;
    ARRAY_EACH (const Block, block, tiles) {
        const int index = block_index_at(block, point);
        found = index >= 0 && (!found || block->symbols[index] != BLANK_TILE) ? block : found;
    }
    return found;
}

uint32_t tiles_symbol_at(const Tiles *tiles, Vec point) {
    const Block *block = tiles_block_at(tiles, point);
    return block ? block->symbols[block_index_at(block, point)] : BLANK_TILE;
}

Vec tiles_center_at(const Tiles *tiles, Vec point) {
    const Block *block = tiles_block_at(tiles, point);
    const Vec origin = block ? block->origin : (Vec){0, 0};
    return vec_add(origin, (Vec){floor(point.x - origin.x) + 0.5, floor(point.y - origin.y) + 0.5});
}

void tiles_on_line(Vec from, Vec to, VecArray *points) {
    const Vec way = vec_sub(to, from);
    const int steps = (int)round(real_max(fabs(way.x), fabs(way.y)));
    for (int i = 0; i <= steps; i++) {
        const Vec along = vec_scale(way, (double)i / int_max(steps, 1));
        array_push(points, vec_add(from, (Vec){round(along.x), round(along.y)}));
    }
}

void tiles_in_box(Vec corner, Vec other, VecArray *points) {
    const Aabb box = aabb_union((Aabb){corner, corner}, (Aabb){other, other});
    for (int y = 0; y <= (int)round(aabb_size(box).y); y++)
        for (int x = 0; x <= (int)round(aabb_size(box).x) && points->count <= MAX_TILES; x++)
            array_push(points, vec_add(box.min, (Vec){x, y}));
}

void tiles_round_box(Vec corner, Vec other, VecArray *points) {
    const Vec corners[] = {corner, {other.x, corner.y}, other, {corner.x, other.y}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        tiles_on_line(corners[i], corners[(i + 1) % COUNT_OF(corners)], points);
}

// Breadth first, with the points themselves as the queue.
void tiles_in_region(const Tiles *tiles, Vec start, VecArray *points) {
    static const Vec SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Block *block = tiles_block_at(tiles, start);
    if (!block)
        return;
    const uint32_t symbol = tiles_symbol_at(tiles, start);
    bool *seen = memory_new((size_t)block->width * (size_t)block->height, sizeof *seen);
    seen[block_index_at(block, start)] = true;
    array_push(points, tiles_center_at(tiles, start));
    for (int next = 0; next < points->count; next++)
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            const Vec point = vec_add(points->items[next], SIDES[side]);
            const int index = block_index_at(block, point);
            if (index >= 0 && !seen[index] && block->symbols[index] == symbol) {
                seen[index] = true;
                array_push(points, point);
            }
        }
    free(seen);
}
