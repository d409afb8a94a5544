// The edits of objects.
#include "arpg/edit/editor.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/party.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"

#include <stdio.h>
#include <string.h>

enum { NAME_BYTES = 24 };

static bool is_kind(const Category *category, const Kind *kind) {
    return category && category->kind == kind;
}

typedef void Change(Object *object, const void *context);

static void change_each(Editor *editor, Change *change, const void *context) {
    selection_lift_tiles(editor);
    ARRAY_EACH (const int, index, &editor->selection.objects) {
        Object object = object_open(&editor->draft, *index);
        change(&object, context);
        object_store(&editor->draft, &object);
    }
    editor_commit(editor);
}

static void move(Object *object, const void *by) {
    object_move(object, *(const Vec *)by);
}

void editor_move(Editor *editor, Vec by) {
    if (vec_length(by) > 0)
        change_each(editor, move, &by);
}

typedef struct Turn {
    Vec about;
    double degrees;
} Turn;

static void rotate(Object *object, const void *context) {
    const Turn *turn = context;
    object_rotate(object, turn->about, turn->degrees);
}

// About the mean of all their points, which turning leaves where it is. So turns add up.
static Vec pivot_of(const Editor *editor) {
    Vec sum = {0, 0};
    int count = 0;
    for (int which = 0; which < selection_count(&editor->selection); which++) {
        Object object = selection_open(editor, &editor->selection, which);
        ARRAY_EACH (const Vec, point, &object.shape.points)
            sum = vec_add(sum, *point);
        sum = object.shape.points.count ? sum : vec_add(sum, object.shape.center);
        count += int_max(object.shape.points.count, 1);
        object_close(&object);
    }
    return vec_scale(sum, 1.0 / int_max(count, 1));
}

void editor_rotate(Editor *editor, double degrees) {
    const int revision = draft_revision(&editor->draft);
    change_each(editor, rotate, &(Turn){pivot_of(editor), degrees});
    if (draft_revision(&editor->draft) == revision && !editor->message.size)
        editor_say(editor, "That cannot be rotated.");
}

static Vec to_line(Vec point, double side) {
    return (Vec){round(point.x / side) * side, round(point.y / side) * side};
}

// A rectangle's edges go to the grid's lines, and any other point to the middle of its square.
static void align(Object *object, const void *context) {
    const Editor *editor = context;
    Shape *shape = &object->shape;
    ARRAY_EACH (Vec, point, &shape->points)
        *point = aabb_center(editor_square_at(editor, *point));
    if (shape->kind == SHAPE_RECT && object_has_size(object)) {
        const double side = editor_grid(editor);
        const Vec low = to_line(shape_bounds(shape).min, side);
        const Vec high = to_line(shape_bounds(shape).max, side);
        *shape = shape_of_rect(
            aabb_union((Aabb){low, high}, (Aabb){low, vec_add(low, (Vec){side, side})}));
    } else if (shape->kind != SHAPE_POLYLINE) {
        object_move(object,
                    vec_sub(aabb_center(editor_square_at(editor, shape->center)), shape->center));
    }
}

void editor_align(Editor *editor) {
    change_each(editor, align, editor);
}

void editor_delete(Editor *editor) {
    selection_lift_tiles(editor);
    ARRAY_EACH (const int, index, &editor->selection.objects)
        draft_set_object(&editor->draft, *index, NULL);
    editor_commit(editor);
}

static void set_patrol(Object *object, const void *patrol) {
    object->has_patrol = true;
    object->patrol = *(const Aabb *)patrol;
}

void editor_set_patrol(Editor *editor, Aabb patrol) {
    change_each(editor, set_patrol, &patrol);
}

static bool is_name_used(const Editor *editor, const char *name) {
    ARRAY_EACH (const Slot, slot, &editor->draft.slots)
        if (*slot->snippet.name && text_same_name(slot->snippet.name, name))
            return true;
    return level_has_name(editor->preview.level, name);
}

// The first after `*number` that nothing has.
static cJSON *new_portal_name(const Editor *editor, int *number) {
    char name[NAME_BYTES];
    do
        snprintf(name, sizeof name, "portal %d", ++*number);
    while (is_name_used(editor, name));
    return cJSON_CreateString(name);
}

static void set_name(Editor *editor, Object *object, cJSON *name) {
    draft_put(&editor->draft, &object->document, object->document.tree.root, "name", name);
}

void editor_pair_portals(Editor *editor) {
    cJSON *name = new_portal_name(editor, &(int){0});
    selection_lift_tiles(editor);
    ARRAY_EACH (const int, index, &editor->selection.objects) {
        Object object = object_open(&editor->draft, *index);
        set_name(editor, &object, cJSON_Duplicate(name, false));
        object_store(&editor->draft, &object);
    }
    editor_say(editor, "They are now the pair \"%s\".", name->valuestring);
    cJSON_Delete(name);
    editor_commit(editor);
}

// A new portal is the partner of the last that has none.
static cJSON *name_for_new_portal(Editor *editor) {
    const char *name = NULL;
    // In a world, one with a name of its own may have its partner in another part.
    const bool is_in_world = editor->draft.is_part || draft_top(&editor->draft, "parts");
    ARRAY_EACH (const EntitySpec, spec, &editor->preview.level->entities)
        if (spec->kind == &PORTAL_KIND && spec->exit == NO_BODY && *spec->name &&
            !((const PortalTraits *)spec->traits)->to.is_given &&
            (!is_in_world || text_starts_with(spec->name, "portal ")))
            name = spec->name;
    editor_say(editor, name ? "It leads to the portal that had no partner."
                            : "The next portal will be its partner.");
    return name ? cJSON_CreateString(name) : new_portal_name(editor, &(int){0});
}

