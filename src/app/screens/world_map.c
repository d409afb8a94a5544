// The map of what the player has seen.
#include "arpg/app/menu.h"
#include "arpg/app/play/status.h"
#include "arpg/app/screens.h"

typedef struct WorldMapScreen {
    Menu menu; // for its keys; it draws no box
    Play *play;
} WorldMapScreen;

static void draw(Screen *screen, const Canvas *canvas) {
    Play *play = ((WorldMapScreen *)screen)->play;
    status_prepare_view(play, "@ you  X where to go  {back} back");
    view_draw_world_map(&play->view, canvas, play_world(play));
}

static const MenuType WORLD_MAP = {
    {MENU_SCREEN, .draw_backdrop = draw},
    .choose = menu_close,
    .back = menu_close,
};

void world_map_screen_push(Play *play) {
    WorldMapScreen *screen = menu_push(play->app, &WORLD_MAP, sizeof *screen);
    screen->menu.toggle = ACTION_MAP;
    screen->play = play;
}
