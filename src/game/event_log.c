#include "arpg/game/event_log.h"

#include <string.h>

static bool is_watched(const EventLog *log, int body) {
    return body == log->watched[0] || body == log->watched[1];
}

static LoggedEvent *latest_of_pair(EventLog *log, int mover, int other) {
    for (int i = log->count - 1; i >= 0; i--)
        if (log->events[i].mover == mover && log->events[i].event.other == other)
            return &log->events[i];
    return NULL;
}

void event_log_add(EventLog *log, int64_t tick, int mover, ContactEvent event) {
    if (!is_watched(log, mover) && !is_watched(log, event.other))
        return;
    LoggedEvent *latest = latest_of_pair(log, mover, event.other);
    if (latest && event.phase == CONTACT_STAY && latest->event.phase == CONTACT_STAY) {
        latest->last_tick = tick;
        return;
    }
    if (log->count == EVENTS_KEPT)
        memmove(log->events, log->events + 1, (size_t)--log->count * sizeof *log->events);
    log->events[log->count++] = (LoggedEvent){tick, tick, mover, event};
}

void event_log_cut(EventLog *log, int64_t tick) {
    while (log->count && log->events[log->count - 1].first_tick >= tick)
        log->count--;
    for (int i = 0; i < log->count; i++)
        if (log->events[i].last_tick >= tick)
            log->events[i].last_tick = tick - 1;
}
