#include "arpg/game/actors/soldier_state.h"

#include "arpg/base/number.h"

#include <string.h>

const char *const SOLDIER_STATE_NAMES[3] = {"patrol", "chasing", "sleep"};

void state_log_add(StateLog *log, StateChange change) {
    memmove(log->changes + 1, log->changes, (SOLDIER_CHANGES_KEPT - 1) * sizeof change);
    log->changes[0] = change;
    log->count = int_min(log->count + 1, SOLDIER_CHANGES_KEPT);
}
