// The world of which the file being edited may be a part.
#include "app/editor/workspace.h"

DraftInWorld workspace_draft_in_world(const Workspace *workspace) {
    const char *path = workspace->file.path ? workspace->file.path : workspace->file.name;
    DraftInWorld draft = {memory_copy_string(path),
                          memory_copy_string(workspace->world_path ? workspace->world_path : path),
                          .tiled = workspace->app->options->tiled};
    draft_write(&workspace->editor.draft, &draft.text);
    return draft;
}

void workspace_leave_world(Workspace *workspace) {
    free(workspace->world_path);
    workspace->world_path = NULL;
    workspace->view.origin = (Vec){0, 0};
    workspace->checked = NO_REVISION; // its parts may lie beside another file now
}

Run *workspace_open_world(const Workspace *workspace, Start start, int tick_rate,
                          Problems *problems) {
    DraftInWorld draft = workspace_draft_in_world(workspace);
    LevelReading reading;
    Buffer text = {0};
    start.at = vec_add(start.at, workspace->view.origin);
    Run *run = draft_in_world_join(&draft, &reading, &text, problems)
                   ? run_from_reading(draft.world_path, &text, &reading, start, tick_rate,
                                      DEFAULT_SEED, problems)
                   : NULL;
    buffer_free(&text);
    level_reading_free(&reading);
    draft_in_world_free(&draft);
    return run;
}

void workspace_describe_point(const Workspace *workspace, const Level *world, Vec point,
                              Buffer *text) {
    const int index = level_part_at(world, point);
    const LevelPart *part = &world->parts.items[index];
    const Vec own = vec_sub(point, part->origin);
    buffer_format(text, " at %.1f, %.1f", own.x, own.y);
    if (index || workspace->world_path)
        buffer_format(text, " in %s", file_base_name(index ? part->file : workspace->world_path));
}

Run *workspace_survey_world(const Workspace *workspace) {
    DraftInWorld draft = workspace_draft_in_world(workspace);
    Problems problems = {0};
    Run *world = memory_new(1, sizeof *world);
    world->name = memory_copy_string(draft.world_path);
    draft.skips_broken_parts = true;
    const Source source = run_source(world, &problems);
    if (draft_in_world_join(&draft, &world->reading, &world->text, &problems))
        level_compile_text(&world->level, &source, (Start){.optional = true});
    if (!world->level.parts.count) {
        app_notice_problems(workspace->app, &problems);
        run_free(world);
        world = NULL;
    }
    problems_free(&problems);
    draft_in_world_free(&draft);
    return world;
}

int survey_find_part(const Run *world, const char *path) {
    int found = -1;
    for (int part = 0; part < world->level.parts.count && found < 0; part++) {
        char *own = level_part_path(&world->level, world->name, part);
        found = file_is_same(path, own) ? part : -1;
        free(own);
    }
    return found;
}

void workspace_find_origin(Workspace *workspace) {
    Run *world = workspace_survey_world(workspace);
    const int part = world ? survey_find_part(world, workspace->file.path) : -1;
    if (part > 0) {
        // Its findings are told from the others' by its path, as the world spells that.
        free(workspace->file.path);
        workspace->file.path = level_part_path(&world->level, world->name, part);
        workspace->view.origin = world->level.parts.items[part].origin;
        editor_say(&workspace->editor, "This is a part of %s.",
                   file_base_name(workspace->world_path));
    } else {
        workspace_leave_world(workspace);
    }
    run_free(world);
}
