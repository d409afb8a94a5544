#include "arpg/parse/ini_file.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <ini.h>
#include <string.h>

// Every build of inih takes a line of this length.
enum { FED_BYTES = 160 };
enum { MAX_QUOTED_BYTES = 1024 };

// Word processors curl them.
static const char *const QUOTES[][2] = {
    {"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}};

typedef struct Feed {
    Source *source;
    IniHandler *handler;
    void *context;
    Line line;
    size_t origins[FED_BYTES + 1]; // where in the source each byte given to inih came from
    size_t section_offset;
    bool unanswered; // inih has had the line, and not yet made a setting of it
} Feed;

static size_t skip_blanks(const char *text, size_t at, size_t end) {
    while (at < end && source_blank_size(text + at))
        at += source_blank_size(text + at);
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
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        const size_t size = strlen(QUOTES[i][0]);
        if (strncmp(text + at, QUOTES[i][0], size) != 0)
            continue;
        for (size_t close = at + size; close + size <= end && close < at + MAX_QUOTED_BYTES;
             close++)
            if (strncmp(text + close, QUOTES[i][1], size) == 0 &&
                (ends_word(text, close + size, end) || starts_comment(text[close + size]))) {
                *inside_start = at + size;
                *inside_end = close;
                return close + size;
            }
    }
    return at;
}

void ini_add_quoted(Buffer *text, const char *value) {
    const size_t start = text->size;
    size_t unused = 0;
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        buffer_format(text, "%s%s%s", QUOTES[i][0], value, QUOTES[i][1]);
        if (ini_skip_quoted(text->data, start, text->size, &unused, &unused) == text->size)
            return;
        buffer_truncate(text, start);
    }
    buffer_add_text(text, value); // it closes every kind of quote, so it was written without any
}

// The end of the word at `at`. Its first character is never a comment's, nor is one after "Ctrl+".
// Among glyphs, only a blank ends one.
static size_t skip_word(const char *text, size_t at, size_t end, bool glyphs) {
    size_t unused = 0;
    size_t after = ini_skip_quoted(text, at, end, &unused, &unused);
    if (after > at)
        return after;
    if (glyphs) {
        while (after < end && !source_blank_size(text + after))
            after++;
        return after;
    }
    for (after = at + 1; !ends_word(text, after, end); after++)
        if (starts_comment(text[after]) && (text[after - 1] != '+' || after == at + 1))
            break;
    return after;
}

static size_t find_value_end(Feed *feed, const char *section, size_t at) {
    const char *text = feed->source->text->data;
    const size_t end = feed->line.end;
    const bool keys = text_starts_with(section, "keys");
    const bool glyphs = text_same_name(section, "glyphs");
    size_t value_end = at;
    bool item_due = true;
    for (; at < end; at = skip_blanks(text, value_end, end)) {
        const bool character = glyphs || (keys && ends_word(text, at + 1, end));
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
        const bool comma = text[at] == ',' && !glyphs;
        item_due = comma && !item_due;
        value_end = comma ? at + 1 : skip_word(text, at, end, glyphs);
    }
    return value_end;
}

static int take_setting(void *user, const char *section, const char *name, const char *value) {
    (void)value;
    Feed *feed = user;
    const char *text = feed->source->text->data;
    if (!name[0])
        return 0;
    feed->unanswered = false;
    const size_t separator = skip_blanks(text, feed->origins[strlen(name)], feed->line.end);
    IniEntry entry = {.section = section,
                      .name = name,
                      .section_offset = feed->section_offset,
                      .name_offset = feed->origins[0],
                      .value_start = skip_blanks(text, separator + 1, feed->line.end),
                      .line = feed->line};
    entry.value_end = find_value_end(feed, section, entry.value_start);
    feed->handler(feed->context, &entry);
    return 1;
}

// Copies the line as far as it fits, without its indentation and with one space for each run of
// blanks. A comment's mark becomes " ;", the one form that inih knows in the middle of a line.
static void tidy_line(Feed *feed, char *out) {
    const char *text = feed->source->text->data;
    const size_t end = feed->line.end;
    size_t at = skip_blanks(text, feed->line.start, end);
    size_t length = 0;
    while (at < end && length < FED_BYTES - 2) {
        const size_t next = skip_blanks(text, at, end);
        feed->origins[length] = at;
        if (next > at) {
            // inih would keep the blanks of "[ keys ]" in the name.
            if (length && out[length - 1] != '[' && text[next] != ']')
                out[length++] = ' ';
            at = next;
        } else if (starts_comment(text[at])) {
            memcpy(out + length, " ;", 2);
            length += 2;
            break;
        } else {
            out[length++] = (char)(text[at] ? text[at] : '?');
            at++;
        }
    }
    out[length] = '\0';
}

// inih would not tell of these, or only of the first.
static void check_section(Feed *feed, const char *line) {
    const char *text = feed->source->text->data;
    const char *close = strchr(line, ']');
    feed->section_offset = feed->origins[0];
    if (!close) {
        source_report(feed->source, SEVERITY_ERROR, feed->section_offset,
                      "bad syntax: this section's name has no closing ]");
        return;
    }
    const size_t after = skip_blanks(text, feed->origins[close - line] + 1, feed->line.end);
    if (after < feed->line.end && !starts_comment(text[after]))
        source_report(
            feed->source, SEVERITY_ERROR, after,
            "bad syntax: there is text after the section's name; give it a line of its own");
}

static char *next_line(char *out, int size, void *stream) {
    Feed *feed = stream;
    const Buffer *text = feed->source->text;
    if (feed->unanswered)
        source_report(feed->source, SEVERITY_ERROR, feed->origins[0],
                      "bad syntax: expected name = value, a [section] or a ; comment");
    feed->unanswered = false;
    if (feed->line.next >= text->size || size <= FED_BYTES)
        return NULL;
    feed->line = source_line_at(text, feed->line.next);
    tidy_line(feed, out);
    if (out[0] == '[')
        check_section(feed, out);
    else
        feed->unanswered = out[0] && out[0] != ' ';
    return out;
}

void ini_file_read(Source *source, IniHandler *handler, void *context) {
    Feed feed = {.source = source, .handler = handler, .context = context};
    ini_parse_stream(next_line, &feed, take_setting, &feed);
}
