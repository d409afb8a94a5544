// The commands that lead from one part of a world to another, and make parts and portals for that.
#include "app/editor/workspace.h"

#include "app/questions.h"
#include "arpg/base/text.h"
#include "arpg/game/actors/portal.h"

#include <string.h>

static const double PART_SPACING_UNITS = 100;
static const Vec WAY_IN = {2.5, 5.5}; // of a new part

// The other parts are read from their files, so this one is saved first. NULL after saying why not.
static Run *open_saved_world(Workspace *workspace) {
    if (!workspace_save_now(workspace))
        return NULL;
    Problems problems = {0};
    Run *world = workspace_open_world(workspace, (Start){.given = true}, 0, &problems);
    if (!world)
        app_notice_problems(workspace->app, &problems);
    problems_free(&problems);
    return world;
}

// -1 if the world has no such file.
static int find_part(const Run *world, const char *path) {
    int found = -1;
    for (int part = 0; part < world->level.parts.count && found < 0; part++) {
        char *own = level_part_path(&world->level, world->name, part);
        found = file_is_same(path, own) ? part : -1;
        free(own);
    }
    return found;
}

// One that is written inside another file has no file of its own, whatever lies beside that.
static bool has_a_file(const Run *world, int part) {
    const Buffer *files = &world->reading.files;
    char *path = level_part_path(&world->level, world->name, part);
    bool is_read = !part;
    for (size_t at = 0; at < files->size && !is_read; at += strlen(files->data + at) + 1)
        is_read = strcmp(files->data + at, path) == 0;
    free(path);
    return is_read;
}

static bool switch_to_part(Workspace *workspace, const Run *world, int part) {
    char *path = level_part_path(&world->level, world->name, part);
    const bool has_switched =
        workspace_switch_to(workspace, path, world->level.parts.items[part].origin);
    free(path);
    return has_switched;
}

// As in "cave" for "maps/cave.json".
static void add_stem(Buffer *text, const char *path) {
    buffer_format(text, "%.*s", int_min((int)strcspn(file_base_name(path), "."), 60),
                  file_base_name(path));
}

static bool is_a_name_in(const Level *level, const char *name) {
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        if (text_same_name(spec->name, name))
            return true;
    return false;
}

static void name_pair(const Run *world, const char *from, const char *to, Buffer *name) {
    add_stem(name, from);
    buffer_add_text(name, " and ");
    add_stem(name, to);
    const size_t size = name->size;
    for (int number = 2; is_a_name_in(&world->level, name->data); number++) {
        buffer_truncate(name, size);
        buffer_format(name, " %d", number);
    }
}

static bool add_portal_to(Workspace *workspace, const char *path, const char *name) {
    Buffer label = {0};
    buffer_add_text(&label, "To ");
    add_stem(&label, path);
    const bool is_added =
        editor_add_portal(&workspace->editor, name, label.data) && workspace_save_now(workspace);
    buffer_free(&label);
    return is_added;
}

// It is named in the level itself, so that parts never lie deep within parts.
static bool add_part(Workspace *workspace, const Run *world, const char *file, Vec at) {
    return switch_to_part(workspace, world, 0) && editor_add_part(&workspace->editor, file, at) &&
           workspace_save_now(workspace);
}

// Puts one end of a pair at the cursor and the other in that file, which joins the world if need
// be.
static void link_to(Workspace *workspace, const Run *world, const char *file) {
    Problems problems = {0};
    Buffer name = {0};
    char *here = memory_copy_string(workspace->file.path);
    char *path = file_beside(world->name, file);
    const int part = find_part(world, path);
    const bool is_new = !file_exists(path);
    const double right = ceil(world->level.bounds.max.x / PART_SPACING_UNITS + 0.5);
    const Vec origin =
        part < 0 ? (Vec){right * PART_SPACING_UNITS, 0} : world->level.parts.items[part].origin;
    name_pair(world, here, path, &name);
    if ((!is_new || edited_file_create_part(path, &problems)) &&
        add_portal_to(workspace, path, name.data) &&
        (part >= 0 || add_part(workspace, world, file, origin)) &&
        workspace_switch_to(workspace, path, origin)) {
        Editor *editor = &workspace->editor;
        editor->cursor = is_new ? WAY_IN : editor->cursor;
        if (add_portal_to(workspace, here, name.data))
            editor_say(editor, "This is %s, and the portal leads back.", workspace->file.name);
        if (!is_new)
            editor_begin_move(editor);
    }
    if (problems.errors)
        app_notice_problems(workspace->app, &problems);
    buffer_free(&name);
    free(path);
    free(here);
}

