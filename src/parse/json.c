#include "arpg/parse/json.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"
#include "arpg/parse/json_tokens.h"
#include "parse/json_deferred.h"

#include <string.h>

// A walk through the tokens that keeps track of the brackets round them.
typedef struct Walk {
    const Buffer *text;
    JsonToken token, previous;
    bool at_key, after_key;
    int depth;
    char brackets[MAX_JSON_DEPTH + 2]; // by depth; the first is 0
} Walk;

static bool starts_item(const Walk *walk) {
    return (json_token_opens(walk->previous) || walk->previous.first == ',') &&
           !json_token_closes(walk->token);
}

static bool at_value(const Walk *walk) {
    const JsonToken token = walk->token;
    return !walk->at_key && !json_token_closes(token) && token.first != ',' && token.first != ':';
}

// Returns false at the end of the text.
static inline bool advance(Walk *walk) {
    if (json_token_opens(walk->token))
        walk->brackets[++walk->depth] = walk->token.first;
    else if (json_token_closes(walk->token) && walk->depth)
        walk->depth--;
    walk->previous = walk->token;
    walk->token = json_token_at(walk->text, walk->token.end);
    walk->after_key = walk->at_key;
    walk->at_key = walk->brackets[walk->depth] == '{' && starts_item(walk);
    return walk->token.end > walk->token.start;
}

static bool fail(Source *source, size_t offset, const char *cause) {
    source_report(source, SEVERITY_ERROR, offset, "%s", cause);
    return false;
}

static bool within(Source *source, JsonToken token, size_t count, int limit, const char *what) {
    if (count > (size_t)limit)
        source_report(source, SEVERITY_ERROR, token.start, "%s: the limit is %d", what, limit);
    return count <= (size_t)limit;
}

// cJSON would cut the string short at a zero, and pass on bytes that are not UTF-8.
static bool check_string(Source *source, JsonToken token) {
    const char *text = source->text->data;
    bool warned = false;
    for (const char *at = text + token.start; at < text + token.end;) {
        const size_t offset = (size_t)(at - text);
        if (*at == '\\' && strncmp(at, "\\u0000", 6) == 0)
            return fail(source, offset, "text cannot hold \\u0000; take it out");
        at += *at == '\\';
        if ((unsigned char)*at < 0x80) {
            at++;
        } else if (utf8_next(&at) == UTF8_INVALID && at == text + offset + 1 && !warned) {
            source_report(source, SEVERITY_WARNING, offset,
                          "this text is not UTF-8; save the file as UTF-8");
            warned = true;
        }
    }
    return true;
}

static bool check_token(Source *source, JsonToken token) {
    if (token.unclosed)
        return fail(source, token.start,
                    token.first == '"'
                        ? "this text has no closing quote on its line; write a line break as \\n"
                        : "this comment never ends; close it with */");
    return token.first != '"' ||
           (within(source, token, token.end - token.start - 2, MAX_JSON_STRING_BYTES,
                   "this text is too long, in bytes") &&
            check_string(source, token));
}

// It takes no memory, so a huge file is refused at little cost.
static bool check_limits(Source *source, int max_items) {
    size_t values = 0;
    size_t containers = 0;
    size_t items[MAX_JSON_DEPTH + 2] = {0};
    for (Walk walk = {.text = source->text}; advance(&walk);) {
        const JsonToken token = walk.token;
        const int depth = walk.depth;
        values += at_value(&walk);
        containers += json_token_opens(token);
        items[depth] += starts_item(&walk);
        items[depth + 1] = 0;
        if (!within(source, token, (size_t)depth + json_token_opens(token), MAX_JSON_DEPTH,
                    "the nesting is too deep") ||
            !within(source, token, items[depth], max_items,
                    "too many objects or values in one list") ||
            !within(source, token, walk.at_key ? items[depth] : 0, MAX_JSON_KEYS,
                    "too many keys in one object") ||
            !within(source, token, values, MAX_JSON_VALUES, "too many values in the file") ||
            !within(source, token, containers, MAX_JSON_CONTAINERS,
                    "too many objects and lists in the file") ||
            !check_token(source, token))
            return false;
    }
    return true;
}

