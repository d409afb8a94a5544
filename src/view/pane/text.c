// The rows of the pane's text.
#include "view/pane/parts.h"

#include <stdarg.h>
#include <stdio.h>

enum { LABEL_COLUMNS = 9, TEXT_BYTES = 320 };

const char *name_body(const Entity *entity, char name[BODY_NAME_BYTES]) {
    if (entity->spec->segment)
        snprintf(name, BODY_NAME_BYTES, "%s %d.%d", entity->kind->name, entity->spec->id,
                 entity->spec->segment);
    else
        snprintf(name, BODY_NAME_BYTES, "%s %d", entity->kind->name, entity->spec->id);
    return name;
}

void text_row(Canvas *rest, const char *label, const char *format, ...) {
    char text[TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const Canvas line = canvas_take_top(rest, 1);
    prose_line(&line, int_max(LABEL_COLUMNS, prose_line(&line, 0, 0, LOOK_FAINT, label) + 1), 0,
               LOOK_TEXT, text);
}

void text_wrap(Canvas *rest, Look look, const char *format, ...) {
    char text[TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    canvas_take_top(rest, prose_wrap(rest, 0, look, text));
}
