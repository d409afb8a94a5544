// Talking to an NPC.
//
// No tick passes in a dialog, so its answers travel in the command that opens it. To ask the player
// for them, a screen walks a Dialog of its own: that works on a copy of the flags, and leaves the
// world alone until the finished command is stepped.
#pragma once

#include "arpg/game/world.h"

typedef struct Dialog {
    const Traits *speaker;
    const DialogPage *page; // NULL once it has closed
    Flags flags;
    World *world; // gets the effects too, unless NULL
} Dialog;

void dialog_open(Dialog *dialog, const World *world, int npc);
// Lists the options on offer, and returns how many.
int dialog_options(const Dialog *dialog, const DialogOption *options[MAX_OPTIONS]);
// Counts from 1, which on a page without options means "go on". Any other number closes it.
void dialog_choose(Dialog *dialog, int choice);

// The whole talk for real, with the command's answers.
void dialog_run(World *world, int npc, const Command *command);
