#include "support/calendar.h"

#include "support/suite.h"

#include <time.h>

static time_t set_time;

void calendar_set(const char *moment) {
    struct tm utc = {0};
    cr_assert(strptime(moment, "%Y-%m-%d %H:%M:%S", &utc));
    set_time = timegm(&utc);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
time_t __real_time(time_t *result);
time_t __wrap_time(time_t *result);

time_t __wrap_time(time_t *result) {
    const time_t now = set_time ? set_time : __real_time(NULL);
    if (result)
        *result = now;
    return now;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
