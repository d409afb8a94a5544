// A draft's terrain, to be painted. A tile is named by any point in it.
#pragma once

#include "arpg/edit/draft.h"
#include "arpg/level/usual_tiles.h"

#define BLANK_TILE ((uint32_t)' ')

// One entry of `terrain`, with its rows decoded.
typedef struct Block {
    Vec origin;
    int width, height;
    uint32_t *symbols;
} Block;

typedef ARRAY(Block) Tiles;

// What is painted with: a usual tile, which the legend gains if need be, or else one of its
// symbols.
typedef struct Brush {
    const UsualTile *usual;
    uint32_t symbol;
} Brush;

typedef ARRAY(Brush) BrushArray;

// Call it again after any change to the head.
void tiles_load(Tiles *tiles, const Draft *draft);
void tiles_free(Tiles *tiles);
// Into its symbols, or -1 outside it.
int block_index_at(const Block *block, Vec point);
// The block that shows at the point, or NULL.
const Block *tiles_block_at(const Tiles *tiles, Vec point);
uint32_t tiles_symbol_at(const Tiles *tiles, Vec point);
Vec tiles_center_at(const Tiles *tiles, Vec point);

// These add the centres of tiles.
void tiles_on_line(Vec from, Vec to, VecArray *points);
void tiles_in_box(Vec corner, Vec other, VecArray *points);
void tiles_round_box(Vec corner, Vec other, VecArray *points);
// Those of the same symbol that join it, within its block.
void tiles_in_region(const Tiles *tiles, Vec start, VecArray *points);
// The terrain grows to hold them. It reloads the tiles.
void tiles_paint(Tiles *tiles, Draft *draft, const VecArray *points, Brush brush);

// The symbol's place among the legend's entries, or -1.
int legend_index_of(const Draft *draft, uint32_t symbol);
// The object that the symbol places, or NULL.
const cJSON *legend_object_of(const Draft *draft, uint32_t symbol);
bool legend_is_wall(const Draft *draft, uint32_t symbol);
// The symbol of that entry, which is added if it is new. It frees the entry.
uint32_t legend_need(Draft *draft, cJSON *entry, char preferred);
// The legend's own, then the usual ones that it lacks, and last the blank.
void legend_list_brushes(const Draft *draft, BrushArray *brushes);
// As in "solid water" or "Soldier: archer".
void legend_describe(const Draft *draft, Brush brush, Buffer *text);
