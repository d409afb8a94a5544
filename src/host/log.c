#include "arpg/host/log.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"
#include "arpg/io/file.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MAX_LOG_BYTES = 16 * MEBIBYTE, MAX_LOG_LINE_BYTES = 1024 };

// One write each, so that the lines of several processes do not mix. Only the writer whose line
// passes the limit moves the file away.
static void append(const char *host_folder, const Buffer *line) {
    Buffer path = {0};
    Buffer old = {0};
    buffer_format(&path, "%s/log", host_folder);
    buffer_format(&old, "%s.old", path.data);
    const int file = open(path.data, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (file >= 0 && write(file, line->data, line->size) > 0) {
        const off_t end = lseek(file, 0, SEEK_CUR);
        if (end > MAX_LOG_BYTES && end - (off_t)line->size <= MAX_LOG_BYTES)
            rename(path.data, old.data);
    }
    if (file >= 0)
        close(file);
    buffer_free(&old);
    buffer_free(&path);
}

void host_log(const char *host_folder, const char *format, ...) {
    char text[MAX_LOG_LINE_BYTES];
    char stamp[sizeof "2027-01-31 23:59:59 "] = "";
    const time_t now = time(NULL);
    struct tm utc = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (gmtime_r(&now, &utc))
        strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M:%S ", &utc);
    Buffer line = {0};
    buffer_add_text(&line, stamp);
    text_add_escaped(&line, text);
    buffer_add_byte(&line, '\n');
    append(host_folder, &line);
    buffer_free(&line);
}

const char *host_log_explain_sshd(const char *line) {
    static const struct {
        const char *start, *meaning;
    } KNOWN[] = {
        {"Connection closed by authenticating", "a login failed, with no key that is admitted: "},
        {"Connection reset by authenticating", "a login failed, with no key that is admitted: "},
        {"Disconnecting authenticating", "a login failed, after offering too many keys: "},
        {"Invalid user", "a login failed, with the wrong name before the @: "},
        {"User ", "a login failed, with the wrong name before the @: "},
        // The game tells of these, by the player's name.
        {"Accepted publickey", NULL},
        {"Received disconnect", NULL},
        {"Disconnected from", NULL},
        {"Connection closed by invalid", NULL},
        // These only say that utmp is root's.
        {"Attempt to write login records", NULL},
        {"syslogin_perform_logout", NULL},
    };
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        if (text_starts_with(line, KNOWN[i].start))
            return KNOWN[i].meaning;
    return "sshd: ";
}