static bool file_named(void *context, const char *typed) {
    Workspace *workspace = context;
    Run *world = *typed ? open_saved_world(workspace) : NULL;
    Buffer file = {0};
    buffer_format(&file, "%s%s", typed, strchr(file_base_name(typed), '.') ? "" : ".json");
    char *path = world ? file_beside(world->name, file.data) : NULL;
    const bool is_good = path && !file_is_same(path, workspace->file.path);
    if (is_good)
        link_to(workspace, world, file.data);
    else if (path || !*typed)
        app_notice(workspace->app, "Give the name of another file, such as cave.");
    workspace_settle(workspace);
    free(path);
    buffer_free(&file);
    run_free(world);
    return is_good;
}

static void add_parts(Workspace *workspace, const Run *world, Popup *popup) {
    const int own = find_part(world, workspace->file.path);
    workspace->offered.count = 0;
    for (int part = 0; part < world->level.parts.count; part++)
        if (part != own && has_a_file(world, part)) {
            array_push(&workspace->offered, part);
            popup_add(popup, LOOK_TEXT,
                      part ? world->level.parts.items[part].file : file_base_name(world->name), "");
        }
}

static void destination_chosen(void *context, int row) {
    Workspace *workspace = context;
    if (!row) {
        text_screen_push(
            workspace->app, "A new part",
            "The name of its file, such as cave. A level that is there already becomes a part.", "",
            file_named, workspace);
        return;
    }
    Run *world = row == NO_ROW ? NULL : open_saved_world(workspace);
    if (world && workspace->offered.items[row - 1] < world->level.parts.count) {
        char *path = level_part_path(&world->level, file_base_name(world->name),
                                     workspace->offered.items[row - 1]);
        link_to(workspace, world, path);
        free(path);
    }
    workspace_settle(workspace);
    run_free(world);
}

static const EntitySpec *portal_at(const Level *level, Vec point) {
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        if (spec->kind == &PORTAL_KIND && !portal_is_landing(spec) && obb_holds(&spec->box, point))
            return spec;
    return NULL;
}

static void go_to(Workspace *workspace, const Run *world, Vec point) {
    int part = level_part_at(&world->level, point);
    while (!has_a_file(world, part))
        part = world->level.parts.items[part].holder;
    if (!switch_to_part(workspace, world, part))
        return;
    workspace->editor.cursor = vec_sub(point, workspace->view.origin);
    selection_clear(&workspace->editor.selection);
    editor_say(&workspace->editor, "It leads here, in %s.", workspace->file.name);
}

void workspace_go_through(Workspace *workspace) {
    Editor *editor = &workspace->editor;
    Run *world = open_saved_world(workspace);
    if (!world)
        return;
    const EntitySpec *portal =
        portal_at(&world->level, vec_add(editor->cursor, workspace->view.origin));
    if (portal && portal->exit != NO_BODY) {
        go_to(workspace, world, world->level.entities.items[portal->exit].box.center);
    } else if (portal) {
        editor_say(editor,
                   "This portal leads nowhere. Delete it, and {editor.through} makes a pair.");
    } else {
        Popup *popup =
            list_screen_push(workspace->app, "A portal here, to", destination_chosen, workspace);
        popup_add(popup, LOOK_TEXT, "A new part", "");
        add_parts(workspace, world, popup);
    }
    run_free(world);
}

static void part_chosen(void *context, int row) {
    Workspace *workspace = context;
    Run *world = row == NO_ROW ? NULL : open_saved_world(workspace);
    if (world && workspace->offered.items[row] < world->level.parts.count)
        switch_to_part(workspace, world, workspace->offered.items[row]);
    workspace_settle(workspace);
    run_free(world);
}

void workspace_choose_part(Workspace *workspace) {
    if (!workspace->world_path && !draft_top(&workspace->editor.draft, "parts")) {
        editor_say(&workspace->editor, "This level has no other part. {editor.through} makes one.");
        return;
    }
    Run *world = open_saved_world(workspace);
    int others = 0;
    for (int part = 1; world && part < world->level.parts.count; part++)
        others += has_a_file(world, part);
    if (others)
        add_parts(workspace, world,
                  list_screen_push(workspace->app, "Edit the part", part_chosen, workspace));
    else if (world)
        editor_say(&workspace->editor, "None of this level's parts has a file of its own.");
    run_free(world);
}
