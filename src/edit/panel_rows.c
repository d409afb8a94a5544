// What the panel shows.
#include "edit/key_path.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/level/format.h"
#include "arpg/parse/json_fields.h"

#include <stdio.h>
#include <string.h>

enum { MAX_ITEM_ROWS = 2500 };

// A page or a goal is known by its text, and a long list by its length.
static void summarize(const Field *field, const cJSON *value, Buffer *text) {
    const int count = cJSON_GetArraySize(value);
    if (field->type == FIELD_RECORD && cJSON_IsString(json_get(value, "text")))
        buffer_add_text(text, json_get(value, "text")->valuestring);
    else if ((field->type == FIELD_LIST || field->type == FIELD_MAP) && !cJSON_IsString(value))
        buffer_format(text, "%d %s", count, count == 1 ? "entry" : "entries");
    else if (json_get(value, "rows"))
        buffer_format(text, "%d rows", cJSON_GetArraySize(json_get(value, "rows")));
    else
        field_add_text(field, value, text);
}

static void add_row(PanelRowArray *rows, RowKind kind, KeyStep step, const char *label,
                    const cJSON *value) {
    PanelRow row = {.kind =
                        kind == ROW_VALUE && field_holds_values(&step.field) ? ROW_HOLDER : kind,
                    .step = step};
    Buffer text = {0};
    if (value)
        summarize(&step.field, value, &text);
    snprintf(row.label, sizeof row.label, "%.24s", label);
    snprintf(row.value, sizeof row.value, "%s", value && !text.size ? "\"\"" : buffer_text(&text));
    array_push(rows, row);
    buffer_free(&text);
}

static void add_command(PanelRowArray *rows, RowKind kind, const char *label, const char *about) {
    add_row(rows, kind, (KeyStep){.field.about = about}, label, NULL);
}

// What is drawn on the map, or of no effect, is not offered.
static bool is_offered(const Field *holder, const Field *member, const Category *category) {
    if (holder->type == FIELD_OBJECT && text_find_name(member->key, SHAPE_KEYS) >= 0)
        return false;
    if (strcmp(member->key, "patrolRect") == 0)
        return category && category->kind == &SOLDIER_KIND;
    return member->type != FIELD_FALSE && member->type != FIELD_IGNORED;
}

static void list_members(const Field *field, const Trail *trail, PanelRowArray *rows) {
    Fields members;
    field_list_members(field, trail->category, &members);
    for (const Field *member = members.items; member->key; member++) {
        const cJSON *value = json_get(trail->value, member->key);
        if (member->item == &OBJECT_FIELD || !(value || is_offered(field, member, trail->category)))
            continue;
        add_row(rows, ROW_VALUE, (KeyStep){*member, -1}, member->key, value);
        if (member->type == FIELD_CATEGORY && value && trail->category)
            snprintf(array_last(rows)->value, sizeof rows->items->value, "%s",
                     trail->category->name);
    }
    const Field unknown = {"", FIELD_IGNORED,
                           .about =
                               "The game has no use for this key. It stays unless it is removed."};
    int index = 0;
    for (const cJSON *value = trail->value ? trail->value->child : NULL; value;
         value = value->next, index++)
        if (!field_find(members.items, value->string))
            add_row(rows, ROW_UNKNOWN, (KeyStep){unknown, index}, value->string, value);
}

static void list_items(const Field *field, const cJSON *list, PanelRowArray *rows) {
    int index = 0;
    for (const cJSON *item = list ? list->child : NULL; item && index < MAX_ITEM_ROWS;
         item = item->next, index++) {
        char number[16];
        snprintf(number, sizeof number, "%d", index + 1);
        add_row(rows, ROW_VALUE, (KeyStep){*field->item, index},
                item->string ? item->string : number, item);
    }
    add_command(rows, ROW_ADD, "(add one)", field->item->about);
}

void panel_list_rows(const Editor *editor, const KeyPath *path, PanelRowArray *rows) {
    const Field *field = panel_field(path);
    Trail trail;
    trail_follow(&trail, &editor->draft, path);
    rows->count = 0;
    if (cJSON_IsString(trail.value) && field->shorthand) {
        KeyStep step = {*field->shorthand, -1};
        step.field.key = NULL;
        add_row(rows, ROW_VALUE, step, field->shorthand->key, trail.value);
        add_command(rows, ROW_EXPAND, "(more keys)", "Writes it in full, so that it can say more.");
    } else if (field->item) {
        list_items(field, trail.value, rows);
    } else {
        list_members(field, &trail, rows);
    }
    if (path->depth && path->steps[path->depth - 1].field.type == FIELD_LIST &&
        path->steps[path->depth].index > 0)
        add_command(rows, ROW_RAISE, "(move up)", "Puts it before the one above it in its list.");
    if (path->depth && trail.value && !field->required)
        add_command(rows, ROW_REMOVE, "(remove)", "Removes all that this panel shows.");
    trail_close(&trail);
}

void panel_add_title(const Editor *editor, const KeyPath *path, Buffer *text) {
    Trail trail;
    trail_follow(&trail, &editor->draft, path);
    buffer_add_text(text, path->snippet == DRAFT_HEAD
                              ? "Level"
                              : (trail.category ? trail.category->name : "Object"));
    for (int depth = 1; depth <= path->depth; depth++) {
        const KeyStep *step = &path->steps[depth];
        const cJSON *value = trail.values[depth];
        if (step->index < 0 || (value && value->string))
            buffer_format(text, " > %.24s", step->index < 0 ? step->field.key : value->string);
        else
            buffer_format(text, " %d", step->index + 1);
    }
    trail_close(&trail);
}

void panel_add_help(const PanelRow *row, Buffer *text) {
    const Field *field = &row->step.field;
    buffer_add_text(text, field->about);
    if (row->kind == ROW_VALUE) {
        buffer_add_text(text, " Takes ");
        field_add_usage(field, text);
        buffer_add_byte(text, '.');
    }
    if (field->format > 1)
        buffer_format(text, " Format %d.", field->format);
}

void panel_add_value(const Editor *editor, const KeyPath *path, Buffer *text) {
    Trail trail;
    trail_follow(&trail, &editor->draft, path);
    if (trail.value && panel_field(path)->type == FIELD_CATEGORY && trail.category)
        buffer_add_text(text, trail.category->name);
    else if (trail.value)
        field_add_text(panel_field(path), trail.value, text);
    trail_close(&trail);
}
