// The code by which a player's other SSH key becomes the same player.
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/host/accounts.h"

typedef struct LinkScreen {
    Menu menu;
    PartyCode code;
} LinkScreen;

static void build(Menu *menu) {
    Buffer *text = &menu->popup.text;
    buffer_format(text, "Within %d minutes, run this on the machine that has the other key:\n\n",
                  LINK_MINUTES);
    if (!login_add_ssh_command(&menu->screen.app->login, text))
        buffer_add_text(text, "ssh USER@HOST");
    buffer_format(
        text,
        " link %s\n\nThen both keys are you. Show it to nobody: whoever uses it can play as you.",
        ((LinkScreen *)menu)->code.text);
}

// It leaves the mouse to the terminal, so that the command can be copied.
static const MenuType LINK = {
    {.input = menu_input, .notify = menu_notify, .free = menu_free, .draw_front = menu_draw},
    .title = "Link another key",
    .footer = "{back} back",
    .build = build,
    .choose = menu_close,
    .back = menu_close,
    .only_text = true,
};

void link_screen_push(App *app) {
    Problems problems = {0};
    PartyCode code;
    if (links_offer(app->login.folder, app->login.save_folder, false, &code, &problems))
        ((LinkScreen *)menu_push(app, &LINK, sizeof(LinkScreen)))->code = code;
    app_notice_problems(app, &problems);
}
