#include "app/fresh_press.h"

#include "app/app.h"

static const double SECOND_TAP_SECONDS = 0.4;
// A terminal without releases starts to repeat a held key within the first of these, and then
// repeats it within the second.
static const double FIRST_REPEAT_SECONDS = 1.1;
static const double NEXT_REPEAT_SECONDS = 0.12;

void fresh_press_show(FreshPress *guard, double now) {
    if (!guard->is_shown)
        *guard = (FreshPress){.is_known = guard->is_known, .is_shown = true, .shown_at = now};
}

static void note_arrival(FreshPress *guard, const App *app) {
    guard->has_arrived |=
        guard->is_shown && !(app->terminal && terminal_picture_lags(app->terminal));
}

bool fresh_press_allows(FreshPress *guard, const App *app, const ScreenInput *input, double now) {
    const double gap = input->since_same_key;
    const double on_screen = now - guard->shown_at;
    note_arrival(guard, app);
    if (!guard->has_arrived)
        return false;
    if (isinf(gap))
        return true;
    if (guard->is_known && input->kind == INPUT_KEY ? gap < NEXT_REPEAT_SECONDS
                                                    : real_min(gap, on_screen) < SECOND_TAP_SECONDS)
        return false;
    if (input->kind != INPUT_KEY || app->input_mode == INPUT_RELEASE || gap > FIRST_REPEAT_SECONDS)
        return true;
    guard->is_waiting = true;
    guard->waits_until = now + NEXT_REPEAT_SECONDS;
    guard->waiting = input->key;
    return false;
}

bool fresh_press_is_due(FreshPress *guard, const App *app, double now) {
    note_arrival(guard, app);
    const bool is_due = guard->is_waiting && now >= guard->waits_until;
    guard->is_waiting &= !is_due;
    return is_due;
}
