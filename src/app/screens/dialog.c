// Talking. The answers are gathered into the command, whose tick runs when the dialog closes.
#include "arpg/game/story/dialog.h"
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/combat/gear.h"

#include <stdio.h>

typedef struct DialogScreen {
    Menu menu;
    Seat *seat;
    Dialog dialog;
    uint64_t course; // a hash of the options that the answers have chosen
    int64_t tick;    // at which it last agreed with the world
} DialogScreen;

static const char *name_of(const Level *level, int flag) {
    return level->flags.items[flag].name ? level->flags.items[flag].name
                                         : level->flags.items[flag].id;
}

static bool takes(const DialogOption *option, int flag) {
    bool is_taken = false;
    for (int i = 0; i < option->effect.take.count; i++)
        is_taken |= option->effect.take.items[i].flag == flag;
    return is_taken;
}

static void add_refusal(const Dialog *dialog, const DialogOption *option, Refusal refusal,
                        Buffer *text) {
    const Requirement *unmet = refusal.unmet;
    if (refusal.kind == REFUSAL_FULL_HEALTH)
        buffer_add_text(text, "your hearts are full");
    else if (refusal.kind == REFUSAL_FULL_STOCK)
        buffer_add_text(text, "you have all that you can carry");
    else if (unmet->negated)
        buffer_add_text(text, "sold out");
    else if (unmet->count > 1 || takes(option, unmet->flag))
        buffer_format(text, "you need %d more", unmet->count - dialog->flags.counts[unmet->flag]);
    else
        buffer_add_text(text, "not for you yet");
}

static void add_option(Popup *popup, const Dialog *dialog, const DialogOption *option) {
    const Refusal refusal = dialog_refusal(dialog, option);
    Buffer label = {0};
    buffer_format(&label, "%d. %s", popup->rows.count + 1, option->text);
    if (refusal.kind) {
        buffer_add_text(&label, " – ");
        add_refusal(dialog, option, refusal, &label);
    }
    popup_add(popup, refusal.kind ? LOOK_FAINT : LOOK_TEXT, label.data, "");
    array_last(&popup->rows)->is_refused = refusal.kind;
    buffer_free(&label);
}

// The world hears of a purchase only when the talk ends, so the top line cannot show this.
static void add_purse(const Level *level, const Gear *gear, const Dialog *dialog, Buffer *text) {
    buffer_format(text, "\n%s%sYou have:", dialog->said ? dialog->said : "",
                  dialog->said ? " " : "");
    for (int flag = 0; flag < level->flags.count; flag++) {
        bool is_listed =
            (flag == gear->arrows || flag == gear->bombs) && dialog->flags.counts[flag];
        for (int i = 0; i < dialog->page->option_count; i++)
            is_listed |= takes(&dialog->page->options[i], flag);
        if (is_listed)
            buffer_format(text, " %s ×%d ", name_of(level, flag), dialog->flags.counts[flag]);
    }
    if (dialog->hearts)
        buffer_format(text, " ♥ %d/%d", dialog->health, dialog->hearts);
}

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
    if (screen->dialog.page->is_shop)
        add_purse(seat_world(seat)->level, gear_of(seat_player(seat)), &screen->dialog,
                  &popup->text);
    for (int i = 0; i < count; i++)
        add_option(popup, &screen->dialog, options[i]);
}

static void leave(Menu *menu) {
    menu_close(menu);
    seat_send_command(((DialogScreen *)menu)->seat);
}

// Gives the answer, and returns the course with that added.
static uint64_t take_course(Dialog *dialog, int choice, uint64_t course) {
    const DialogOption *options[MAX_OPTIONS] = {0};
    const int count = dialog->page ? dialog_options(dialog, options) : 0;
    const DialogOption *option = choice <= count ? options[choice - 1] : NULL;
    const uintptr_t step[] = {(uintptr_t)dialog->page, (uintptr_t)option,
                              option && dialog_refusal(dialog, option).kind};
    if (dialog->page)
        dialog_choose(dialog, choice);
    return hash_more(course, step, sizeof step);
}

static void answer(DialogScreen *screen, int choice) {
    Seat *seat = screen->seat;
    const DialogPage *page = screen->dialog.page;
    const Popup *popup = &screen->menu.popup;
    screen->menu.selected = choice - 1;
    if (choice <= popup->rows.count && popup->rows.items[choice - 1].is_refused)
        return;
    seat->answers.count = seat->command.choice_count++;
    array_push(&seat->answers, (uint8_t)choice);
    seat->command.choices = seat->answers.items;
    screen->course = take_course(&screen->dialog, choice, screen->course);
    screen->menu.guard = (FreshPress){.is_known = screen->dialog.page == page && page->is_shop};
    if (!screen->menu.guard.is_known) {
        screen->menu.selected = screen->menu.scroll = 0;
        screen->menu.reads_text = true;
    }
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

// A party's world goes on meanwhile. The talk ends, with nothing said, if its answers would now
// mean anything else: a friend may have bought the last one.
static bool still_holds(DialogScreen *screen) {
    Seat *seat = screen->seat;
    const World *world = seat_world(seat);
    const Player *player = seat_player(seat);
    uint64_t course = 0;
    Dialog fresh;
    dialog_open(&fresh, npc_dialog(seat->speaker), world, player);
    for (int i = 0; i < seat->command.choice_count; i++)
        course = take_course(&fresh, seat->answers.items[i], course);
    if (course != screen->course || fresh.page != screen->dialog.page ||
        link_listener(world, player, link_facing_after(world, player, &seat->command),
                      &seat->view.scene.scratch) != seat->speaker)
        return false;
    screen->dialog = fresh;
    screen->tick = world->tick;
    return true;
}

static double update(Screen *base, double now) {
    DialogScreen *screen = (DialogScreen *)base;
    Seat *seat = screen->seat;
    if (screen->tick == seat_world(seat)->tick || still_holds(screen))
        return menu_update(base, now);
    menu_close(&screen->menu);
    seat->speaker = NULL;
    seat->command = (Command){0};
    app_notice(seat->app, "Things changed while you talked, so nothing was given or paid.");
    return now;
}

static const MenuType DIALOG = {
    {MENU_SCREEN, .update = update, .draw_front = menu_draw},
    .build = build,
    .choose = choose,
    .back = leave,
    .take_key = take_digit,
    .notify = notify,
    .must_be_read = true,
    .needs_fresh_press = true,
};

void dialog_screen_push(Seat *seat) {
    DialogScreen *screen = menu_push(seat->app, &DIALOG, sizeof *screen);
    screen->seat = seat;
    screen->tick = seat_world(seat)->tick;
    dialog_open(&screen->dialog, npc_dialog(seat->speaker), seat_world(seat), seat_player(seat));
}
