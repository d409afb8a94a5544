#include "arpg/host/daily.h"

#include "daily_tries.h"

#include "arpg/io/file.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

enum { SECRET_BYTES = 32 };

Day daily_today(void) {
    Day day = {0};
    struct tm utc = {0};
    if (gmtime_r(&(time_t){time(NULL)}, &utc))
        strftime(day.text, sizeof day.text, "%Y-%m-%d", &utc);
    return day;
}

static Buffer secret_path(const char *host_folder) {
    Buffer path = {0};
    buffer_format(&path, "%s/secret", host_folder);
    return path;
}

// The database's lock keeps two first visitors from making one each.
static bool make_secret(const char *host_folder, const char *path, Problems *problems) {
    Database lock = database_write(host_folder, problems);
    unsigned char bytes[SECRET_BYTES];
    char hex[2 * SECRET_BYTES + 1];
    Buffer text = {0};
    randombytes_buf(bytes, sizeof bytes);
    buffer_format(&text, "%s\n", sodium_bin2hex(hex, sizeof hex, bytes, sizeof bytes));
    const bool made =
        lock.is_usable && (file_exists(path) || file_write_private(path, &text, problems));
    buffer_free(&text);
    return database_close(&lock) && made;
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
        (file_exists(path.data) || make_secret(host_folder, path.data, problems)) &&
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

static bool ask(Database *database, const char *sql, const PlayerName *name, Day day) {
    database_prepare(database, sql);
    database_bind_player(database, name);
    database_bind_text(database, ":day", day.text);
    return database_step(database);
}

DailyTry daily_try_in(Database *database, const PlayerName *name, Day day) {
    if (!ask(database, "SELECT is_over FROM daily_tries WHERE day = :day AND player = :player",
             name, day))
        return TRY_UNUSED;
    return database_int(database, 0) ? TRY_OVER : TRY_UNDER_WAY;
}

void daily_end_try_in(Database *database, const PlayerName *name, Day day) {
    ask(database, "REPLACE INTO daily_tries VALUES (:day, :player, 1)", name, day);
}

DailyTry daily_try_of(const char *host_folder, const PlayerName *name, Day day) {
    Problems ignored = {0}; // whatever he does next tells him
    Database database = database_read(host_folder, &ignored);
    const DailyTry found = daily_try_in(&database, name, day);
    database_close(&database);
    problems_free(&ignored);
    return found;
}

bool daily_begin_try(const char *host_folder, const PlayerName *name, Day day, bool *is_ranked,
                     Problems *problems) {
    Database database = database_write(host_folder, problems);
    *is_ranked = daily_try_in(&database, name, day) == TRY_UNUSED;
    if (*is_ranked)
        ask(&database, "INSERT INTO daily_tries VALUES (:day, :player, 0)", name, day);
    else
        daily_end_try_in(&database, name, day);
    return database_close(&database);
}

bool daily_end_try(const char *host_folder, const PlayerName *name, Day day, Problems *problems) {
    Database database = database_write(host_folder, problems);
    daily_end_try_in(&database, name, day);
    return database_close(&database);
}

bool daily_may_watch(const char *host_folder, const PlayerName *name, Day day) {
    if (!*day.text)
        return true;
    const DailyTry own = daily_try_of(host_folder, name, day);
    return own == TRY_OVER || (own == TRY_UNUSED && strcmp(day.text, daily_today().text) < 0);
}
