// Ground and walls as rows of characters, one unit each, with the walls merged into few boxes.
#include "level/compiler.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/wall.h"

#include <stdio.h>
#include <string.h>

typedef struct Symbol {
    uint32_t code;
    int ground; // a Look, or -1 for the terrain's own
    int surface;
    const Traits *wall;  // or NULL
    Prototype prototype; // with no category if there is none
} Symbol;

typedef struct Legend {
    Symbol symbols[MAX_SYMBOLS + 1]; // the first is the blank
    int count;
} Legend;

static const Traits *wall_traits(Compiler *compiler, int look, bool low, bool deep) {
    Traits *traits = copy_traits(compiler, &WALL_KIND, WALL_KIND.defaults);
    traits->appearance.look = (Look)look;
    ((WallTraits *)traits)->low = low || deep;
    ((WallTraits *)traits)->deep = deep;
    return traits;
}

static Prototype read_symbol_prototype(Compiler *compiler, const cJSON *value, const char *symbol) {

    const cJSON *object = json_object(&compiler->json, value, NULL);
    const Category *category =
        read_category(compiler, json_need(&compiler->json, object, "category"));
    if (!category)
        return (Prototype){0};
    Prototype prototype = read_prototype(compiler, object, category, &LEGEND_OBJECT_FIELD);
    if (!prototype.name[0])
        prototype.name = arena_copy_string(&compiler->level->arena, symbol);
    return prototype;
}

static Symbol read_symbol(Compiler *compiler, const cJSON *value) {
    Json *json = &compiler->json;
    ARRAY_EACH (const Surface, surface, &compiler->level->surfaces)
        if (cJSON_IsString(value) && surface->id && strcmp(surface->id, value->valuestring) == 0)
            json_report(json, SEVERITY_WARNING, value,
                        "this is only a look; for ground that reacts, write {\"surface\": \"%s\"}",
                        surface->id);
    if (cJSON_IsString(value))
        return (Symbol){.ground = json_choice(json, value, -1, LOOK_NAMES)};
    const Record record =
        record_open(compiler, value, field_find(LEVEL_FIELD.members, "legend")->item->members);
    Symbol symbol = {.ground = record_choice(record, "ground", -1)};
    const int wall = record_choice(record, "wall", -1);
    if (wall >= 0)
        symbol.wall =
            wall_traits(compiler, wall, record_bool(record, "low"), record_bool(record, "deep"));
    symbol.surface = record_surface(record, "surface");
    symbol.prototype = read_symbol_prototype(compiler, record_get(record, "object"), value->string);
    return symbol;
}

// The last match, so that a legend may give the blank a meaning of its own.
static int find_symbol(const Legend *legend, uint32_t code) {
    int index = legend->count - 1;
    while (index >= 0 && legend->symbols[index].code != code)
        index--;
    return index;
}

static void read_legend(Compiler *compiler, const cJSON *value, Legend *legend) {
    const cJSON *entries = json_object(&compiler->json, value, NULL);
    legend->symbols[legend->count++] = (Symbol){.code = ' ', .ground = LOOK_VOID};
    for (const cJSON *entry = entries ? entries->child : NULL; entry; entry = entry->next) {
        snprintf(compiler->json.subject, sizeof compiler->json.subject,
                 "legend \"%.8s\": ", entry->string);
        const char *rest = entry->string;
        const uint32_t code = *rest ? utf8_next(&rest) : 0;
        if (!code || *rest || find_symbol(legend, code) > 0) {
            json_report(&compiler->json, SEVERITY_ERROR, entry,
                        "each key of the legend must be one character, given once");
        } else if (legend->count > MAX_SYMBOLS) {
            json_report(&compiler->json, SEVERITY_ERROR, entry,
                        "the legend is too long: the limit is %d", MAX_SYMBOLS);
            break;
        } else {
            legend->symbols[legend->count] = read_symbol(compiler, entry);
            legend->symbols[legend->count++].code = code;
        }
    }
}

static int row_width(const cJSON *row) {
    int width = 0;
    for (const char *text = cJSON_IsString(row) ? row->valuestring : ""; *text; utf8_next(&text))
        width++;
    return width;
}

// The width that most rows have, if most have one, so that the odd row out is the one reported.
static int common_width(const cJSON *rows) {
    int width = 0;
    int lead = 0;
    for (const cJSON *row = rows->child; row; row = row->next) {
        width = lead ? width : row_width(row);
        lead += row_width(row) == width ? 1 : -1;
    }
    return width;
}

