// The map of what the player has seen.
#include "app/menu.h"
#include "app/screens.h"
#include "app/seat/seat.h"

typedef struct WorldMapScreen {
    Menu menu; // for its keys; it draws no box
    Seat *seat;
} WorldMapScreen;

static void draw(Screen *screen, const Canvas *canvas) {
    Seat *seat = ((WorldMapScreen *)screen)->seat;
    status_prepare_view(seat, seat_world(seat)->level->has_fog
                                  ? "@ you  X the goal, once seen  yellow: doors  {back} back"
                                  : "@ you  X where to go  {back} back");
    view_draw_world_map(&seat->view, canvas, seat_world(seat));
}

static const MenuType WORLD_MAP = {
    {MENU_SCREEN, .draw_backdrop = draw},
    .choose = menu_close,
    .back = menu_close,
};

void world_map_screen_push(Seat *seat) {
    WorldMapScreen *screen = menu_push(seat->app, &WORLD_MAP, sizeof *screen);
    screen->menu.toggle = ACTION_MAP;
    screen->seat = seat;
}
