// The debug pane's keys: layers, its camera, time, and experiments.
#pragma once

#include "app/seat/seat.h"

void pane_keys_act(Seat *seat, Action action);
// Whether it works in a replay with the pane shut too, and whether a held key repeats it.
bool pane_keys_moves_time(Action action);
bool pane_keys_repeats(Action action);

void pane_keys_move_cursor(Seat *seat, Heading heading, bool far);
void pane_keys_mouse(Seat *seat, const ScreenInput *input);
// Moves the search layer's waves on. Returns when it next needs to, or infinity.
double pane_keys_animate(Seat *seat, double now);

// A key that is pressed in a menu over the game. Returns true if the menu should close: the pane
// has acted, and has stopped time in its own way, with no box over the picture.
bool pane_keys_take_in_menu(Seat *seat, const KeyPress *press);

// switches.c: the pane's keys for the engine's switches.

// Moves it to its next value. The change goes in a command, so recordings and rewinding keep it.
void switches_turn(Seat *seat, EngineSwitch which);
// Adds a word for each that is not at its default.
void switches_describe(const World *world, Buffer *text);
