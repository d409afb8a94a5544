// The sidebar: what is in view, and what the player carries.
#include "arpg/view/ui/hud.h"

#include "arpg/game/actors/switch.h"
#include "arpg/view/ui/prose.h"

#include <string.h>

enum { MOST_ALIKE = 4 }; // soldiers of one name, so that a horde does not hide the rest

static void draw_entry(Canvas *list, const Ink *ink, const char *name, int count) {
    const Canvas row = canvas_take_top(list, 1);
    canvas_paint(&row, 0, 0, ' ', ink->fg, ink->bg);
    canvas_put_bold(&row, 0, 0, ink->glyphs[0], ink->fg);
    const int x = prose_line(&row, 2, 0, LOOK_TEXT, name);
    if (count > 1)
        prose_format(&row, x + 1, 0, LOOK_FAINT, "×%d", count);
}

static void draw_soldier_details(Canvas *list, const Entity *entity) {
    static const char *const STATES[] = {"patrolling", "chasing", "asleep"};
    const Soldier *soldier = soldier_of(entity);
    if (!soldier)
        return;
    const Canvas row = canvas_take_top(list, 1);
    const char *doing =
        soldier->attacker.phase == ATTACK_RECOVER && !soldier->attacker.stays_guarded ? "open!"
                                                                                      : "attacking";
    prose_line(&row, 2, 0, look_of_state(soldier->state),
               soldier->attacker.phase == ATTACK_READY ? STATES[soldier->state] : doing);
    if (entity_traits(entity)->health > 1 && entity_traits(entity)->damage)
        hud_health_bar(&row, 13, 0, entity->actor->health, entity_traits(entity)->health);
}

static const char *title_in_view(const Scene *scene, const Theme *theme, const Entity *entity) {
    const bool listed = entity != scene->player->entity && !switch_is_pressed(entity) &&
                        entity_appearance(entity)->look != LOOK_HIDDEN &&
                        scene_shows(scene, entity_position(entity));
    return listed ? theme_ink(theme, entity_appearance(entity)).title : NULL;
}

// Soldiers get a line each, and other things one for each name. The order is by id, so that the
// list holds still while its members move.
static void draw_things_in_view(Canvas *list, Scene *scene, bool soldiers) {
    const char *named[64];
    int named_count = 0;
    ARRAY_EACH (const int, index, &scene->bodies) {
        const Entity *entity = world_peek(scene->world, *index);
        const char *title = entity_is_in(entity, GROUP_ENEMY) == soldiers
                                ? title_in_view(scene, list->theme, entity)
                                : NULL;
        int alike = 0;
        for (int i = 0; title && i < named_count; i++)
            alike += strcmp(named[i], title) == 0;
        if (!title || alike >= (soldiers ? MOST_ALIKE : 1) || named_count == COUNT_OF(named) ||
            list->area.height < 1 + soldiers)
            continue;
        const Ink ink = theme_ink(list->theme, entity_appearance(entity));
        draw_entry(list, &ink, title, 1);
        if (soldiers)
            draw_soldier_details(list, entity);
        named[named_count++] = title;
    }
}

static void draw_heading(Canvas *list, const char *heading) {
    const Canvas rows = canvas_take_top(list, 2);
    prose_line(&rows, 0, 1, LOOK_FAINT, heading);
}

void hud_sidebar(const Canvas *canvas, Scene *scene) {
    const World *world = scene->world;
    const Flags *inventory = &scene->player->inventory;
    canvas_panel(canvas);
    Canvas list = canvas_part(canvas, (Rect){1, 0, canvas->area.width - 2, canvas->area.height});
    int carried = 0;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        carried += inventory->counts[flag] && world->level->flags.items[flag].name;
    Canvas pack =
        canvas_take_bottom(&list, carried ? int_min(carried + 3, list.area.height / 2) : 0);

    draw_heading(&list, "In view");
    const Ink you = theme_ink(canvas->theme, entity_appearance(scene->player->entity));
    draw_entry(&list, &you, you.title ? you.title : "you", 1);
    draw_things_in_view(&list, scene, true);
    draw_things_in_view(&list, scene, false);

    draw_heading(&pack, "Carrying");
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        const FlagSpec *item = &world->level->flags.items[flag];
        if (inventory->counts[flag] && item->name)
            draw_entry(&pack, &canvas->theme->inks[item->look], item->name,
                       inventory->counts[flag]);
    }
}
