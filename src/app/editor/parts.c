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
    return workspace_save_now(workspace) ? workspace_survey_world(workspace) : NULL;
}

static bool is_among_its_files(const Run *world, const char *path) {
    const Buffer *files = &world->reading.files;
    for (size_t at = 0; at < files->size; at += strlen(files->data + at) + 1)
        if (strcmp(files->data + at, path) == 0)
            return true;
    return false;
}

// One that is written inside another file has no file of its own, whatever lies beside that.
static bool has_a_file(const Run *world, int part) {
    char *path = level_part_path(&world->level, world->name, part);
    const bool has_one = !part || is_among_its_files(world, path);
    free(path);
    return has_one;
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

static void name_pair(const Run *world, const char *from, const char *to, Buffer *name) {
    add_stem(name, from);
    buffer_add_text(name, " and ");
    add_stem(name, to);
    const size_t size = name->size;
    for (int number = 2; level_has_name(&world->level, name->data); number++) {
        buffer_truncate(name, size);
        buffer_format(name, " %d", number);
    }
}

static const EntitySpec *portal_at(const Level *level, Vec point) {
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        if (spec->kind == &PORTAL_KIND && !portal_is_landing(spec) && obb_holds(&spec->box, point))
            return spec;
    return NULL;
}

static bool add_end(Workspace *workspace, PortalEnd end, const char *other_path, const char *name) {
    if (!workspace_switch_to(workspace, end.path, end.origin))
        return false;
    Buffer label = {0};
    buffer_add_text(&label, "To ");
    add_stem(&label, other_path);
    workspace->editor.cursor = end.at;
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

// Nothing is written until both ends have their places.
void workspace_finish_link(Workspace *workspace) {
    if (!workspace->editor.has_placed_partner)
        return;
    workspace->editor.has_placed_partner = false;
    Run *world = open_saved_world(workspace);
    const PortalEnd near = workspace->near_end;
    const PortalEnd far = {memory_copy_string(workspace->file.path), workspace->view.origin,
                           workspace->editor.cursor};
    Buffer name = {0};
    if (world && portal_at(&world->level, vec_add(far.at, far.origin))) {
        editor_say(&workspace->editor, "There is a portal here already. Choose another place.");
        workspace->editor.gesture = GESTURE_AWAIT_PARTNER;
    } else if (world) {
        name_pair(world, near.path, far.path, &name);
        if (add_end(workspace, near, far.path, name.data) &&
            add_end(workspace, far, near.path, name.data))
            editor_say(&workspace->editor, "This is %s, and the portal leads back.",
                       workspace->file.name);
    }
    workspace_settle(workspace);
    buffer_free(&name);
    free(far.path);
    run_free(world);
}

// Begins a pair of portals from the cursor to that file, which joins the world if need be.
static void link_to(Workspace *workspace, const Run *world, const char *file) {
    Problems problems = {0};
    char *path = file_beside(world->name, file);
    const int part = survey_find_part(world, path);
    const bool is_new = !file_exists(path);
    const double right = ceil(world->level.bounds.max.x / PART_SPACING_UNITS + 0.5);
    const Vec origin =
        part < 0 ? (Vec){right * PART_SPACING_UNITS, 0} : world->level.parts.items[part].origin;
    free(workspace->near_end.path);
    workspace->near_end = (PortalEnd){memory_copy_string(workspace->file.path),
                                      workspace->view.origin, workspace->editor.cursor};
    // One that is named already, but missing or broken, is not named twice.
    const bool is_named = part >= 0 || is_among_its_files(world, path);
    if ((!is_new || edited_file_create_part(path, &problems)) &&
        (is_named || add_part(workspace, world, file, origin)) &&
        workspace_switch_to(workspace, path, origin)) {
        Editor *editor = &workspace->editor;
        if (is_named && part < 0)
            workspace_find_origin(workspace);
        selection_clear(&editor->selection);
        editor->cursor = is_new ? WAY_IN : editor->cursor;
        editor->gesture = is_new ? GESTURE_NONE : GESTURE_AWAIT_PARTNER;
        editor->has_placed_partner = is_new;
        app_clear_notice(workspace->app);
    }
    if (problems.errors)
        app_notice(workspace->app, "%s cannot be made: %s", file, problems_first_cause(&problems));
    problems_free(&problems);
    free(path);
}

static bool file_named(void *context, const char *typed) {
    Workspace *workspace = context;
    Buffer file = {0};
    buffer_add_text(&file, typed + strspn(typed, " "));
    while (file.size && file.data[file.size - 1] == ' ')
        buffer_truncate(&file, file.size - 1);
    const bool is_a_name = !strchr(".", *file_base_name(file.data));
    buffer_add_text(&file, strchr(file_base_name(file.data), '.') ? "" : ".json");
    Run *world = is_a_name ? open_saved_world(workspace) : NULL;
    char *path = world ? file_beside(world->name, file.data) : NULL;
    const bool is_good = path && !file_is_same(path, workspace->file.path);
    if (is_good)
        link_to(workspace, world, file.data);
    else if (path || !is_a_name)
        app_notice(workspace->app, "Give the name of another file, such as cave.");
    workspace_finish_link(workspace);
    workspace_settle(workspace);
    free(path);
    buffer_free(&file);
    run_free(world);
    return is_good;
}

static void add_parts(Workspace *workspace, const Run *world, Popup *popup) {
    const int own = survey_find_part(world, workspace->file.path);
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
        editor_say(editor, "This portal has no partner, or its partner's file cannot be read.");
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
