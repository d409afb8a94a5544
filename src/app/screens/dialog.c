// Talking. The answers are gathered into the command, whose tick runs when the dialog closes.
#include "arpg/game/story/dialog.h"
#include "app/menu.h"
#include "app/screens.h"

#include <stdio.h>

typedef struct DialogScreen {
    Menu menu;
    Seat *seat;
    Dialog dialog;
} DialogScreen;

static void build(Menu *menu) {
    const DialogScreen *screen = (DialogScreen *)menu;
    const Seat *seat = screen->seat;
    const DialogOption *options[MAX_OPTIONS];
    const int count = dialog_options(&screen->dialog, options);
    const Spot player = camera_spot(&seat->view.camera, player_position(seat_player(seat)));
    Popup *popup = &menu->popup;
    popup->title = theme_ink(&seat->app->theme, entity_appearance(seat->speaker)).title;
    popup->place = player.y > seat->view.camera.height / 2 ? POPUP_TOP : POPUP_BOTTOM;
    popup->wraps_rows = true;
    popup->footer = count ? "{select} answer  {back} leave" : "{select} go on";
    buffer_add_text(&popup->text, screen->dialog.page->text);
    for (int i = 0; i < count; i++) {
        char label[sizeof popup->rows.items->left];
        snprintf(label, sizeof label, "%d. %s", i + 1, options[i]->text);
        popup_add(popup, LOOK_TEXT, label, "");
    }
}

static void leave(Menu *menu) {
    menu_close(menu);
    seat_send_command(((DialogScreen *)menu)->seat);
}

static void answer(DialogScreen *screen, int choice) {
    Seat *seat = screen->seat;
    seat->answers.count = seat->command.choice_count++;
    array_push(&seat->answers, (uint8_t)choice);
    seat->command.choices = seat->answers.items;
    dialog_choose(&screen->dialog, choice);
    screen->menu.selected = screen->menu.scroll = 0;
    screen->menu.reads_text = true;
    if (!screen->dialog.page)
        leave(&screen->menu);
}

static void choose(Menu *menu) {
    answer((DialogScreen *)menu, menu->selected + 1);
}

static bool take_digit(Menu *menu, const KeyPress *press) {
    const int digit =
        press->raw.key >= '1' && press->raw.key <= '9' ? (int)(press->raw.key - '0') : 0;
    if (!digit || press->raw.phase == KEY_REPEATED || digit > menu->popup.rows.count ||
        menu_uses(press->in[KEYS_MENU]))
        return false;
    answer((DialogScreen *)menu, digit);
    return true;
}

static void notify(Menu *menu, ScreenEvent event) {
    if (event == SCREEN_QUITTING)
        leave(menu); // so that what has been said counts
}

static const MenuType DIALOG = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .build = build,
    .choose = choose,
    .back = leave,
    .take_key = take_digit,
    .notify = notify,
    .must_be_read = true,
};

void dialog_screen_push(Seat *seat) {
    DialogScreen *screen = menu_push(seat->app, &DIALOG, sizeof *screen);
    screen->seat = seat;
    dialog_open(&screen->dialog, npc_dialog(seat->speaker), seat_world(seat), seat_player(seat));
}
