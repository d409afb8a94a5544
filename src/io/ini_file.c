#include "arpg/io/ini_file.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <ini.h>
#include <string.h>

enum { LONGEST_WORD = 48 };

typedef struct Feed {
    Source *source;
    IniHandler *handler;
    void *context;
    Line line;
    size_t first;     // the line's first character that is not blank
    size_t separator; // its = or :
    size_t section_offset;
    bool unanswered; // inih has had the line, and not yet made a setting of it
} Feed;

static size_t skip_blanks(const char *text, size_t at, size_t end) {
    while (at < end && source_blank_size(text + at))
        at += source_blank_size(text + at);
    return at;
}

static size_t find_any(const char *text, size_t at, size_t end, const char *wanted) {
    while (at < end && (!text[at] || !strchr(wanted, text[at])))
        at++;
    return at;
}

static bool starts_comment(char byte) {
    return byte == ';' || byte == '#';
}

static bool ends_word(const char *text, size_t at, size_t end) {
    return at >= end || text[at] == ',' || source_blank_size(text + at);
}

size_t ini_skip_quoted(const char *text, size_t at, size_t end, size_t *inside_start,
                       size_t *inside_end) {
    static const char *const QUOTES[][2] = {
        {"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}};
    enum { LONGEST_QUOTED = 1024 };
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        const size_t size = strlen(QUOTES[i][0]);
        if (strncmp(text + at, QUOTES[i][0], size) != 0)
            continue;
        for (size_t close = at + size; close + size <= end && close < at + LONGEST_QUOTED; close++)
            if (strncmp(text + close, QUOTES[i][1], size) == 0 &&
                (ends_word(text, close + size, end) || starts_comment(text[close + size]))) {
                *inside_start = at + size;
                *inside_end = close;
                return close + size;
            }
    }
    return at;
}

// The end of the word at `at`. Its first character is never a comment's, nor is one after "Ctrl+".
static size_t skip_word(const char *text, size_t at, size_t end) {
    size_t unused = 0;
    size_t after = ini_skip_quoted(text, at, end, &unused, &unused);
    if (after > at)
        return after;
    for (after = at + 1; !ends_word(text, after, end); after++)
        if (starts_comment(text[after]) && (text[after - 1] != '+' || after == at + 1))
            break;
    return after;
}

static size_t find_value_end(Feed *feed, const char *section, size_t at) {
    const char *text = feed->source->text->data;
    const size_t end = feed->line.end;
    const bool takes_characters =
        text_starts_with(section, "keys") || text_same_name(section, "glyphs");
    size_t value_end = at;
    bool item_due = true;
    for (; at < end; at = skip_blanks(text, value_end, end)) {
        const bool character =
            takes_characters && (ends_word(text, at + 1, end) || text_same_name(section, "glyphs"));
        const bool color = text[at] == '#' && text_same_name(section, "colors") &&
                           strspn(text + at + 1, "0123456789abcdefABCDEF") >= 3;
        if (starts_comment(text[at]) && !color && !(character && item_due)) {
            if (character && skip_blanks(text, at + 1, end) == end)
                source_report(feed->source, SEVERITY_WARNING, at,
                              "this %c is read as a comment; for the character, put a comma before "
                              "it or quotes round it",
                              text[at]);
            break;
        }
        item_due = text[at] == ',' && !item_due;
        value_end = text[at] == ',' ? at + 1 : skip_word(text, at, end);
    }
    return value_end;
}

static int take_setting(void *user, const char *section, const char *name, const char *value) {
    (void)value;
    Feed *feed = user;
    feed->unanswered = false;
    IniEntry entry = {.section = section,
                      .name = name,
                      .section_offset = feed->section_offset,
                      .name_offset = feed->first,
                      .line = feed->line};
    entry.value_start = skip_blanks(feed->source->text->data, feed->separator + 1, feed->line.end);
    entry.value_end = find_value_end(feed, section, entry.value_start);
    feed->handler(feed->context, &entry);
    return 1;
}

// Copies a name without its blanks, and with ? for what inih might stumble on.
static char *copy_word(char *out, const char *text, size_t at, size_t end) {
    for (int length = 0; length < LONGEST_WORD; length++, at++) {
        at = skip_blanks(text, at, end);
        if (at >= end)
            break;
        *out++ = (char)(text[at] && text[at] != ';' ? text[at] : '?');
    }
    *out = '\0';
    return out;
}

static void feed_section(Feed *feed, char *out) {
    const char *text = feed->source->text->data;
    const size_t close = find_any(text, feed->first, feed->line.end, "];#");
    const size_t after = skip_blanks(text, close + 1, feed->line.end);
    if (text[close] != ']')
        source_report(feed->source, SEVERITY_ERROR, close,
                      "bad syntax: this section's name has no closing ]");
    else if (after < feed->line.end && !starts_comment(text[after]))
        source_report(
            feed->source, SEVERITY_ERROR, after,
            "bad syntax: there is text after the section's name; give it a line of its own");
    feed->section_offset = feed->first;
    memcpy(copy_word(out, text, feed->first, close), "]", 2);
}

static char *next_line(char *out, int size, void *stream) {
    Feed *feed = stream;
    const Buffer *text = feed->source->text;
    if (feed->unanswered)
        source_report(feed->source, SEVERITY_ERROR, feed->first,
                      "bad syntax: expected name = value, a [section] or a ; comment");
    feed->unanswered = false;
    if (feed->line.next >= text->size || size < LONGEST_WORD + 4)
        return NULL;
    feed->line = source_line_at(text, feed->line.next);
    feed->first = skip_blanks(text->data, feed->line.start, feed->line.end);
    const char *first = text->data + feed->first;
    *out = '\0';
    if (*first == '[') {
        feed_section(feed, out);
    } else if (feed->first < feed->line.end && !starts_comment(*first)) {
        feed->separator = find_any(text->data, feed->first, feed->line.end, "=:;#");
        char *end = copy_word(out, text->data, feed->first, feed->separator);
        if (end > out && (text->data[feed->separator] == '=' || text->data[feed->separator] == ':'))
            memcpy(end, "=", 2);
        feed->unanswered = true;
    }
    return out;
}

void ini_file_read(Source *source, IniHandler *handler, void *context) {
    Feed feed = {.source = source, .handler = handler, .context = context};
    ini_parse_stream(next_line, &feed, take_setting, &feed);
}
