// A party, from within: how to invite a friend, who is in it, and what its leader can do.
#include "arpg/game/party.h"
#include "app/games/games.h"
#include "app/menu.h"
#include "app/questions.h"
#include "app/screens.h"
#include "arpg/base/text.h"

// What a row stands for, if not the player with that number.
enum { ROW_PLAY = -1, ROW_LIST = -2, ROW_GIVE_UP = -3 };

typedef struct PartyScreen {
    Menu menu;
    Seat *seat;
    Buffer command;
    IntArray rows;
    int chosen; // the player whose removal is being asked about
} PartyScreen;

static bool leads(const Client *client) {
    return client->leader == client->mirror.player;
}

static bool may_remove(const Client *client, int player) {
    return leads(client) && player != client->leader && player != FOUNDER;
}

static void add_row(PartyScreen *screen, int row, const char *left, const char *right) {
    popup_add(&screen->menu.popup, row < 0 ? LOOK_TEXT : look_of_friend(row), left, right);
    array_push(&screen->rows, row);
}

static void add_member(PartyScreen *screen, const Client *client, int player) {
    Buffer left = {0};
    Buffer right = {0};
    buffer_format(&left, "%d %s", player + 1, client->roster.members[player].text);
    buffer_format(&right, "%s%s%s",
                  player == client->mirror.player   ? "you"
                  : client->connected >> player & 1 ? "here"
                                                    : "has left",
                  player == client->leader ? ", the leader" : "",
                  may_remove(client, player) ? "; choose to remove" : "");
    add_row(screen, player, left.data, right.data);
    buffer_free(&left);
    buffer_free(&right);
}

static void build(Menu *menu) {
    PartyScreen *screen = (PartyScreen *)menu;
    const Client *client = &menu->screen.app->client;
    Buffer *text = &menu->popup.text;
    buffer_format(text, "The party's code is %s. ", client->code.text);
    if (screen->command.size)
        buffer_format(text,
                      "Send a friend this command:\n\n%s\n\nA friend who has a key file puts -i "
                      "FILE after ssh. Or in ",
                      screen->command.data);
    else
        buffer_add_text(text, "In ");
    buffer_add_text(text, "the title menu, a friend chooses Play together and gives the code.");
    screen->rows.count = 0;
    add_row(screen, ROW_PLAY, "Play", "");
    if (party_may_give_up(seat_world(screen->seat), client->mirror.player))
        add_row(screen, ROW_GIVE_UP, "Give up waiting for help", "the party falls");
    if (leads(client))
        add_row(screen, ROW_LIST, client->roster.is_listed ? "Make it private" : "List it",
                client->roster.is_listed ? "anybody here can join" : "it is private now");
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (*client->roster.members[player].text)
            add_member(screen, client, player);
    menu->selected = int_min(menu->selected, screen->rows.count - 1);
}

static void play(Menu *menu) {
    const Seat *seat = ((PartyScreen *)menu)->seat;
    while (seat->app->screens.top != seat->screen)
        screen_pop(seat->app->screens.top);
}

static void removal_answered(void *context, int row) {
    const PartyScreen *screen = context;
    if (row == 1)
        client_send(&screen->seat->app->client,
                    &(NetMessage){NET_REMOVE, .player = screen->chosen});
}

static void ask_to_remove(PartyScreen *screen, int player) {
    App *app = screen->seat->app;
    Popup *popup =
        choice_screen_push(app, app->client.roster.members[player].text, removal_answered, screen);
    screen->chosen = player;
    buffer_add_text(&popup->text, "A player who is removed cannot come back to this party.");
    popup_add(popup, LOOK_TEXT, "Keep this player", "");
    popup_add(popup, LOOK_TEXT, "Remove this player", "");
}

static void choose(Menu *menu) {
    PartyScreen *screen = (PartyScreen *)menu;
    Client *client = &menu->screen.app->client;
    const int row = screen->rows.items[menu->selected];
    if (row == ROW_PLAY || row == ROW_GIVE_UP)
        play(menu);
    else if (row == ROW_LIST)
        client_send(client, &(NetMessage){NET_LIST, .is_set = !client->roster.is_listed});
    else if (may_remove(client, row))
        ask_to_remove(screen, row);
    if (row == ROW_GIVE_UP) {
        screen->seat->command = (Command){.retry = true};
        seat_send_command(screen->seat);
    }
}

static void free_screen(Screen *base) {
    buffer_free(&((PartyScreen *)base)->command);
    array_free(&((PartyScreen *)base)->rows);
    menu_free(base);
}

// It leaves the mouse to the terminal, so that the command can be copied.
static const MenuType PARTY = {
    {.input = menu_input, .notify = menu_notify, .free = free_screen, .draw_front = menu_draw},
    .title = "Party",
    .footer = CHOOSE_OR_BACK,
    .build = build,
    .choose = choose,
    .back = menu_close,
};

void party_screen_push(Seat *seat) {
    PartyScreen *screen = menu_push(seat->app, &PARTY, sizeof *screen);
    screen->seat = seat;
    party_games_add_command(seat->app, &screen->command);
}

static bool is_in_party(const Seat *seat) {
    if (!match_is_in_party(seat->match))
        app_notice(seat->app, "That key is for a party: see Play together in the title menu.");
    return match_is_in_party(seat->match);
}

void party_screen_ping(Seat *seat, Vec place) {
    if (is_in_party(seat))
        client_send(&seat->app->client, &(NetMessage){NET_PING, .at = place});
}

static bool line_given(void *context, const char *text) {
    App *app = context;
    if (strlen(text) > MAX_CHAT_BYTES) {
        app_notice(app, "That is too long: a line is up to %d bytes.", MAX_CHAT_BYTES);
        return false;
    }
    if (*text)
        channel_send_text(&app->client.channel, NET_CHAT, text);
    return true;
}

void party_screen_chat(Seat *seat) {
    if (is_in_party(seat))
        text_screen_push(seat->app, "Say", "The game goes on while you type.", "", line_given,
                         seat->app);
}
