// A run of one life is over: its score, and the best runs, any of which can be watched.
#include "app/entry_line.h"
#include "app/games/games.h"
#include "app/games/upkeep.h"
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/game/story/story.h"

#include <inttypes.h>

enum { ROW_NEW_RUN, ROW_TITLE, FIRST_RUN_ROW };

static const double FALLEN_SHARE = 0.67; // of the window; the rest shows where it happened

typedef struct RunEndScreen {
    Menu menu;
    Seat *seat;
    Submission submission;
    EntryArray runs;
} RunEndScreen;

static void add_score(const World *world, Buffer *text) {
    const Flags flags = story_party_flags(world);
    const char *before = " (";
    buffer_format(text, "\nScore: %" PRId64, story_score(world));
    for (int flag = 0; flag < world->level->flags.count; flag++)
        if (flags.counts[flag] && world->level->flags.items[flag].points) {
            buffer_format(text, "%s%s %d", before, world->level->flags.items[flag].id,
                          flags.counts[flag]);
            before = ", ";
        }
    const Scoring *scoring = &world->level->scoring;
    if (scoring->hit && before[0] == ',')
        buffer_format(text, ", hits %d", story_hits(world));
    if (scoring->second && world->outcome == OUTCOME_WON)
        buffer_add_text(text, ", and the time");
    if (scoring->bonus)
        buffer_format(text, "; %d%% more for the step", scoring->bonus);
    buffer_add_text(text, before[0] == ',' ? ")" : "");
}

static void build(Menu *menu) {
    const RunEndScreen *screen = (RunEndScreen *)menu;
    const World *world = seat_world(screen->seat);
    const Recording *recording = &screen->seat->match->recording;
    const bool won = world->outcome == OUTCOME_WON;
    Buffer *text = &menu->popup.text;
    menu->popup.title = won ? "Victory" : "You have fallen";
    menu->popup.place = POPUP_BOTTOM;
    menu->popup.wraps_rows = true;
    if (won && world->level->ending)
        buffer_format(text, "%s\n", world->level->ending);
    buffer_add_text(text, recording->result);
    add_score(world, text);
    buffer_add_text(text, buffer_text(&screen->submission.news));
    if (!won) {
        buffer_add_byte(text, '\n');
        run_summary_fall(world, seat_player(screen->seat), text);
    }
    popup_add(&menu->popup, LOOK_TEXT,
              match_is_in_party(screen->seat->match) ? "New party" : "New run", "");
    popup_add(&menu->popup, LOOK_TEXT, "Title menu", "");
    run_list_add_rows(&menu->popup, &screen->runs, screen->submission.id);
    menu->popup.footer = menu->selected < FIRST_RUN_ROW ? "{select} choose" : "{select} watch";
}

static void choose(Menu *menu) {
    const RunEndScreen *screen = (RunEndScreen *)menu;
    Seat *seat = screen->seat;
    Launch *launch = &seat->app->launch;
    *(match_is_in_party(seat->match) ? &launch->wants_new_party : &launch->wants_new_run) =
        menu->selected == ROW_NEW_RUN;
    launch->wanted_replay =
        menu->selected >= FIRST_RUN_ROW ? screen->runs.items[menu->selected - FIRST_RUN_ROW].id : 0;
    unsaved_screen_leave_for_title(seat);
}

static void free_screen(Screen *base) {
    RunEndScreen *screen = (RunEndScreen *)base;
    buffer_free(&screen->submission.news);
    array_free(&screen->runs);
    menu_free(base);
}

static const MenuType RUN_END = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .update = menu_update,
     .free = free_screen,
     .draw_front = menu_draw},
    .build = build,
    .choose = choose,
    .ignores_attack = true,
    .must_be_read = true,
    .needs_fresh_press = true,
};

void run_end_screen_push(Seat *seat) {
    RunEndScreen *screen = menu_push(seat->app, &RUN_END, sizeof *screen);
    screen->seat = seat;
    if (seat_world(seat)->outcome == OUTCOME_LOST)
        screen->menu.screen.covered_share = FALLEN_SHARE;
    const Login *login = &seat->app->login;
    screen->submission = upkeep_submit(seat->app);
    games_fill_almanac(seat->app, &screen->submission.news);
    if (seat->match->keeps_results)
        screen->runs = scores_best_runs(login_scores(login), &login->name, screen->submission.id);
}