static void read_row(Compiler *compiler, Legend *legend, const cJSON *row, const Terrain *terrain,
                     int y, uint8_t *symbols) {
    const char *text = json_text(&compiler->json, row, INT32_MAX);
    if (text && row_width(row) != terrain->width)
        json_report(&compiler->json, SEVERITY_ERROR, row,
                    "ragged rows: row %d has %d characters and the others have %d; make them equal",
                    y + 1, row_width(row), terrain->width);
    for (int x = 0; text && *text && x < terrain->width; x++) {
        const char *start = text;
        const size_t offset =
            json_place(&compiler->json, row) + 1 + (size_t)(start - row->valuestring);
        const int index = find_symbol(legend, utf8_next(&text));
        if (index < 0) {
            source_report(compiler->json.source, SEVERITY_ERROR, offset,
                          "%s\"%.*s\" is not in the legend; add it there", compiler->json.subject,
                          (int)(text - start), start);
            continue;
        }
        symbols[x] = (uint8_t)index;
        if (legend->symbols[index].prototype.category) {
            const Obb tile = obb_axis_aligned(vec_add(terrain->origin, (Vec){x + 0.5, y + 0.5}),
                                              (Vec){0.5, 0.5});
            add_instance(
                compiler, &legend->symbols[index].prototype,
                (EntitySpec){
                    .id = compiler->next_id++, .tiled = true, .box = tile, .offset = offset});
        }
    }
}

static int run_length(const uint8_t *tiles, uint8_t symbol, int most) {
    int length = 0;
    while (length < most && tiles[length] == symbol)
        length++;
    return length;
}

// Greedy: from each wall tile that is left, go right as far as it can, then down. Clears `symbols`.
static void merge_walls(Compiler *compiler, Legend *legend, const Terrain *terrain,
                        uint8_t *symbols, size_t offset) {
    EntitySpec spec = {.kind = &WALL_KIND,
                       .id = compiler->next_id++,
                       .tiled = true,
                       .name = "terrain",
                       .offset = offset};
    const size_t stride = (size_t)terrain->width;
    for (int y = 0; y < terrain->height; y++)
        for (int x = 0; x < terrain->width; x++) {
            uint8_t *corner = &symbols[y * terrain->width + x];
            const uint8_t symbol = *corner;
            spec.traits = legend->symbols[symbol].wall;
            if (!spec.traits)
                continue;
            const int width = run_length(corner, symbol, terrain->width - x);
            int height = 0;
            for (; y + height < terrain->height && run_length(corner, symbol, width) == width;
                 height++, corner += stride)
                memset(corner, 0, (size_t)width);
            const Vec from = vec_add(terrain->origin, (Vec){x, y});
            spec.box = obb_from_aabb((Aabb){from, vec_add(from, (Vec){width, height})});
            add_entity(compiler, spec);
            spec.segment++;
        }
}

static const uint8_t *list_surfaces(Compiler *compiler, const Legend *legend,
                                    const uint8_t *symbols, int tiles) {
    if (!compiler->level->surfaces.count)
        return NULL;
    uint8_t *surfaces = arena_new(&compiler->level->arena, (size_t)tiles, 1);
    for (int i = 0; i < tiles; i++)
        surfaces[i] = (uint8_t)legend->symbols[symbols[i]].surface;
    return surfaces;
}

static void read_one_terrain(Record record, Legend *legend) {
    Compiler *compiler = record.compiler;
    Json *json = &compiler->json;
    const int ground = record_choice(record, "ground", LOOK_GRASS);
    Terrain terrain = {.origin = read_point(compiler, record_get(record, "at"))};
    const cJSON *rows = record_list(record, "rows").value;
    if (!rows)
        return;
    terrain.width = common_width(rows);
    terrain.height = cJSON_GetArraySize(rows);
    if ((int64_t)terrain.width * terrain.height > MAX_TILES - compiler->tiles) {
        json_report(json, SEVERITY_ERROR, rows, "too many tiles: the limit is %d in all",
                    MAX_TILES);
        return;
    }
    const int tiles = terrain.width * terrain.height;
    compiler->tiles += tiles;
    extend_world(compiler, terrain_area(&terrain), json_place(&compiler->json, rows));

    uint8_t *symbols = memory_new((size_t)tiles, 1);
    int y = 0;
    for (const cJSON *row = rows->child; row; row = row->next, y++)
        read_row(compiler, legend, row, &terrain, y, &symbols[(size_t)y * (size_t)terrain.width]);
    uint8_t *looks = arena_new(&compiler->level->arena, (size_t)tiles, 1);
    for (int i = 0; i < tiles; i++)
        looks[i] =
            (uint8_t)(legend->symbols[symbols[i]].ground < 0 ? ground
                                                             : legend->symbols[symbols[i]].ground);
    terrain.looks = looks;
    terrain.surfaces = list_surfaces(compiler, legend, symbols, tiles);
    array_push(&compiler->level->terrain, terrain);
    merge_walls(compiler, legend, &terrain, symbols, json_place(&compiler->json, rows));
    free(symbols);
}

void read_terrain(Record top) {
    Compiler *compiler = top.compiler;
    Legend legend = {0};
    const List list = record_list(top, "terrain");
    read_legend(compiler, record_get(top, "legend"), &legend);
    int index = 0;
    for (const cJSON *item = list.first; item; item = item->next) {
        snprintf(compiler->json.subject, sizeof compiler->json.subject, "terrain %d: ", index++);
        read_one_terrain(record_open(compiler, item, list.table), &legend);
    }
    compiler->json.subject[0] = '\0';
}
