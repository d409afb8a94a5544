// Waits for another process's game: a party's, or one to watch.
#include "app/games/games.h"
#include "app/menu.h"
#include "app/screens.h"

typedef struct JoiningScreen {
    Menu menu;
    Arriving arriving;
    PartyCode code; // of a party that is yet to be connected to, or ""
    bool needs_hero;
} JoiningScreen;

static void give_up(Menu *menu) {
    App *app = menu->screen.app;
    games_end(app);
    screens_restart(app);
}

static void refuse(JoiningScreen *screen) {
    App *app = screen->menu.screen.app;
    Problems problems = {0};
    problems_refuse(screen->arriving == ARRIVING_BY_COMMAND ? &app->parting : &problems, "arpg",
                    "%s", buffer_text(&app->client.words));
    app->done |= screen->arriving == ARRIVING_BY_COMMAND;
    give_up(&screen->menu);
    app_notice_problems(app, &problems);
}

static void arrive(JoiningScreen *screen) {
    App *app = screen->menu.screen.app;
    const Client *client = &app->client;
    screen_pop(&screen->menu.screen);
    play_screen_push(app);
    if (screen->arriving == ARRIVING_AS_FOUNDER) {
        party_screen_push(&app->seat);
    } else if (match_is_in_party(&app->match) && !app->notice.text.size &&
               client->connected == 1 << client->mirror.player) {
        Buffer command = {0};
        party_games_add_command(app, &command);
        if (command.size)
            app_notice(app, "A friend joins with: %s", command.data);
        buffer_free(&command);
    }
}

static void hero_chosen(App *app) {
    (void)app; // the next update goes on
}

static double update(Screen *base, double now) {
    JoiningScreen *screen = (JoiningScreen *)base;
    App *app = base->app;
    if (app->match.run) {
        arrive(screen);
    } else if (app->client.state == CLIENT_ENDED) {
        refuse(screen);
    } else if (!*screen->code.text || !*app->login.name.text) { // the title asks for the name
        return HUGE_VAL;
    } else if (screen->needs_hero) {
        screen->needs_hero = false;
        heroes_screen_push(app, HEROES_ALONE, hero_chosen);
    } else {
        party_games_join(app, &screen->code);
        screen->code = (PartyCode){0};
    }
    return now;
}

static void build(Menu *menu) {
    buffer_add_text(&menu->popup.text, "Waiting for the game to answer…");
}

static const MenuType JOINING = {
    {MENU_SCREEN, .update = update, .draw_front = menu_draw},
    .footer = "{back} back",
    .build = build,
    .choose = give_up,
    .back = give_up,
    .only_text = true,
};

void joining_screen_push(App *app, Arriving arriving) {
    JoiningScreen *screen = menu_push(app, &JOINING, sizeof *screen);
    screen->arriving = arriving;
}

bool joining_screen_join(App *app, const char *code, Arriving arriving, Problems *problems) {
    PartyCode found;
    Roster roster;
    if (!party_games_look_up(app, code, &found, &roster, problems))
        return false;
    joining_screen_push(app, arriving);
    JoiningScreen *screen = (JoiningScreen *)app->screens.top;
    screen->code = found;
    screen->needs_hero =
        roster.has_heroes && (!app->login.is_shared || roster_find(&roster, &app->login.name) < 0);
    return true;
}

bool joining_screen_watch(App *app, const PlayerName *name, Arriving arriving, Problems *problems) {
    if (!client_watch(&app->client, &app->match, &app->login, name, problems))
        return false;
    joining_screen_push(app, arriving);
    return true;
}
