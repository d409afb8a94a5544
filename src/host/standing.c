#include "arpg/host/standing.h"

#include "arpg/host/daily.h"

#include <stdarg.h>
#include <stdio.h>

// What happened in play, which only the recording's mark can tell.
static const char *const MARKS[PRACTICE_COUNT] = {
    [PRACTICE_REWOUND] = "it was rewound, or this is not its latest save",
    [PRACTICE_SLOWED] = "it was slowed",
    [PRACTICE_CHANGED] = "its world was changed by hand",
    [PRACTICE_RULES] = "it is not a game that this host ranks",
    [PRACTICE_LOOKED] = "the pane showed more than the map",
    [PRACTICE_LATE] = "its day's board has closed",
    [PRACTICE_KNOWN] = "it was not the first try",
};

PRINTF_LIKE(2) static Standing because(Practice practice, const char *format, ...) {
    Standing standing = {.practice = practice};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(standing.why, sizeof standing.why, format, arguments);
    va_end(arguments);
    return standing;
}

static Standing marked(Practice practice) {
    return because(practice, "%s", MARKS[practice]);
}

Standing standing_of(const Recording *recording, const Level *level, bool is_offered, time_t at) {
    if (recording_turns_switches(recording))
        return because(PRACTICE_CHANGED, "a switch of the engine was turned");
    if (recording->tampered != NOT_TAMPERED)
        return marked(PRACTICE_CHANGED);
    // For other rules, the checks below can say which.
    if (recording->practice && recording->practice != PRACTICE_RULES)
        return marked(recording->practice);
    if (recording->start.given)
        return because(PRACTICE_RULES, "it began with --start");
    if (recording->tick_rate != level->tick_rate)
        return because(PRACTICE_RULES,
                       "it has another tick rate (%d, not %d; see tick_rate in arpg.ini)",
                       recording->tick_rate, level->tick_rate);
    if (recording->difficulty == DIFFICULTY_EASY)
        return because(PRACTICE_RULES, "it is on easy");
    if (recording->save.size)
        return because(PRACTICE_RULES, "it starts from a save, and a board needs the whole game");
    if (!is_offered || recording->practice)
        return marked(PRACTICE_RULES);
    if (recording->inputs.end > (int64_t)MAX_RANKED_HOURS * 3600 * recording->tick_rate)
        return because(PRACTICE_RULES, "it is over %d hours long", MAX_RANKED_HOURS);
    if (*recording->daily.text && daily_is_closed(recording->daily, at))
        return marked(PRACTICE_LATE);
    return (Standing){0};
}
