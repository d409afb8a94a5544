#include "arpg/parse/ini_file.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

// Limit: every build of inih takes a line of this length.
enum { MAX_LINE_BYTES = 158 };
// Limit: a line full of unclosed quotes must not take quadratic time.
enum { MAX_QUOTED_BYTES = 1024 };

// Compatibility: inih knows no quotes, and word processors curl them.
static const char *const QUOTES[][2] = {
    {"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}};

typedef struct Parser {
    Source *source;
    IniHandler *handler;
    void *context;
    IniEntry entry;   // read_line sets its places, and take_setting its strings
    Buffer line;      // as rewritten for inih
    bool setting_due; // the line must be a setting, and inih has not yet made one of it
} Parser;

static const char *skip_blanks(const char *text) {
    while (source_blank_size(text))
        text += source_blank_size(text);
    return text;
}

static bool starts_comment(char byte) {
    return byte == ';' || byte == '#';
}

static bool ends_word(const char *text) {
    return !*text || *text == ',' || source_blank_size(text);
}

bool ini_find_quoted(const char *text, IniQuoted *quoted) {
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        if (!text_starts_with(text, QUOTES[i][0]))
            continue;
        const size_t mark = strlen(QUOTES[i][0]);
        for (size_t at = mark; text[at] && at < MAX_QUOTED_BYTES; at++)
            if (text_starts_with(text + at, QUOTES[i][1])) {
                *quoted = (IniQuoted){text + mark, at - mark, text + at + mark};
                if (ends_word(quoted->after) || starts_comment(*quoted->after))
                    return true;
            }
    }
    return false;
}

void ini_add_quoted(Buffer *text, const char *value) {
    const size_t start = text->size;
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        IniQuoted quoted;
        buffer_format(text, "%s%s%s", QUOTES[i][0], value, QUOTES[i][1]);
        if (ini_find_quoted(text->data + start, &quoted) && !*quoted.after)
            return;
        buffer_truncate(text, start);
    }
    buffer_add_text(text, value); // it closes every kind of quote, so it was written without any
}

// Compatibility: a comment may touch a word, but not glyphs, nor a modifier as in "Alt+;".
static const char *skip_word(const char *word, bool glyphs) {
    IniQuoted quoted;
    if (ini_find_quoted(word, &quoted))
        return quoted.after;
    const char *at = word + 1;
    for (; *at && !source_blank_size(at); at++) {
        const bool modified = at[-1] == '+' && at > word + 1;
        if (!glyphs && (*at == ',' || (starts_comment(*at) && !modified)))
            break;
    }
    return at;
}

// Compatibility: ; and # both start a comment, unless they are a key, a glyph or a colour.
static size_t size_before_comment(Parser *parser, const char *section, const char *value) {
    const bool keys = text_starts_with(section, "keys");
    const bool glyphs = text_same_name(section, "glyphs");
    const bool colors = text_same_name(section, "colors");
    const char *end = value;
    bool item_due = true;
    for (const char *at = value; *at; at = skip_blanks(end)) {
        const bool character = glyphs || (keys && ends_word(at + 1));
        const bool color = colors && *at == '#' && strspn(at + 1, "0123456789abcdefABCDEF") >= 3;
        if (starts_comment(*at) && !color && !(character && item_due)) {
            if (character && !*skip_blanks(at + 1))
                source_report(parser->source, SEVERITY_WARNING,
                              parser->entry.value_offset + (size_t)(at - value),
                              "this %c is read as a comment; for the character, put a comma before "
                              "it or quotes round it",
                              *at);
            break;
        }
        const bool comma = *at == ',' && !glyphs;
        item_due = comma && !item_due;
        end = comma ? at + 1 : skip_word(at, glyphs);
    }
    return (size_t)(end - value);
}

static int take_setting(void *user, const char *section, const char *name, const char *value) {
    Parser *parser = user;
    if (!name[0])
        return 0;
    parser->setting_due = false;
    // Compatibility: a value may be longer than the part of it that inih had room for.
    if (parser->line.size > MAX_LINE_BYTES)
        value = strpbrk(parser->line.data, "=:") + 1;

    Buffer unescaped = {0}; // undoes copy_value
    for (; *value; value++)
        if (!text_starts_with(value, "\\;"))
            buffer_add_byte(&unescaped, *value);
    buffer_truncate(&unescaped, size_before_comment(parser, section, buffer_text(&unescaped)));

    parser->entry.section = section;
    parser->entry.name = name;
    parser->entry.value = buffer_text(&unescaped);
    parser->handler(parser->context, &parser->entry);
    buffer_free(&unescaped);
    return 1;
}

// Compatibility: blanks of any kind and number may surround a name, even in "[ keys ]", so each
// run becomes one space or none. Gives what follows the name's ], = or :, else `end`.
static const char *copy_name(Buffer *line, const char *at, const char *end) {
    const char *delimiters = *at == '[' ? "]" : "=:";
    while (at < end && !starts_comment(*at)) {
        const char byte = (char)(*at ? *at : '?');
        const char *next = skip_blanks(at + 1);
        buffer_add_byte(line, byte);
        if (strchr(delimiters, byte))
            return next;
        if (next > at + 1 && byte != '[' && *next != ']')
            buffer_add_byte(line, ' ');
        at = next;
    }
    return end;
}

// Compatibility: inih would take the key in "attack = x, ;" for a comment, so ; goes as \;.
static void copy_value(Buffer *line, const char *at, const char *end) {
    for (; at < end; at++) {
        if (*at == ';')
            buffer_add_byte(line, '\\');
        buffer_add_byte(line, *at ? *at : '?'); // a NUL would end the line
    }
}

// Places errors: inih gives its handler no position, tells only of the first bad line, and ignores
// text after a section. Compatibility: a line may end in CR, and indentation means nothing.
static char *read_line(char *out, int size, void *stream) {
    Parser *parser = stream;
    Source *source = parser->source;
    IniEntry *entry = &parser->entry;
    if (parser->setting_due)
        source_report(source, SEVERITY_ERROR, entry->name_offset,
                      "bad syntax: expected name = value, a [section] or a ; comment");
    if (entry->line.next >= source->text->size || size <= MAX_LINE_BYTES)
        return NULL;

    entry->line = source_line_at(source->text, entry->line.next);
    const char *text = source->text->data;
    const char *start = skip_blanks(text + entry->line.start);
    const char *end = text + entry->line.end;
    buffer_truncate(&parser->line, 0);
    const char *rest = copy_name(&parser->line, start, end);
    copy_value(&parser->line, rest, end);
    snprintf(out, MAX_LINE_BYTES + 1, "%s", buffer_text(&parser->line));

    entry->name_offset = (size_t)(start - text);
    entry->value_offset = (size_t)(rest - text);
    parser->setting_due = out[0] && out[0] != '[';
    if (out[0] != '[')
        return out;
    entry->section_offset = entry->name_offset;
    if (!strchr(out, ']'))
        source_report(source, SEVERITY_ERROR, entry->name_offset,
                      "bad syntax: this section's name has no closing ]");
    else if (rest < end && !starts_comment(*rest))
        source_report(
            source, SEVERITY_ERROR, entry->value_offset,
            "bad syntax: there is text after the section's name; give it a line of its own");
    return out;
}

void ini_file_read(Source *source, IniHandler *handler, void *context) {
    Parser parser = {.source = source, .handler = handler, .context = context};
    ini_parse_stream(read_line, &parser, take_setting, &parser);
    buffer_free(&parser.line);
}
