// A level's `tints`: colours as rows of characters.
#include "level/compiler.h"

#include <limits.h>
#include <string.h>

// `places` gets each character's place in the palette.
static const uint32_t *read_palette(Record record, uint8_t places[UCHAR_MAX + 1]) {
    Json *json = &record.compiler->json;
    const cJSON *entries = json_object(json, record_get(record, "palette"), NULL);
    uint32_t *palette =
        arena_new(&record.compiler->level->arena, MAX_TINT_COLORS + 1, sizeof *palette);
    uint8_t count = 0;
    for (const cJSON *entry = entries ? entries->child : NULL; entry; entry = entry->next) {
        const unsigned char symbol = (unsigned char)entry->string[0];
        Appearance appearance = {0};
        read_color(json, entry, &appearance);
        if (symbol <= ' ' || symbol > '~' || entry->string[1] || places[symbol]) {
            json_report(json, SEVERITY_ERROR, entry,
                        "each key of the palette must be one ASCII character, given once");
        } else {
            places[symbol] = ++count;
            palette[count] = appearance.color;
        }
    }
    return palette;
}

static void read_tint(Record record) {
    Compiler *compiler = record.compiler;
    Json *json = &compiler->json;
    uint8_t places[UCHAR_MAX + 1] = {0};
    Tint tint = {.origin = read_point(compiler, record_get(record, "at"))};
    tint.palette = read_palette(record, places);
    const List rows = record_list(record, "rows");
    tint.height = rows.count;
    for (const cJSON *row = rows.first; row; row = row->next) {
        const char *text = json_text(json, row, (int)MAX_WORLD_UNITS);
        tint.width = int_max(tint.width, text ? (int)strlen(text) : 0);
    }
    if (tint.width * tint.height > MAX_TILES - compiler->tinted_tiles) {
        json_report(json, SEVERITY_ERROR, rows.value,
                    "too many tinted tiles: the limit is %d in all", MAX_TILES);
        return;
    }
    compiler->tinted_tiles += tint.width * tint.height;
    uint8_t *colors =
        arena_new(&compiler->level->arena, (size_t)tint.width * (size_t)tint.height, 1);
    tint.colors = colors;
    for (const cJSON *row = rows.first; row; row = row->next, colors += tint.width)
        for (int x = 0; cJSON_IsString(row) && x < tint.width && row->valuestring[x]; x++) {
            colors[x] = places[(unsigned char)row->valuestring[x]];
            if (!colors[x] && row->valuestring[x] != ' ') {
                json_report(json, SEVERITY_ERROR, row,
                            "character %d of this row is not in the palette; add it there", x + 1);
                break;
            }
        }
    array_push(&compiler->level->tints, tint);
}

void read_tints(Record top) {
    const List list = record_list(top, "tints");
    for (const cJSON *item = list.first; item; item = item->next)
        read_tint(record_open(top.compiler, item, list.table));
}
