// The debug pane's keys: layers, its camera, time, and experiments.
#pragma once

#include "arpg/app/play/play.h"

void debug_act(Play *play, Action action);
// Whether it works in a replay with the pane shut too, and whether a held key repeats it.
bool debug_action_moves_time(Action action);
bool debug_action_repeats(Action action);

void debug_move_cursor(Play *play, Heading heading, bool far);
void debug_mouse(Play *play, const Input *input);
// Moves the search layer's waves on. Returns when it next needs to, or infinity.
double debug_animate(Play *play, double now);

// A key that is pressed in a menu over the game. Returns true if the menu should close: the pane
// has acted, and has stopped time in its own way, with no box over the picture.
bool debug_take_key_in_menu(Play *play, const KeyEvent *event);
