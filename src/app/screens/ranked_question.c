// Asks before anything ends a ranked try.
#include "app/games/games.h"
#include "app/menu.h"
#include "app/screens.h"
#include "app/seat/pane_keys.h"
#include "arpg/match/ranking.h"

// The first row never loses anything.
enum { ROW_RANKED, ROW_PRACTICE };

typedef struct QuestionScreen {
    Menu menu;
    Seat *seat;
    Question question;
} QuestionScreen;

static const char *deed_of(const Question *question) {
    switch (question->kind) {
    case QUESTION_SPEED: return "A game speed under 100%, as your options have it,";
    case QUESTION_RELOAD: return "The level's file has changed. Reloading it";
    default: break;
    }
    switch (question->practice) {
    case PRACTICE_REWOUND: return "Going back in time";
    case PRACTICE_SLOWED: return "Slowing time, or stepping through it,";
    case PRACTICE_LOOKED: return "This key can show what your map does not. Using it";
    default: return "Changing the world or the engine";
    }
}

static void add_time(Buffer *text, const Seat *seat, int64_t tick) {
    result_add_whole_time(text, (double)tick / seat_world(seat)->tick_rate);
}

static void describe_earlier_save(const Seat *seat, Buffer *text) {
    buffer_add_text(text, "This save is from ");
    add_time(text, seat, seat_world(seat)->tick);
    buffer_add_text(text, " in a ranked game, which has since got to ");
    add_time(text, seat, seat->match->progress.head.reached);
    buffer_add_text(text, seat_world(seat)->level->one_life
                              ? ". Playing from this save is practice, and ends the ranked try."
                              : ". Playing from this save is practice.");
}

static void build(Menu *menu) {
    const QuestionScreen *screen = (QuestionScreen *)menu;
    Buffer *text = &menu->popup.text;
    const char *ranked = "No, keep it ranked";
    const char *practice = "Yes, make it practice";
    const Hold hold =
        screen->question.kind == QUESTION_HOLD ? screen->seat->match->hold : HOLD_NONE;
    if (hold == HOLD_EARLIER_SAVE) {
        describe_earlier_save(screen->seat, text);
        ranked = "Go on from the furthest point, ranked";
        practice = "Play from this save, as practice";
    } else if (hold) {
        buffer_add_text(text,
                        "This ranked game was begun on another host, or by another player, so "
                        "here it can go on only as practice.");
        ranked = "Leave it as it is";
        practice = "Go on, as practice";
    } else if (screen->question.kind == QUESTION_PAUSES) {
        buffer_add_text(text, "Pausing this often amounts to slow motion. A few more quick pauses "
                              "will make this game practice, and end its ranked try.");
        ranked = "Keep it ranked: I will pause less";
        practice = "Make it practice now";
        menu->popup.footer = "{select} choose";
    } else {
        buffer_format(text, "%s would make this game practice, and end its ranked try. Do it?",
                      deed_of(&screen->question));
    }
    menu->popup.wraps_rows = true;
    popup_add(&menu->popup, LOOK_TEXT, ranked, "");
    popup_add(&menu->popup, LOOK_TEXT, practice, "");
    view_avoid_fighters(&screen->seat->view, &menu->popup);
}

static void leave_unopened(Seat *seat) {
    games_end(seat->app);
    screens_restart(seat->app);
}

static void open_save(Seat *seat, int row) {
    if (row == ROW_PRACTICE) {
        ranking_branch_off(seat->match);
    } else if (row == ROW_RANKED && seat->match->hold == HOLD_EARLIER_SAVE) {
        ranking_catch_up(seat->match);
    } else {
        leave_unopened(seat);
        return;
    }
    seat_tell_of_practice(seat);
    pause_screen_push(seat);
}

static void answer(Menu *menu, int row) {
    Seat *seat = ((QuestionScreen *)menu)->seat;
    const Question question = ((QuestionScreen *)menu)->question;
    menu_close(menu);
    seat->match->was_stopped = false; // a question is no pause
    if (question.kind == QUESTION_HOLD) {
        open_save(seat, row);
    } else if (row != ROW_PRACTICE) {
        seat->keeps_full_speed |= question.kind == QUESTION_SPEED;
        seat->command.engine = (EngineChange){0};
    } else {
        match_mark_practice(seat->match, question.practice);
        if (question.kind == QUESTION_RELOAD)
            games_reload_level(seat->app);
        else if (question.kind == QUESTION_ACTION)
            pane_keys_act(seat, question.action);
    }
}

static void choose(Menu *menu) {
    answer(menu, menu->selected);
}

// A pause key that is held down, or tapped on, must not wave its own warning away.
static void back(Menu *menu) {
    if (((QuestionScreen *)menu)->question.kind != QUESTION_PAUSES)
        answer(menu, NO_ROW);
}

// In a fight the player is still walking and swinging, which must not add up to a yes.
static bool ignore_attack(Menu *menu, const KeyPress *press) {
    return press->in[KEYS_GAME] == ACTION_ATTACK && menu->selected != ROW_RANKED &&
           press->raw.key != KEY_NAMED_ENTER;
}

static const MenuType QUESTION = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Ranked game",
    .footer = CHOOSE_OR_BACK,
    .build = build,
    .choose = choose,
    .back = back,
    .take_key = ignore_attack,
};

void ranked_question_screen_push(Seat *seat) {
    QuestionScreen *screen = menu_push(seat->app, &QUESTION, sizeof *screen);
    screen->seat = seat;
    screen->question = seat->question;
    seat->question = (Question){0};
}
