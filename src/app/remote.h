// The app's traffic with other processes: its own match's watchers, and the match that it copies.
#pragma once

#include "app/app.h"

// Call it before the keys are taken. Returns how soon what has come should be shown.
Urgency remote_receive(App *app, double now);
// And this after. Returns when the two are next needed, unless one of the files is ready first.
double remote_send(App *app, double now);
void remote_add_files(const App *app, PollArray *files);
