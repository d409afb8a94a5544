#include "arpg/parse/json_tokens.h"

#include <string.h>

static bool is_word_byte(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
           (byte >= 'A' && byte <= 'Z') || byte == '.' || byte == '-' || byte == '+';
}

// The bytes in the blank or the comment at `at`; 0 for neither, or for a comment that never ends.
static size_t gap_size(const Buffer *text, size_t at) {
    const char *here = text->data + at;
    if (*here == ' ' || *here == '\n' || *here == '\r')
        return 1;
    if (*here == '#' || (here[0] == '/' && here[1] == '/'))
        return source_line_at(text, at).end - at;
    if (here[0] != '/' || here[1] != '*')
        return *here > ' ' && *here <= '~' ? 0 : source_blank_size(here);
    const char *close = memmem(here + 2, text->size - at - 2, "*/", 2);
    return close ? (size_t)(close + 2 - here) : 0;
}

// Up to its closing quote, or to the end of its line.
static size_t string_size(const char *string) {
    const char *end = string + 1 + strcspn(string + 1, "\"\\\r\n");
    while (*end == '\\' && end[1])
        end += 2 + strcspn(end + 2, "\"\\\r\n");
    return (size_t)(end - string);
}

JsonToken json_token_at(const Buffer *text, size_t at) {
    for (size_t gap = 0; at < text->size && (gap = gap_size(text, at));)
        at += gap;
    if (at >= text->size)
        return (JsonToken){.start = at, .end = at};
    const char *here = text->data + at;
    if (*here == '"') {
        const size_t size = string_size(here);
        return (JsonToken){at, at + size + 1, '"', .unclosed = here[size] != '"'};
    }
    size_t word = 0;
    while (is_word_byte(here[word]))
        word++;
    return (JsonToken){at, at + (word ? word : 1), *here, here[0] == '/' && here[1] == '*'};
}

size_t json_value_end(const Buffer *text, size_t start) {
    int depth = 0;
    do {
        const JsonToken token = json_token_at(text, start);
        depth += json_token_opens(token) - json_token_closes(token);
        start = token.end;
    } while (depth);
    return start;
}
