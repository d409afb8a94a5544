// The player has fallen, or has won.
#include "app/games/upkeep.h"
#include "app/menu.h"
#include "app/screens.h"
#include "app/seat/pane_keys.h"
#include "arpg/game/story/story.h"

static const double FALLEN_SHARE = 0.55; // of the window; the rest shows where it happened

typedef struct OutcomeScreen {
    Menu menu;
    Seat *seat;
    Submission submission; // of a game that is won
    double seconds;
} OutcomeScreen;

static Seat *seat_of(const Menu *menu) {
    return ((const OutcomeScreen *)menu)->seat;
}

static void retry(Menu *menu) {
    Seat *seat = seat_of(menu);
    menu_close(menu);
    seat->command = (Command){.retry = true};
    seat_send_command(seat);
}

static void go_to_title(Menu *menu) {
    unsaved_screen_leave_for_title(seat_of(menu));
}

static void other_key(Menu *menu, const KeyPress *press) {
    if (pane_keys_take_in_menu(seat_of(menu), press))
        menu_close(menu);
}

static void add_time(Buffer *text, const char *label, double seconds) {
    buffer_add_text(text, label);
    result_add_whole_time(text, seconds);
}

static void build_ending(Menu *menu) {
    const OutcomeScreen *screen = (OutcomeScreen *)menu;
    const World *world = seat_world(screen->seat);
    const Player *player = seat_player(screen->seat);
    const double seconds = screen->seconds;
    const double best = screen->submission.best_seconds;
    Buffer *text = &menu->popup.text;
    if (screen->seat->match->is_test)
        menu_rename(menu, go_to_title, BACK_TO_THE_EDITOR);
    menu->popup.place = player->journal.show == SHOW_DAWN ? POPUP_BOTTOM : POPUP_MIDDLE;
    buffer_add_text(text, world->level->ending ? world->level->ending : "You have won.");
    add_time(text, "\n\nTime: ", seconds);
    if (best > 0)
        add_time(text, seconds < best - 0.001 ? ", a personal best! It was " : "   Personal best: ",
                 best);
    else if (screen->submission.may_be_best)
        buffer_add_text(text, ", a personal best!");
    if (!world->rules.keeps_tally)
        return;
    buffer_format(text, "\nDeaths: %d   Hits taken: %d", player->tally.deaths, player->tally.hits);
    if (world->level->secrets.count)
        buffer_format(text, "   Secrets: %d of %d", story_secrets_found(world, player),
                      world->level->secrets.count);
    buffer_format(text, "   (%s)", DIFFICULTY_NAMES[world->difficulty]);
    buffer_add_text(text, buffer_text(&screen->submission.news));
}

static void build_fall(Menu *menu) {
    if (seat_of(menu)->match->is_test)
        menu_rename(menu, go_to_title, BACK_TO_THE_EDITOR);
    run_summary_fall(seat_world(seat_of(menu)), seat_player(seat_of(menu)), &menu->popup.text);
}

static const MenuItem LOST_ITEMS[] = {
    {"Retry from the checkpoint", retry}, {"Title menu", go_to_title}, {"Quit", menu_quit}, {0}};
static const MenuItem WON_ITEMS[] = {{"Title menu", go_to_title}, {"Quit", menu_quit}, {0}};

// A friend may have chosen to retry.
static double update_fall(Screen *screen, double now) {
    const Seat *seat = seat_of((Menu *)screen);
    if (!match_is_in_party(seat->match) || seat_world(seat)->outcome != OUTCOME_PLAYING)
        return menu_update(screen, now);
    screen_pop(screen);
    return now;
}

static const MenuType LOST = {
    {MENU_SCREEN, .update = update_fall, .draw_front = menu_draw},
    .title = "You have fallen",
    .footer = "{select} choose",
    .items = LOST_ITEMS,
    .build = build_fall,
    .needs_fresh_press = true,
    .ignores_attack = true,
    .other_key = other_key,
};

static void free_ending(Screen *screen) {
    buffer_free(&((OutcomeScreen *)screen)->submission.news);
    menu_free(screen);
}

static const MenuType WON = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_ending,
     .draw_front = menu_draw},
    .title = "The end",
    .footer = "{select} choose",
    .items = WON_ITEMS,
    .build = build_ending,
    .must_be_read = true,
    .ignores_attack = true,
    .other_key = other_key,
};

void outcome_screen_push(Seat *seat) {
    const MenuType *type = seat_world(seat)->outcome == OUTCOME_WON ? &WON : &LOST;
    OutcomeScreen *screen = menu_push(seat->app, type, sizeof *screen);
    screen->seat = seat;
    if (type != &WON) {
        screen->menu.screen.covered_share = FALLEN_SHARE;
        return;
    }
    screen->seconds = result_of(seat_world(seat), (Day){0}).seconds;
    screen->submission = upkeep_submit(seat->app);
}
