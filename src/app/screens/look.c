// The look key: a list of what is in sight. It points at the one that is chosen, and explains it.
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/base/text.h"
#include "arpg/view/ui/hud.h"
#include "arpg/view/ui/prose.h"
#include "arpg/view/ui/things.h"

#include <stdio.h>

enum { EXPLANATION_ROWS = 3 };

typedef struct LookScreen {
    Menu menu;
    Seat *seat;
    // As last drawn. These hold no part of the world, which an edited level can replace.
    ARRAY(PopupRow) rows;
    ARRAY(Rect) places;
} LookScreen;

static void list(LookScreen *screen, const Things *things) {
    const Seat *seat = screen->seat;
    const Rect picture = seat->view.picture;
    screen->rows.count = screen->places.count = 0;
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        const Appearance *appearance =
            thing->surface ? &thing->surface->appearance : entity_appearance(thing->entity);
        PopupRow row = {.look = thing->is_scenery ? LOOK_FAINT : LOOK_TEXT};
        Buffer sample = {0};
        Buffer label = {0};
        scene_add_sample(&seat->app->theme, appearance, &sample);
        text_add_column(&label, sample.data, 2);
        buffer_add_text(&label, thing->name);
        if (thing->count > 1)
            buffer_format(&label, " ×%d", thing->count);
        snprintf(row.left, sizeof row.left, "%s", label.data);
        snprintf(row.right, sizeof row.right, "%s",
                 thing->surface ? "" : thing_state(seat_world(seat), thing->entity));
        array_push(&screen->rows, row);
        array_push(&screen->places,
                   (Rect){picture.x + thing->spot.x - 1, picture.y + thing->spot.y, 3, 1});
        buffer_free(&sample);
        buffer_free(&label);
    }
}

static void explain(const Canvas *canvas, const World *world, const Thing *thing) {
    Buffer text = {0};
    buffer_format(&text, "%s: ", thing->name);
    if (thing->surface)
        buffer_add_text(&text, thing->surface->about ? thing->surface->about : "It hurts.");
    else
        thing_explain(world, thing->entity, &text);
    const int width = canvas->area.width - 2;
    const int rows = int_min(prose_height(canvas, width, text.data), 2 * EXPLANATION_ROWS);
    const Canvas box =
        canvas_part(canvas, (Rect){0, canvas->area.height - 1 - rows, width + 2, rows});
    const Canvas inside = canvas_part(&box, (Rect){1, 0, width, rows});
    canvas_panel(&box);
    prose_wrap(&inside, 0, LOOK_TEXT, text.data);
    buffer_free(&text);
}

static void draw(Screen *base, const Canvas *canvas) {
    LookScreen *screen = (LookScreen *)base;
    Seat *seat = screen->seat;
    status_prepare_view(seat, "{walk} choose  {back} back to the game");
    seat->view.under_popup = true;
    view_draw(&seat->view, canvas, seat_world(seat));
    Things things;
    things_find(&seat->view.scene, true, &things);
    list(screen, &things);
    if (!things.count)
        return;
    const Thing *chosen = &things.items[int_min(screen->menu.selected, things.count - 1)];
    hud_marker(&seat->view.scene, chosen->spot);
    explain(canvas, seat_world(seat), chosen);
}

static void build(Menu *menu) {
    const LookScreen *screen = (LookScreen *)menu;
    menu->max_height = int_max(1, menu->screen.app->frame.height - 1 - EXPLANATION_ROWS);
    if (menu->selected < screen->places.count)
        array_push(&menu->popup.avoided, screen->places.items[menu->selected]);
    ARRAY_EACH (const Rect, place, &screen->places)
        array_push(&menu->popup.avoided, *place);
    ARRAY_EACH (const PopupRow, row, &screen->rows)
        array_push(&menu->popup.rows, *row);
}

// A click on the picture chooses the thing that is nearest to it, and one on a row that row.
static void input(Screen *base, const ScreenInput *event, double now) {
    LookScreen *screen = (LookScreen *)base;
    int least = INT32_MAX;
    for (int i = 0; event->kind == INPUT_CLICK && i < screen->places.count; i++) {
        const Rect place = screen->places.items[i];
        const int distance = abs(place.x + 1 - event->x) + 2 * abs(place.y - event->y);
        screen->menu.selected = distance < least && distance <= 4 ? i : screen->menu.selected;
        least = int_min(least, distance);
    }
    menu_input(base, event, now);
}

static void stay(Menu *menu) {
    (void)menu;
}

static void other_key(Menu *menu, const KeyPress *press) {
    const LookScreen *screen = (LookScreen *)menu;
    const View *view = &screen->seat->view;
    if (press->in[KEYS_GAME] == ACTION_PING && menu->selected < screen->places.count) {
        const Rect place = screen->places.items[menu->selected];
        party_screen_ping(screen->seat,
                          camera_unproject(&view->camera, place.x + 1 - view->picture.x,
                                           place.y - view->picture.y));
    }
    menu->selected =
        int_wrap(menu->selected + menu_sideways(press), int_max(1, menu->popup.rows.count));
}

static void free_screen(Screen *base) {
    array_free(&((LookScreen *)base)->rows);
    array_free(&((LookScreen *)base)->places);
    menu_free(base);
}

static const MenuType LOOK = {
    {.takes_mouse = true,
     .input = input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_backdrop = draw,
     .draw_front = menu_draw},
    .title = "In sight",
    .build = build,
    .choose = stay,
    .back = menu_close,
    .other_key = other_key,
};

void look_screen_push(Seat *seat) {
    LookScreen *screen = menu_push(seat->app, &LOOK, sizeof *screen);
    screen->menu.toggle = ACTION_LOOK;
    screen->menu.selected = 1; // the first after the player, which is an enemy if there is one
    screen->seat = seat;
}
