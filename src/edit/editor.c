// Opening a draft, and ending each edit.
#include "arpg/edit/editor.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/party.h"
#include "arpg/parse/json_values.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void editor_say(Editor *editor, const char *format, ...) {
    char text[MAX_CAUSE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    buffer_format(&editor->message, "%s%s", editor->message.size ? " " : "", text);
}

static void refresh_preview(Editor *editor) {
    Problems problems = {0};
    Preview preview = preview_make(&editor->draft, editor->view, &problems);
    // A big level can pass a limit in one view and not in another. Its findings say so.
    preview_free(preview.world ? &editor->preview : &preview);
    if (preview.world)
        editor->preview = preview;
    problems_free(&problems);
}

bool editor_open(Editor *editor, const char *name, Buffer *text, bool is_part, Problems *problems) {
    *editor = (Editor){
        .snap = 1, .reach = {0.5, 0.5}, .brush.usual = USUAL_TILES, .category = CATEGORIES};
    if (!draft_open(&editor->draft, name, text, is_part, problems))
        return false;
    tiles_load(&editor->tiles, &editor->draft);
    refresh_preview(editor);
    assert(editor->preview.world);
    editor->cursor = editor->preview.has_link ? player_position(party_first(editor->preview.world))
                                              : aabb_center(editor_extent(editor));
    return true;
}

void editor_free(Editor *editor) {
    for (int i = 0; i < editor->clipboard.count; i++)
        free(editor->clipboard.items[i]);
    array_free(&editor->clipboard);
    array_free(&editor->selection.objects);
    array_free(&editor->selection.tiles);
    array_free(&editor->points);
    buffer_free(&editor->message);
    findings_free(&editor->findings);
    preview_free(&editor->preview);
    tiles_free(&editor->tiles);
    draft_free(&editor->draft);
}

void editor_set_view(Editor *editor, Aabb view) {
    editor->view = view;
    if (preview_is_stale(&editor->preview, view))
        refresh_preview(editor);
}

// Keys that did nothing before the edit are no reason to change the format.
static bool needs_newer_format(const Editor *editor, const Preview *preview,
                               const Problems *problems) {
    const int needed = preview->level->needed_format;
    return needed > draft_format(&editor->draft) &&
           (problems->errors || needed > editor->preview.level->needed_format ||
            preview->warnings > editor->preview.warnings);
}

static void set_format(Draft *draft, int format) {
    const cJSON *root = draft->head.tree.root;
    cJSON *number = cJSON_CreateNumber(format);
    const cJSON *old = cJSON_GetObjectItem(root, "arpg");
    if (old)
        document_replace(&draft->head, old, number, &draft->problems);
    else
        document_insert(&draft->head, root, root->child, "arpg", number, &draft->problems);
    cJSON_Delete(number);
}

// Without "object 7 (Portal): ", whose number is that in the preview.
static void say_refusal(Editor *editor, const Problems *problems) {
    const Problem *problem = problems->kept.items;
    while (problem->severity != SEVERITY_ERROR)
        problem++;
    const char *cause = problem->text + problem->cause;
    const char *after =
        strncmp(cause, "object ", strlen("object ")) == 0 ? strstr(cause, "): ") : NULL;
    buffer_truncate(&editor->message, 0);
    editor_say(editor, "Not done: %s%s", after ? after + strlen("): ") : cause,
               cause[strlen(cause) - 1] == '?' ? "" : ".");
}

static void forget_what_is_gone(Editor *editor) {
    Selection *selection = &editor->selection;
    int kept = 0;
    ARRAY_EACH (const int, index, &selection->objects)
        if (draft_snippet(&editor->draft, *index)->text.size)
            selection->objects.items[kept++] = *index;
    selection->objects.count = kept;
    kept = 0;
    tiles_load(&editor->tiles, &editor->draft);
    ARRAY_EACH (const Vec, tile, &selection->tiles)
        if (legend_object_of(&editor->draft, tiles_symbol_at(&editor->tiles, *tile)))
            selection->tiles.items[kept++] = *tile;
    selection->tiles.count = kept;
}

bool editor_commit(Editor *editor) {
    Draft *draft = &editor->draft;
    const int old_format = editor->preview.level->format;
    Problems problems = {0};
    Preview preview = preview_make(draft, editor->view, &problems);
    while (!draft->problems.errors && needs_newer_format(editor, &preview, &problems)) {
        set_format(draft, preview.level->needed_format);
        preview_free(&preview);
        problems_free(&problems);
        preview = preview_make(draft, editor->view, &problems);
    }
    const bool good = !draft->problems.errors && !problems.errors;
    if (good) {
        draft_commit(draft, editor->cursor,
                     editor->is_dragging && draft_revision(draft) != editor->stroke_revision);
        preview_free(&editor->preview);
        editor->preview = preview;
    } else {
        say_refusal(editor, draft->problems.errors ? &draft->problems : &problems);
        draft_abort(draft);
        preview_free(&preview);
    }
    if (draft_format(draft) > old_format)
        editor_say(editor, "The level is now of format %d%s.", draft_format(draft),
                   old_format ? "" : ", which upstream cannot read");
    problems_free(&problems);
    forget_what_is_gone(editor);
    return good;
}

static void show_step(Editor *editor, const Step *step, const char *verb) {
    if (!step) {
        editor_say(editor, "There is nothing to %s.", verb);
        return;
    }
    if (!aabb_holds(editor->view, (Aabb){step->at, step->at}))
        editor->cursor = step->at;
    editor->gesture = GESTURE_NONE;
    refresh_preview(editor);
    forget_what_is_gone(editor);
}

void editor_undo(Editor *editor) {
    show_step(editor, draft_undo(&editor->draft), "undo");
}

void editor_redo(Editor *editor) {
    show_step(editor, draft_redo(&editor->draft), "redo");
}

Aabb editor_extent(const Editor *editor) {
    Aabb extent = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    ARRAY_EACH (const Terrain, terrain, &editor->preview.level->terrain)
        extent = aabb_union(extent, terrain_area(terrain));
    ARRAY_EACH (const Slot, slot, &editor->draft.slots)
        extent = slot->snippet.text.size ? aabb_union(extent, slot->snippet.bounds) : extent;
    return extent.min.x <= extent.max.x ? extent : editor->preview.level->bounds;
}

double editor_grid(const Editor *editor) {
    return tool_paints(editor->tool) ? 1 : editor->snap;
}

Aabb editor_square_at(const Editor *editor, Vec point) {
    const double side = editor_grid(editor);
    const Vec corner = {floor(point.x / side) * side, floor(point.y / side) * side};
    return (Aabb){corner, vec_add(corner, (Vec){side, side})};
}

void editor_next_snap(Editor *editor) {
    editor->snap = editor->snap > 0.25 ? editor->snap / 2 : (editor->snap > 0.1 ? 0.1 : 1);
    editor_say(editor, "Objects now snap to %g.", editor->snap);
}
