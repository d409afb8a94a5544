// Play together: starting a party, and joining one.
#include "app/games/games.h"
#include "app/menu.h"
#include "app/questions.h"
#include "app/screens.h"
#include "arpg/base/text.h"
#include "arpg/host/levels.h"
#include "arpg/io/builtin.h"

enum { MAX_OWN_PARTIES = 8, NAME_COLUMNS = 12, TITLE_COLUMNS = 30 };

typedef enum OfferKind { OFFER_DUNGEON, OFFER_LEVEL, OFFER_CODE, OFFER_PARTY } OfferKind;

typedef struct Offer {
    OfferKind kind;
    char *label;
    char *target; // a level or a code
} Offer;

typedef struct TogetherScreen {
    Menu menu;
    ARRAY(Offer) offers;
} TogetherScreen;

static void offer(TogetherScreen *screen, OfferKind kind, const char *label, const char *target) {
    array_push(&screen->offers,
               (Offer){kind, memory_copy_string(label), memory_copy_string(target)});
}

static void offer_hosts_levels(TogetherScreen *screen, const Login *login) {
    HostLevelArray levels = host_levels_list(login->folder);
    ARRAY_EACH (const HostLevel, level, &levels) {
        Buffer label = {0};
        Buffer name = {0};
        buffer_format(&label, "Start a party in %s", level->name.text);
        buffer_format(&name, HOST_LEVEL_PREFIX "%s", level->name.text);
        offer(screen, OFFER_LEVEL, label.data, name.data);
        buffer_free(&name);
        buffer_free(&label);
    }
    array_free(&levels);
}

static void offer_own_parties(TogetherScreen *screen, const Login *login) {
    MembershipArray parties = memberships_list(login);
    for (int i = 0; i < int_min(parties.count, MAX_OWN_PARTIES); i++) {
        const Roster *roster = &parties.items[i].roster;
        const char *before = " with ";
        Buffer label = {0};
        buffer_format(&label, "Go back to %s: ", parties.items[i].code.text);
        text_add_cut(&label, roster->title, TITLE_COLUMNS);
        for (const PlayerName *name = roster->members; name < roster->members + MAX_PLAYERS; name++)
            if (*name->text && !name_is_same(name, &login->name)) {
                buffer_add_text(&label, before);
                text_add_cut(&label, name->text, NAME_COLUMNS);
                before = ", ";
            }
        offer(screen, OFFER_PARTY, label.data, parties.items[i].code.text);
        buffer_free(&label);
    }
    array_free(&parties);
}

static void offer_listed_parties(TogetherScreen *screen, const Login *login) {
    PlayingArray list = {0};
    playing_list(login->folder, &list);
    ARRAY_EACH (const Playing, playing, &list) {
        Buffer label = {0};
        buffer_add_text(&label, "Join ");
        text_add_cut(&label, playing->name.text, NAME_COLUMNS);
        buffer_format(&label, "'s party: %s", playing->where);
        Roster roster;
        if (*playing->listed_party.text &&
            roster_read(&roster, login->folder, &playing->listed_party) &&
            !roster_has_removed(&roster, &login->name))
            offer(screen, OFFER_PARTY, label.data, playing->listed_party.text);
        buffer_free(&label);
    }
    array_free(&list);
}

static void found(App *app, const char *level) {
    Problems problems = {0};
    app_clear_notice(app);
    if (party_games_found(app, level, (PartyCode){0}, &problems))
        joining_screen_push(app, ARRIVING_AS_FOUNDER);
    app_notice_problems(app, &problems);
}

static void found_in_dungeon(App *app) {
    found(app, BUILTIN_DUNGEON);
}

static bool code_given(void *context, const char *text) {
    Problems problems = {0};
    const bool is_found = joining_screen_join(context, text, ARRIVING_BY_MENU, &problems);
    if (!is_found)
        app_notice(context, "Sorry: %s.", problems_first_cause(&problems));
    problems_free(&problems);
    return is_found;
}

static void build(Menu *menu) {
    buffer_add_text(&menu->popup.text,
                    "Two to four play in one world, each at a terminal. Start a party, and send "
                    "your friends its code. They can join at any time.");
    ARRAY_EACH (const Offer, each, &((TogetherScreen *)menu)->offers)
        popup_add(&menu->popup, each->kind == OFFER_PARTY ? LOOK_INFO : LOOK_TEXT, each->label, "");
}

static void choose(Menu *menu) {
    App *app = menu->screen.app;
    const Offer *chosen = &((TogetherScreen *)menu)->offers.items[menu->selected];
    switch (chosen->kind) {
    case OFFER_DUNGEON: heroes_screen_push(app, HEROES_AND_STEPS, found_in_dungeon); break;
    case OFFER_LEVEL: found(app, chosen->target); break;
    case OFFER_PARTY: code_given(app, chosen->target); break;
    case OFFER_CODE:
        text_screen_push(app, "Join a party", "What is the code that your friend sent?", "",
                         code_given, app);
        break;
    }
}

static void free_screen(Screen *base) {
    TogetherScreen *screen = (TogetherScreen *)base;
    ARRAY_EACH (Offer, each, &screen->offers) {
        free(each->label);
        free(each->target);
    }
    array_free(&screen->offers);
    menu_free(base);
}

static const MenuType TOGETHER = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .title = "Play together",
    .footer = CHOOSE_OR_BACK,
    .build = build,
    .choose = choose,
    .back = menu_close,
    .keeps_selection = true,
};

void together_screen_push(App *app) {
    TogetherScreen *screen = menu_push(app, &TOGETHER, sizeof *screen);
    offer(screen, OFFER_DUNGEON, "Start a party in the dungeon", "");
    offer(screen, OFFER_LEVEL, "Start a party in the quest", BUILTIN_QUEST);
    offer(screen, OFFER_CODE, "Join a party by its code", "");
    offer_own_parties(screen, &app->login);
    offer_listed_parties(screen, &app->login);
    offer_hosts_levels(screen, &app->login);
}
