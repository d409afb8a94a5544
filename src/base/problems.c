#include "arpg/base/problems.h"

#include "arpg/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 4, 0))) static void
add(Problems *problems, Severity severity, Place place, const char *format, va_list arguments) {
    const bool first_error = severity == SEVERITY_ERROR && !problems->errors;
    problems->errors += severity == SEVERITY_ERROR;
    problems->warnings += severity == SEVERITY_WARNING;
    if (problems->kept.count >= MAX_PROBLEMS_KEPT && !first_error)
        return;
    char cause[MAX_CAUSE_BYTES];
    vsnprintf(cause, sizeof cause, format, arguments);
    Buffer text = {0};
    text_add_escaped(&text, place.file);
    const char *slash = strrchr(buffer_text(&text), '/');
    const size_t brief = slash ? (size_t)(slash + 1 - text.data) : 0;
    if (place.line)
        buffer_format(&text, ":%d:%d", place.line, place.column);
    buffer_add_text(&text, severity == SEVERITY_WARNING ? ": warning: " : ": ");
    const size_t cause_at = text.size;
    text_add_escaped(&text, cause);
    array_push(&problems->kept, (Problem){severity, text.data, brief, cause_at, place.offset});
}

void problems_add(Problems *problems, Severity severity, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, severity, place, format, arguments);
    va_end(arguments);
}

bool problems_fail(Problems *problems, const char *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, SEVERITY_ERROR, (Place){file, 1, 1, 0}, format, arguments);
    va_end(arguments);
    return false;
}

bool problems_refuse(Problems *problems, const char *subject, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, SEVERITY_ERROR, (Place){.file = subject}, format, arguments);
    va_end(arguments);
    return false;
}

static const Problem *most_serious(const Problems *problems) {
    ARRAY_EACH (const Problem, problem, &problems->kept)
        if (problem->severity == SEVERITY_ERROR || !problems->errors)
            return problem;
    return NULL;
}

const char *problems_headline(const Problems *problems) {
    const Problem *problem = most_serious(problems);
    return problem ? problem->text + problem->brief : "";
}

const char *problems_first_cause(const Problems *problems) {
    const Problem *problem = most_serious(problems);
    return problem ? problem->text + problem->cause : "";
}

void problems_add_lines(Buffer *lines, const Problems *problems) {
    ARRAY_EACH (const Problem, problem, &problems->kept)
        buffer_format(lines, "%s\n", problem->text);
    const int untold = problems->errors + problems->warnings - problems->kept.count;
    if (untold > 0)
        buffer_format(lines, "arpg: and %d more problems\n", untold);
}

void problems_hide_folders(Problems *problems) {
    ARRAY_EACH (Problem, problem, &problems->kept) {
        memmove(problem->text, problem->text + problem->brief,
                strlen(problem->text + problem->brief) + 1);
        problem->cause -= problem->brief;
        problem->brief = 0;
    }
}

void problems_move(Problems *problems, Problems *from) {
    ARRAY_EACH (const Problem, problem, &from->kept)
        array_push(&problems->kept, *problem);
    from->kept.count = 0;
    problems->errors += from->errors;
    problems->warnings += from->warnings;
    problems_free(from);
}

void problems_free(Problems *problems) {
    ARRAY_EACH (Problem, problem, &problems->kept)
        free(problem->text);
    array_free(&problems->kept);
    *problems = (Problems){0};
}
