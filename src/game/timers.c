#include "arpg/game/timers.h"

#include <assert.h>
#include <stddef.h>

const char *const TIMER_NAMES[TIMER_KIND_COUNT] = {
    [TIMER_DOZE] = "doze",         [TIMER_WAKE] = "wake",
    [TIMER_ATTACK] = "attack",     [TIMER_CARRY] = "carry",
    [TIMER_THAW] = "thaw",         [TIMER_KNOCKBACK] = "shove",
    [TIMER_INVULNERABLE] = "safe", [TIMER_DASH] = "dash",
    [TIMER_DODGE] = "dodge",       [TIMER_DASH_READY] = "dash ready",
    [TIMER_RELOAD] = "reload",     [TIMER_PARRY] = "parry",
    [TIMER_REST] = "rest",         [TIMER_DAZE] = "daze",
    [TIMER_FLIGHT] = "flight",     [TIMER_FUSE] = "fuse",
    [TIMER_STUN] = "stun",         [TIMER_LULLED] = "lulled",
    [TIMER_WARY] = "wary",         [TIMER_HAZARD] = "hazard",
    [TIMER_SEARCH] = "search",     [TIMER_SWING] = "swing",
    [TIMER_SPECIAL] = "special",   [TIMER_GUARD] = "guard",
};

const Timer *timers_find(const Timers *timers, TimerKind kind) {
    for (int i = 0; i < timers->count; i++)
        if (timers->pending[i].kind == kind)
            return &timers->pending[i];
    return NULL;
}

void timers_cancel(Timers *timers, TimerKind kind) {
    int kept = 0;
    for (int i = 0; i < timers->count; i++)
        if (timers->pending[i].kind != kind)
            timers->pending[kept++] = timers->pending[i];
    timers->count = kept;
}

void timers_set(Timers *timers, TimerKind kind, int64_t due) {
    timers_cancel(timers, kind);
    assert(timers->count < TIMER_KIND_COUNT);
    timers->pending[timers->count++] = (Timer){kind, due};
}

bool timers_take_due(Timers *timers, int64_t step, TimerKind *kind) {
    for (int i = 0; i < timers->count; i++)
        if (timers->pending[i].due <= step) {
            *kind = timers->pending[i].kind;
            timers_cancel(timers, *kind);
            return true;
        }
    return false;
}

void timers_wait(Timers *timers) {
    for (int i = 0; i < timers->count; i++)
        timers->pending[i].due++;
}
