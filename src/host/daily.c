#include "arpg/host/daily.h"

#include "arpg/io/file.h"

#include <errno.h>
#include <sodium.h>
#include <string.h>

enum { SECRET_BYTES = 32, GRACE_SECONDS = 3600 };

Day daily_day_at(time_t at) {
    Day day = {0};
    struct tm utc = {0};
    if (gmtime_r(&at, &utc))
        strftime(day.text, sizeof day.text, "%Y-%m-%d", &utc);
    return day;
}

Day daily_today(void) {
    return daily_day_at(time(NULL));
}

bool daily_is_closed(Day day, time_t at) {
    return strcmp(day.text, daily_day_at(at - GRACE_SECONDS).text) < 0;
}

static Buffer secret_path(const char *host_folder) {
    Buffer path = {0};
    buffer_format(&path, "%s/secret", host_folder);
    return path;
}

// Of two first visitors at once, only one makes it.
static bool make_secret(const char *path, Problems *problems) {
    unsigned char bytes[SECRET_BYTES];
    char hex[2 * SECRET_BYTES + 1];
    Buffer text = {0};
    randombytes_buf(bytes, sizeof bytes);
    buffer_format(&text, "%s\n", sodium_bin2hex(hex, sizeof hex, bytes, sizeof bytes));
    const int error = file_make_folder_of(path, problems) ? file_create(path, &text) : ENOENT;
    buffer_free(&text);
    return error == EEXIST || file_report_write(path, error, problems);
}

static bool derive(const char *path, Day day, uint64_t *seed, Problems *problems) {
    Buffer text = {0};
    unsigned char digest[crypto_generichash_BYTES];
    const bool read = file_read_text(path, MEBIBYTE, &text, problems);
    buffer_truncate(&text, strcspn(buffer_text(&text), "\r\n"));
    const bool good =
        read &&
        (text.size || problems_fail(problems, path, "its first line is empty; remove the file"));
    buffer_format(&text, "\n%s", day.text);
    crypto_generichash(digest, sizeof digest, (const unsigned char *)text.data, text.size, NULL, 0);
    *seed = 0;
    for (size_t i = 0; i < sizeof *seed; i++)
        *seed = *seed << 8 | digest[i];
    buffer_free(&text);
    return good;
}

bool daily_seed(const char *host_folder, Day day, uint64_t *seed, Problems *problems) {
    Buffer path = secret_path(host_folder);
    const bool good =
        (sodium_init() >= 0 || problems_fail(problems, "arpg", "libsodium would not start")) &&
        (file_exists(path.data) || make_secret(path.data, problems)) &&
        derive(path.data, day, seed, problems);
    buffer_free(&path);
    return good;
}

bool daily_has_seed(const char *host_folder, Day day, uint64_t seed) {
    Buffer path = secret_path(host_folder);
    Problems ignored = {0};
    uint64_t own = 0;
    const bool has =
        file_exists(path.data) && daily_seed(host_folder, day, &own, &ignored) && own == seed;
    problems_free(&ignored);
    buffer_free(&path);
    return has;
}

uint64_t daily_game(const PlayerName *name, Day day) {
    return name_hash(name, day.text);
}

ProgressState daily_try_of(const char *host_folder, const PlayerName *name, Day day) {
    Progress progress = progress_of(host_folder, daily_game(name, day));
    const ProgressState state = progress_state(&progress);
    progress_free(&progress);
    return state;
}

Day daily_open_try(const char *host_folder, const PlayerName *name) {
    const Day days[] = {daily_day_at(time(NULL) - GRACE_SECONDS), daily_today()};
    for (int i = 0; i < COUNT_OF(days); i++)
        if (daily_try_of(host_folder, name, days[i]) == PROGRESS_UNDER_WAY)
            return days[i];
    return (Day){0};
}

void daily_give_up(const char *host_folder, const PlayerName *name, Day day) {
    Progress progress = progress_of(host_folder, daily_game(name, day));
    progress_end(&progress);
}

bool daily_may_watch(const char *host_folder, const PlayerName *name, Day day) {
    if (!*day.text || daily_is_closed(day, time(NULL)))
        return true;
    const ProgressState own = daily_try_of(host_folder, name, day);
    return own == PROGRESS_OVER ||
           (own == PROGRESS_UNKNOWN && strcmp(day.text, daily_today().text) < 0);
}
