// What the characters of the terrain stand for.
#include "arpg/edit/tiles.h"

#include "arpg/base/text.h"
#include "arpg/parse/json_fields.h"

static const cJSON *first_entry(const Draft *draft) {
    return draft_top(draft, "legend") ? draft_top(draft, "legend")->child : NULL;
}

static uint32_t symbol_of(const cJSON *entry) {
    const char *key = entry->string;
    return utf8_next(&key);
}

int legend_index_of(const Draft *draft, uint32_t symbol) {
    int index = 0;
    for (const cJSON *entry = first_entry(draft); entry; entry = entry->next, index++)
        if (symbol_of(entry) == symbol)
            return index;
    return -1;
}

static const cJSON *entry_of(const Draft *draft, uint32_t symbol) {
    return cJSON_GetArrayItem(draft_top(draft, "legend"), legend_index_of(draft, symbol));
}

const cJSON *legend_object_of(const Draft *draft, uint32_t symbol) {
    return json_get(entry_of(draft, symbol), "object");
}

bool legend_is_wall(const Draft *draft, uint32_t symbol) {
    return json_get(entry_of(draft, symbol), "wall");
}

// 0 if there is none like it.
static uint32_t find_entry(const Draft *draft, const cJSON *wanted) {
    for (const cJSON *entry = first_entry(draft); entry; entry = entry->next)
        if (cJSON_Compare(entry, wanted, false))
            return symbol_of(entry);
    return 0;
}

// Quotes and backslashes would need escapes, which put the rows out of line.
static uint32_t free_symbol(const Draft *draft, uint32_t preferred) {
    uint32_t symbol = preferred;
    for (uint32_t next = '!';
         legend_index_of(draft, symbol) >= 0 || symbol == '"' || symbol == '\\'; next++)
        symbol = next <= '~' ? next : next - '~' + U'À';
    return symbol;
}

uint32_t legend_need(Draft *draft, cJSON *entry, char preferred) {
    uint32_t symbol = find_entry(draft, entry);
    if (!symbol) {
        Buffer key = {0};
        symbol = free_symbol(draft, (uint32_t)preferred);
        utf8_add(&key, symbol);
        const cJSON *legend = draft_need_top(draft, "legend", cJSON_CreateObject());
        if (legend)
            document_insert(&draft->head, legend, NULL, key.data, entry, &draft->problems);
        buffer_free(&key);
    }
    cJSON_Delete(entry);
    return symbol;
}

void legend_list_brushes(const Draft *draft, BrushArray *brushes) {
    for (const cJSON *entry = first_entry(draft); entry; entry = entry->next)
        if (symbol_of(entry) != BLANK_TILE)
            array_push(brushes, (Brush){.symbol = symbol_of(entry)});
    for (const UsualTile *tile = USUAL_TILES; tile->symbol; tile++) {
        cJSON *entry = usual_tile_to_json(tile);
        if (!find_entry(draft, entry))
            array_push(brushes, (Brush){.usual = tile});
        cJSON_Delete(entry);
    }
    array_push(brushes, (Brush){.symbol = BLANK_TILE});
}

static const char *text_of(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(json_get(object, key));
}

static void describe_entry(const Draft *draft, const cJSON *entry, Buffer *text) {
    const cJSON *object = json_get(entry, "object");
    const Category *category = draft_category_of(draft, object);
    const char *details[] = {text_of(object, "title"), text_of(object, "item"),
                             text_of(object, "look"), text_of(object, "name")};
    const char *ground = cJSON_IsString(entry) ? entry->valuestring : text_of(entry, "ground");
    int detail = 0;
    while (detail < COUNT_OF(details) && !details[detail])
        detail++;
    if (category && detail < COUNT_OF(details))
        buffer_format(text, "%s: %s", category->name, details[detail]);
    else if (category)
        buffer_add_text(text, category->name);
    else if (text_of(entry, "wall"))
        buffer_format(text, "solid %s", text_of(entry, "wall"));
    else if (text_of(entry, "surface"))
        buffer_add_text(text, text_of(entry, "surface"));
    else
        buffer_add_text(text, ground ? ground : (entry ? "plain ground" : "nothing"));
}

void legend_describe(const Draft *draft, Brush brush, Buffer *text) {
    cJSON *usual = brush.usual ? usual_tile_to_json(brush.usual) : NULL;
    describe_entry(draft, usual ? usual : entry_of(draft, brush.symbol), text);
    cJSON_Delete(usual);
}
