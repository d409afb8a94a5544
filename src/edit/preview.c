#include "arpg/edit/preview.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/wall.h"
#include "arpg/level/compile.h"
#include "arpg/parse/json_fields.h"

#include <string.h>

enum { MAX_WALLS = 3000 };
static const double MARGIN_SHARE = 0.2; // of the view, on each side
static const Aabb EVERYWHERE = {{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}};

bool preview_may_omit(const Snippet *snippet) {
    return !snippet->category || !snippet->category->kind || snippet->category->kind == &WALL_KIND;
}

static bool is_a_goal(const cJSON *goals, const Snippet *snippet) {
    for (const cJSON *goal = goals && *snippet->name ? goals->child : NULL; goal;
         goal = goal->next) {
        const char *name = cJSON_GetStringValue(json_get(goal, "at"));
        if (name && text_same_name(name, snippet->name))
            return true;
    }
    return false;
}

static void choose_objects(const Draft *draft, Preview *preview, IntArray *indexes) {
    bool *changed = memory_new((size_t)draft->slots.count + 1, sizeof *changed);
    for (int i = 0; i < int_min(draft->open_step.changes.count, MAX_WALLS); i++)
        changed[draft->open_step.changes.items[i].index] = true;
    int near = 0;
    ARRAY_EACH (const Slot, slot, &draft->slots)
        near += slot->snippet.text.size && preview_may_omit(&slot->snippet) &&
                aabb_meets(slot->snippet.bounds, preview->region);
    preview->omits_walls = near > MAX_WALLS;
    const cJSON *goals = draft_top(draft, "goals");
    for (int index = 0; index < draft->slots.count; index++) {
        const Snippet *snippet = draft_snippet(draft, index);
        const bool is_near = !preview->omits_walls && aabb_meets(snippet->bounds, preview->region);
        if (snippet->text.size &&
            (is_near || changed[index] || !preview_may_omit(snippet) || is_a_goal(goals, snippet)))
            array_push(indexes, index);
    }
    free(changed);
}

// A world needs a player, so a level without one gets one who is not drawn.
static void add_hidden_link(Level *level, const Document *document) {
    Problems ignored = {0};
    const Start start = {.given = true, .optional = true, .is_part = true, .at = level->scene.min};
    level_free(level);
    level_compile(level, document, start, &ignored);
    problems_free(&ignored);
    ARRAY_EACH (EntitySpec, spec, &level->entities)
        if (spec->kind == &LINK_KIND) {
            Traits *hidden = memcpy(arena_new(&level->arena, 1, LINK_KIND.traits_size),
                                    spec->traits, LINK_KIND.traits_size);
            hidden->appearance.look = LOOK_HIDDEN;
            spec->traits = hidden;
        }
}

Preview preview_make(const Draft *draft, Aabb view, Problems *problems) {
    Preview preview = {.level = memory_new(1, sizeof(Level)), .region = EVERYWHERE};
    if (draft->slots.count > MAX_WALLS)
        preview.region = aabb_grow(view, vec_scale(aabb_size(view), MARGIN_SHARE));
    IntArray indexes = {0};
    Buffer text = {0};
    choose_objects(draft, &preview, &indexes);
    draft_write_some(draft, &indexes, &text);
    array_free(&indexes);

    Document document;
    preview.has_link =
        document_from_text(&document, draft->head.name, &text, problems) &&
        level_compile(preview.level, &document,
                      (Start){.optional = true, .is_part = draft->is_part}, problems);
    preview.warnings = problems->warnings;
    if (!problems->errors) {
        if (!preview.has_link)
            add_hidden_link(preview.level, &document);
        preview.world = world_new(preview.level, DEFAULT_TICK_RATE, 1);
        ARRAY_EACH (Entity, entity, &preview.world->entities)
            if (!entity->spec->dormant && !entity_is_present(entity))
                entity_set_present(preview.world, entity, true);
    }
    document_free(&document);
    return preview;
}

bool preview_is_stale(const Preview *preview, Aabb view) {
    const bool has_zoomed_in =
        aabb_size(view).x * (1.5 + 2 * MARGIN_SHARE) < aabb_size(preview->region).x;
    return !aabb_holds(preview->region, view) || (preview->omits_walls && has_zoomed_in);
}

void preview_free(Preview *preview) {
    world_free(preview->world);
    if (preview->level)
        level_free(preview->level);
    free(preview->level);
    *preview = (Preview){0};
}
