#include "arpg/game/actors/soldier_state.h"

#include "arpg/game/level.h"

#include <string.h>

const char *const SOLDIER_STATE_NAMES[3] = {"patrol", "chasing", "sleep"};

void state_log_add(StateLog *log, StateChange change) {
    memmove(log->changes + 1, log->changes, (SOLDIER_CHANGES_KEPT - 1) * sizeof change);
    log->changes[0] = change;
    log->count = int_min(log->count + 1, SOLDIER_CHANGES_KEPT);
}

void state_log_transfer(NamedFields fields, StateLog *log) {
    Codec *codec = fields.codec;
    log->count = named_int(fields, "changes", log->count, 0, 0, SOLDIER_CHANGES_KEPT);
    for (StateChange *change = log->changes; change < log->changes + log->count; change++) {
        change->tick = codec_long(codec, change->tick, 0, MAX_TICK);
        change->state = (SoldierState)codec_int(codec, (int)change->state, 0, SOLDIER_SLEEP);
        change->reason = (Reason)codec_int(codec, (int)change->reason, 0, REASON_COUNT - 1);
        change->distance = codec_real(codec, change->distance, 8 * MAX_COORDINATE);
    }
}
