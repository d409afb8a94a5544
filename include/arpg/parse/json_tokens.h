// Cuts JSON text into tokens, passing over comments. It knows no grammar: that is cJSON's job. The
// tokens say where things are in the text, which cJSON does not.
#pragma once

#include "arpg/parse/source.h"

// A string, a word (a number, true and so on), or any other single byte.
typedef struct JsonToken {
    size_t start, end;
    char first; // its first byte; 0 at the end of the text, where it is empty
    // A string that its line does not close, or a comment that the text does not.
    bool unclosed;
} JsonToken;

// The first token from `at` on.
JsonToken json_token_at(const Buffer *text, size_t at);

// The end of the value that starts there, in text that parses.
size_t json_value_end(const Buffer *text, size_t start);

static inline bool json_token_opens(JsonToken token) {
    return token.first == '{' || token.first == '[';
}
static inline bool json_token_closes(JsonToken token) {
    return token.first == '}' || token.first == ']';
}
