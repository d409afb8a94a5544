#include "app/report.h"

#include "arpg/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_MESSAGE_BYTES = 1024 };

bool report_problems(Problems *problems) {
    Buffer lines = {0};
    problems_add_lines(&lines, problems);
    fputs(buffer_text(&lines), stderr);
    buffer_free(&lines);
    const bool clean = !problems->errors;
    problems_free(problems);
    return clean;
}

__attribute__((format(printf, 2, 0))) static void print(const char *ending, const char *format,
                                                        va_list arguments) {
    char message[MAX_MESSAGE_BYTES];
    vsnprintf(message, sizeof message, format, arguments);
    Buffer safe = {0};
    text_add_escaped(&safe, message);
    fprintf(stderr, "arpg: %s\n%s", buffer_text(&safe), ending);
    buffer_free(&safe);
}

bool report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print("", format, arguments);
    va_end(arguments);
    return false;
}

bool report_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print("Try arpg --help.\n", format, arguments);
    va_end(arguments);
    return false;
}

void report_notes(const Buffer *lines) {
    fputs(buffer_text(lines), stderr);
}