// The text with spaces for its comments and last commas, so that all else keeps its place.
// `offsets` gets where each value starts.
static char *strict_copy(const Buffer *text, IntArray *offsets) {
    char *copy = memset(memory_new(text->size + 1, 1), ' ', text->size);
    bool comma_follows_item = false;
    for (Walk walk = {.text = text}; advance(&walk);) {
        const JsonToken token = walk.token;
        memcpy(copy + token.start, text->data + token.start, token.end - token.start);
        if ((unsigned char)token.first < ' ')
            copy[token.start] = '?'; // cJSON would take it for a blank
        if (comma_follows_item && json_token_closes(token))
            copy[walk.previous.start] = ' ';
        comma_follows_item = token.first == ',' && !starts_item(&walk);
        if (at_value(&walk))
            array_push(offsets, (int)token.start);
    }
    return copy;
}

// NULL after the last value.
static const char *what_was_expected(const Walk *walk, size_t stopped) {
    const char bracket = walk->brackets[walk->depth];
    if (walk->at_key)
        return "a key in double quotes, or }";
    if (walk->after_key)
        return "a colon after the key";
    if (strchr("[,:", walk->previous.first) || stopped > walk->token.start)
        return "a value: a number such as 0.5, \"text\", true, false, [...] or {...}";
    if (!bracket)
        return NULL;
    return bracket == '{' ? "a comma or } before this" : "a comma or ] before this";
}

// cJSON says only at which byte it stopped, and for a key without quotes it says one too late.
static void explain_error(Source *source, size_t stopped) {
    Walk walk = {.text = source->text};
    while (advance(&walk) && walk.token.end <= stopped && (!walk.at_key || walk.token.first == '"'))
        continue;
    const char *text = buffer_text(source->text);
    const char *unsigned_word = text + walk.token.start + (walk.token.first == '-');
    const char *expected = what_was_expected(&walk, stopped);
    if (text[stopped] == '\\' && walk.token.first == '"')
        fail(source, stopped,
             text[stopped + 1] == 'u' ? "bad JSON syntax: a \\u escape is not a whole character"
                                      : "unknown escape; write a backslash as \\\\");
    else if (!expected)
        fail(source, walk.token.start,
             "there is text after the end of the JSON; take it out, or look for a } too many");
    else if (!walk.at_key &&
             (text_starts_with(unsigned_word, "nan") || text_starts_with(unsigned_word, "inf")))
        fail(source, walk.token.start, "this number is not finite; write one such as 1.5");
    else
        source_report(source, SEVERITY_ERROR, walk.token.start, "%s: expected %s",
                      walk.token.start < source->text->size ? "bad JSON syntax"
                                                            : "the file ends too soon",
                      expected);
}

static bool parse_whole(JsonTree *tree, Source *source, char *copy) {
    const char *stopped = copy;
    tree->root = cJSON_ParseWithLengthOpts(copy, source->text->size + 1, &stopped, true);
    if (!tree->root)
        explain_error(source, (size_t)(stopped - copy));
    free(copy);
    return tree->root != NULL;
}

bool json_parse(JsonTree *tree, Source *source) {
    return json_parse_long(tree, source, MAX_JSON_ITEMS);
}

bool json_parse_long(JsonTree *tree, Source *source, int max_items) {
    *tree = (JsonTree){0};
    return check_limits(source, max_items) &&
           parse_whole(tree, source, strict_copy(source->text, &tree->offsets));
}

// Just after the bracket of the outermost object's list with that key; 0 if it has none.
static size_t find_list(const Buffer *text, const char *key) {
    const size_t size = strlen(key);
    bool is_named = false;
    for (Walk walk = {.text = text}; advance(&walk);) {
        const JsonToken token = walk.token;
        if (walk.depth == 1 && walk.at_key)
            is_named = token.end - token.start == size + 2 &&
                       memcmp(text->data + token.start + 1, key, size) == 0;
        else if (walk.depth == 1 && is_named && token.first == '[')
            return token.end;
    }
    return 0;
}

bool json_parse_but_list(JsonTree *tree, Source *source, const char *key) {
    *tree = (JsonTree){0};
    if (!check_limits(source, MAX_JSON_ITEMS))
        return false;
    char *copy = strict_copy(source->text, &tree->offsets);
    // A text that is not sound is parsed whole, which finds its first fault.
    return json_defer_list(tree, copy, source->text->size, find_list(source->text, key)) ||
           parse_whole(tree, source, copy);
}

void json_tree_free(JsonTree *tree) {
    cJSON_Delete(tree->root);
    array_free(&tree->offsets);
    free(tree->deferred.text);
    array_free(&tree->deferred.offsets);
    *tree = (JsonTree){0};
}

static void *allocate(size_t size) {
    return memory_or_abort(malloc(size ? size : 1));
}

void json_abort_without_memory(void) {
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free});
}