static void move_link_to(Editor *editor, Vec to) {
    const Vec from = party_first(editor->preview.world)->entity->spec->box.center;
    for (int index = 0; index < editor->draft.slots.count; index++)
        if (is_kind(draft_snippet(&editor->draft, index)->category, &LINK_KIND))
            array_push(&editor->selection.objects, index);
    if (!editor->selection.objects.count)
        array_push(&editor->selection.tiles, from);
    editor_say(editor, "A level has one Link, so it was moved here.");
    editor_move(editor, vec_sub(to, from));
}

// A door in a wall would open onto that wall, so the ground beside it takes the wall's place.
static void make_gap(Editor *editor, Vec at) {
    static const Vec SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Draft *draft = &editor->draft;
    for (int i = 0;
         i < COUNT_OF(SIDES) && legend_is_wall(draft, tiles_symbol_at(&editor->tiles, at)); i++) {
        const uint32_t beside = tiles_symbol_at(&editor->tiles, vec_add(at, SIDES[i]));
        if (beside != BLANK_TILE && !legend_is_wall(draft, beside) &&
            !legend_object_of(draft, beside))
            tiles_paint(&editor->tiles, &editor->draft, &(VecArray){&at, 1, 1},
                        (Brush){.symbol = beside});
    }
}

void editor_add(Editor *editor, Shape shape) {
    selection_clear(&editor->selection);
    if (editor->category->kind == &LINK_KIND && editor->preview.has_link) {
        move_link_to(editor, shape.center);
        return;
    }
    Object object = object_create(&editor->draft, editor->category, shape);
    editor_furnish(editor, &object);
    if (editor->category->look == LOOK_DOOR && object.shape.kind == SHAPE_AT)
        make_gap(editor, object.shape.center);
    if (editor->category->kind == &PORTAL_KIND)
        set_name(editor, &object, name_for_new_portal(editor));
    array_push(&editor->selection.objects, object_store(&editor->draft, &object));
    editor_commit(editor);
}

bool editor_add_portal(Editor *editor, const char *name, const char *label) {
    Draft *draft = &editor->draft;
    Object portal = object_create(
        draft, category_named("Portal"),
        (Shape){SHAPE_AT, aabb_center(editor_square_at(editor, editor->cursor)), .size = {1, 1}});
    set_name(editor, &portal, cJSON_CreateString(name));
    draft_put(draft, &portal.document, portal.document.tree.root, "label",
              cJSON_CreateString(label));
    selection_clear(&editor->selection);
    array_push(&editor->selection.objects, object_store(draft, &portal));
    return editor_commit(editor);
}

bool editor_add_part(Editor *editor, const char *file, Vec at) {
    Draft *draft = &editor->draft;
    cJSON *part = json_with(cJSON_CreateObject(), "file", cJSON_CreateString(file));
    draft_put(draft, &draft->head, draft_need_top(draft, "parts", cJSON_CreateArray()), NULL,
              json_with(part, "at", json_pair(at.x, at.y)));
    return editor_commit(editor);
}

void editor_copy(Editor *editor) {
    for (; editor->clipboard.count; editor->clipboard.count--)
        free(*array_last(&editor->clipboard));
    for (int which = 0; which < selection_count(&editor->selection); which++) {
        Object object = selection_open(editor, &editor->selection, which);
        array_push(&editor->clipboard, memory_copy_string(object.document.text.data));
        object_close(&object);
    }
    editor->clipboard_center = aabb_center(selection_bounds(editor));
    editor_say(editor, "Copied %d.", editor->clipboard.count);
}

// Copies of a pair of portals are a pair of their own. `renamed` has the new names by the old.
static void rename_copy(Editor *editor, Object *portal, cJSON *renamed, int *number) {
    const char *old = cJSON_GetStringValue(json_get(portal->document.tree.root, "name"));
    old = old ? old : "";
    if (!cJSON_GetObjectItemCaseSensitive(renamed, old))
        cJSON_AddItemToObject(renamed, old, new_portal_name(editor, number));
    set_name(editor, portal,
             cJSON_Duplicate(cJSON_GetObjectItemCaseSensitive(renamed, old), false));
}

void editor_paste(Editor *editor) {
    const Vec by = vec_sub(editor_square_at(editor, editor->cursor).min,
                           editor_square_at(editor, editor->clipboard_center).min);
    cJSON *renamed = cJSON_CreateObject();
    int number = 0;
    selection_clear(&editor->selection);
    for (int i = 0; i < editor->clipboard.count; i++) {
        Object object = object_parse(&editor->draft, editor->clipboard.items[i]);
        if (is_kind(object.category, &LINK_KIND) && editor->preview.has_link) {
            editor_say(editor, "A level has one Link, so the copy was left out.");
            object_close(&object);
            continue;
        }
        if (is_kind(object.category, &PORTAL_KIND))
            rename_copy(editor, &object, renamed, &number);
        object_move(&object, by);
        array_push(&editor->selection.objects, object_store(&editor->draft, &object));
    }
    cJSON_Delete(renamed);
    if (!editor->clipboard.count)
        editor_say(editor, "Nothing has been copied.");
    editor_commit(editor);
}
