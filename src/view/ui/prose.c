#include "arpg/view/ui/prose.h"

#include "arpg/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// A place in a text, which may be inside the key that stands for a "{name}".
typedef struct Reader {
    const char *text;
    const char *key;
    const KeyLabel *keys;
} Reader;

typedef struct Letter {
    uint32_t code; // 0 at the end
    int width;
    bool of_key;
} Letter;

static void enter_key(Reader *reader) {
    for (const KeyLabel *label = reader->keys; label && label->action; label++) {
        if (label->action[0] != reader->text[1])
            continue;
        const size_t length = strlen(label->action);
        if (strncmp(reader->text + 1, label->action, length) == 0 &&
            reader->text[length + 1] == '}') {
            reader->text += length + 2;
            reader->key = label->key;
            return;
        }
    }
}

static Letter next_letter(Reader *reader) {
    if (!*reader->key && *reader->text == '{')
        enter_key(reader);
    Letter letter = {.of_key = *reader->key != '\0'};
    if (!letter.of_key && !*reader->text)
        return letter;
    const char **next = letter.of_key ? &reader->key : &reader->text;
    if (**next >= ' ' && **next <= '~') // nearly all are, and each frame has hundreds
        return (Letter){(uint32_t) * (*next)++, 1, letter.of_key};
    letter.code = utf8_next(next);
    letter.code = letter.code == '\t' ? ' ' : letter.code;
    letter.width = text_code_width(letter.code);
    if (letter.width < 0) {
        letter.code = letter.code == '\n' ? '\n' : '?';
        letter.width = 1;
    }
    return letter;
}

static Reader start_reading(const Canvas *canvas, const char *text) {
    return (Reader){text, "", canvas->keys};
}

static void put_letter(const Canvas *canvas, int x, int y, Letter letter, Look look) {
    const Color color = theme_color(canvas->theme, letter.of_key ? LOOK_ACCENT : look);
    if (!letter.width) {
        Cell *base = canvas_at(canvas, x - 1, y);
        if (base && base->glyph != GLYPH_CONTINUED && !base->accent)
            base->accent = letter.code;
        return;
    }
    (letter.of_key ? canvas_put_bold : canvas_put)(canvas, x, y,
                                                   letter.code == '\n' ? ' ' : letter.code, color);
    if (letter.width == 2)
        canvas_put(canvas, x + 1, y, GLYPH_CONTINUED, color);
}

int prose_width(const Canvas *canvas, const char *text) {
    Reader reader = start_reading(canvas, text);
    int width = 0;
    for (Letter letter = next_letter(&reader); letter.code; letter = next_letter(&reader))
        width += letter.width;
    return width;
}

int prose_line(const Canvas *canvas, int x, int y, Look look, const char *text) {
    Reader reader = start_reading(canvas, text);
    for (Letter letter = next_letter(&reader); letter.code; letter = next_letter(&reader)) {
        if (x + letter.width > canvas->area.width) {
            canvas_put(canvas, canvas->area.width - 1, y, U'…', theme_color(canvas->theme, look));
            return canvas->area.width;
        }
        put_letter(canvas, x, y, letter, look);
        x += letter.width;
    }
    return x;
}

int prose_format(const Canvas *canvas, int x, int y, Look look, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return prose_line(canvas, x, y, look, text);
}

void prose_centered(const Canvas *canvas, int y, Look look, const char *text) {
    prose_line(canvas, int_max(0, (canvas->area.width - prose_width(canvas, text)) / 2), y, look,
               text);
}

static int word_width(Reader reader) {
    int width = 0;
    for (Letter letter = next_letter(&reader);
         letter.code && letter.code != ' ' && letter.code != '\n'; letter = next_letter(&reader))
        width += letter.width;
    return width;
}

int prose_wrap(const Canvas *canvas, int y, Look look, const char *text) {
    const int width = canvas->area.width;
    Reader reader = start_reading(canvas, text);
    int rows = 1;
    int x = 0;
    for (Letter letter = next_letter(&reader); letter.code; letter = next_letter(&reader)) {
        const bool breaks =
            letter.code == '\n' || (letter.code == ' ' && x && x + 1 + word_width(reader) > width);
        if (breaks || (x && x + letter.width > width)) {
            rows++;
            x = 0;
        }
        if (!breaks) {
            put_letter(canvas, x, y + rows - 1, letter, look);
            x += letter.width;
        }
    }
    return rows;
}

int prose_height(const Canvas *canvas, int width, const char *text) {
    Canvas nowhere = *canvas;
    nowhere.area = (Rect){0, 0, width, 0};
    return prose_wrap(&nowhere, 0, LOOK_TEXT, text);
}

void prose_phrases(const Canvas *canvas, Look look, const char *text) {
    for (int x = 1; *text; text += strspn(text, " ")) {
        const char *gap = strstr(text, "  ");
        const int length = (int)(gap ? (size_t)(gap - text) : strlen(text));
        char phrase[128];
        snprintf(phrase, sizeof phrase, "%.*s", length, text);
        if (x + prose_width(canvas, phrase) <= canvas->area.width)
            x = prose_line(canvas, x, 0, look, phrase) + 2;
        text += length;
    }
}
