// Asks before anything ends a ranked try.
#include "arpg/app/menu.h"
#include "arpg/app/play/debug.h"
#include "arpg/app/play/games.h"
#include "arpg/app/play/ranking.h"
#include "arpg/app/screens.h"

// The first row never loses anything.
enum { ROW_RANKED, ROW_PRACTICE };

typedef struct QuestionScreen {
    Menu menu;
    Play *play;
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

static void add_time(Buffer *text, const Play *play, int64_t tick) {
    const long long seconds = tick / play_world(play)->tick_rate;
    buffer_format(text, "%lld:%02lld", seconds / 60, seconds % 60);
}

static void describe_earlier_save(const Play *play, Buffer *text) {
    buffer_add_text(text, "This save is from ");
    add_time(text, play, play_world(play)->tick);
    buffer_add_text(text, " in a ranked game, which has since got to ");
    add_time(text, play, play->session.progress.head.reached);
    buffer_add_text(text, play_world(play)->level->one_life
                              ? ". Playing from this save is practice, and ends the ranked try."
                              : ". Playing from this save is practice.");
}

static void build(Menu *menu) {
    const QuestionScreen *screen = (QuestionScreen *)menu;
    Buffer *text = &menu->popup.text;
    const char *ranked = "No, keep it ranked";
    const char *practice = "Yes, make it practice";
    switch (screen->question.kind) {
    case QUESTION_EARLIER_SAVE:
        describe_earlier_save(screen->play, text);
        ranked = "Go on from the furthest point, ranked";
        practice = "Play from this save, as practice";
        break;
    case QUESTION_UNKNOWN_GAME:
        buffer_add_text(text,
                        "This ranked game was begun on another host, or by another player, so "
                        "here it can go on only as practice.");
        ranked = "Leave it as it is";
        practice = "Go on, as practice";
        break;
    case QUESTION_PAUSES:
        buffer_add_text(text, "Pausing this often amounts to slow motion. A few more quick pauses "
                              "will make this game practice, and end its ranked try.");
        ranked = "Keep it ranked: I will pause less";
        practice = "Make it practice now";
        menu->popup.footer = "{select} choose";
        break;
    default:
        buffer_format(text, "%s would make this game practice, and end its ranked try. Do it?",
                      deed_of(&screen->question));
        break;
    }
    menu->popup.wraps_rows = true;
    popup_add(&menu->popup, LOOK_TEXT, ranked, "");
    popup_add(&menu->popup, LOOK_TEXT, practice, "");
    view_avoid_fighters(&screen->play->view, &menu->popup);
}

static void leave_unopened(Play *play) {
    games_end(play);
    screens_restart(play->app);
}

static void open_save(Play *play, const Question *question, int row) {
    if (row == ROW_PRACTICE) {
        ranking_branch_off(play);
    } else if (row == ROW_RANKED && question->kind == QUESTION_EARLIER_SAVE) {
        ranking_catch_up(play);
    } else {
        leave_unopened(play);
        return;
    }
    ranking_announce(play);
    pause_screen_push(play);
}

static void answer(Menu *menu, int row) {
    Play *play = ((QuestionScreen *)menu)->play;
    const Question question = ((QuestionScreen *)menu)->question;
    menu_close(menu);
    play->was_stopped = false; // a question is no pause
    if (play->session.is_held) {
        open_save(play, &question, row);
    } else if (row != ROW_PRACTICE) {
        play->keeps_full_speed |= question.kind == QUESTION_SPEED;
        play->command.engine = (EngineChange){0};
    } else {
        session_mark_practice(&play->session, question.practice);
        if (question.kind == QUESTION_RELOAD)
            games_reload_level(play);
        else if (question.kind == QUESTION_ACTION)
            debug_act(play, question.action);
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
static bool ignore_attack(Menu *menu, const KeyEvent *event) {
    return app_action(menu->screen.app, KEYS_GAME, event) == ACTION_ATTACK &&
           menu->selected != ROW_RANKED && event->key != KEY_NAMED_ENTER;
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

void ranked_question_screen_push(Play *play) {
    QuestionScreen *screen = menu_push(play->app, &QUESTION, sizeof *screen);
    screen->play = play;
    screen->question = play->question;
    play->question = (Question){0};
}
