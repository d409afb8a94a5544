// The sidebar: what is in view, and what the player carries.
#include "arpg/view/ui/hud.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/view/ui/prose.h"
#include "arpg/view/ui/things.h"

static void draw_entry(Canvas *list, const Ink *ink, const char *name, int count) {
    const Canvas row = canvas_take_top(list, 1);
    canvas_paint(&row, 0, 0, ' ', ink->fg, ink->bg);
    canvas_put_bold(&row, 0, 0, ink->glyphs[0], ink->fg);
    const int x = prose_line(&row, 2, 0, LOOK_TEXT, name);
    if (count > 1)
        prose_format(&row, x + 1, 0, LOOK_FAINT, "×%d", count);
}

static void draw_soldier_details(Canvas *list, const World *world, const Soldier *soldier) {
    const Entity *entity = soldier->entity;
    const Canvas row = canvas_take_top(list, 1);
    const Look state = look_of_state(soldier->state);
    canvas_put(&row, 0, 0, row.theme->inks[state].glyphs[0], theme_color(row.theme, state));
    prose_line(&row, 2, 0, state, thing_state(world, entity));
    if (entity_traits(entity)->health > 1 && entity_traits(entity)->damage)
        hud_health_bar(&row, 13, 0, entity->actor->health, entity_traits(entity)->health);
}

static void draw_things_in_view(Canvas *list, const Scene *scene) {
    Things things;
    things_find(scene, false, &things);
    for (const Thing *thing = things.items; thing < things.items + things.count; thing++) {
        Ink ink = theme_ink(list->theme, entity_appearance(thing->entity));
        const Player *player = player_of(thing->entity);
        if (player && player != scene->player) {
            ink.glyphs[0] = (uint32_t)('1' + player->number);
            ink.fg = theme_color(list->theme, look_of_friend(player->number));
        }
        draw_entry(list, &ink, thing->name, thing->count);
        if (soldier_of(thing->entity))
            draw_soldier_details(list, scene->world, soldier_of(thing->entity));
    }
}

static void draw_heading(Canvas *list, const char *heading) {
    const Canvas rows = canvas_take_top(list, 2);
    prose_line(&rows, 0, 1, LOOK_FAINT, heading);
}

void hud_sidebar(const Canvas *canvas, const Scene *scene) {
    const World *world = scene->world;
    const Flags *inventory = &scene->player->inventory;
    canvas_panel(canvas);
    Canvas list = canvas_part(canvas, (Rect){1, 0, canvas->area.width - 2, canvas->area.height});
    int carried = 0;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        carried += inventory->counts[flag] && world->level->flags.items[flag].name;
    Canvas pack =
        canvas_take_bottom(&list, carried ? int_min(carried + 3, list.area.height / 2) : 0);

    draw_heading(&list, "In sight");
    draw_things_in_view(&list, scene);
    draw_heading(&pack, "Carrying");
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        const FlagSpec *item = &world->level->flags.items[flag];
        if (inventory->counts[flag] && item->name)
            draw_entry(&pack, &canvas->theme->inks[item->look], item->name,
                       inventory->counts[flag]);
    }
}
