// Talking to an NPC.
//
// No tick passes in a dialog, so its answers travel in the command that opens it. To ask the player
// for them, a screen walks a Dialog of its own: that works on a copy of the flags, and leaves the
// world alone until the finished command is stepped.
#pragma once

#include "arpg/game/world.h"

enum { NO_PAGE = -1, MAX_OPTIONS = 9, MAX_PAGES = 256 };

typedef struct DialogOption {
    const char *text;
    Requirements when;
    Effect effect;
    int next; // a page, or NO_PAGE to close
} DialogOption;

typedef struct DialogPage {
    const char *text;
    bool opening; // a talk can start here
    Requirements when;
    Effect effect;
    const DialogOption *options;
    int option_count;
    int next;     // for a page without options
    bool is_shop; // its wares, the options that take something, are listed even if they are refused
} DialogPage;

typedef struct DialogPages {
    const DialogPage *items;
    int count;
} DialogPages;

typedef struct Dialog {
    DialogPages pages;
    const DialogPage *page; // NULL once it has closed
    Flags flags;
    int health, hearts;
    bool refuses_idle_purchase; // as in the rules
    const char *said;           // by the last answer's effect, or NULL
    World *world;               // these two get the effects too, unless NULL
    Player *player;
} Dialog;

typedef enum RefusalKind {
    REFUSAL_NONE,
    REFUSAL_UNMET, // the player lacks its price, or its `when` fails
    REFUSAL_FULL_HEALTH,
    REFUSAL_FULL_STOCK,
} RefusalKind;

// Why an option that is listed cannot be chosen.
typedef struct Refusal {
    RefusalKind kind;
    const Requirement *unmet;
} Refusal;

void dialog_open(Dialog *dialog, DialogPages pages, const World *world, const Player *player);
// Lists the options to show, and returns how many.
int dialog_options(const Dialog *dialog, const DialogOption *options[MAX_OPTIONS]);
Refusal dialog_refusal(const Dialog *dialog, const DialogOption *option);
// Counts from 1, which on a page without options means "go on". Any other number closes it. An
// option that is refused does nothing.
void dialog_choose(Dialog *dialog, int choice);

// The whole talk for real, with the command's answers.
void dialog_run(DialogPages pages, World *world, Player *player, const Command *command);

// npc.c: NPCs: they never walk, but they can be pushed, and they talk.
extern const Kind NPC_KIND;

DialogPages npc_dialog(const Entity *npc);
