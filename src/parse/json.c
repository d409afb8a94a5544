#include "arpg/parse/json.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <string.h>

typedef struct Scan {
    Source *source;
    const char *text;
    size_t at;
    int values, containers;
    char *clean;      // NULL on the first pass, so that refusing a huge file takes no memory
    IntArray offsets; // of the values, in the order they start; second pass only
} Scan;

static bool fail(Scan *scan, size_t offset, const char *cause) {
    source_report(scan->source, SEVERITY_ERROR, offset, "%s", cause);
    return false;
}

static bool expected(Scan *scan, const char *what) {
    const bool ended = scan->at >= scan->source->text->size;
    source_report(scan->source, SEVERITY_ERROR, scan->at, "%sexpected %s",
                  ended ? "the file ends too soon: " : "bad JSON syntax: ", what);
    return false;
}

static bool over_limit(Scan *scan, const char *what, int limit) {
    source_report(scan->source, SEVERITY_ERROR, scan->at, "%s: the limit is %d", what, limit);
    return false;
}

static void blank_out(Scan *scan, size_t end) {
    if (scan->clean)
        memset(scan->clean + scan->at, ' ', end - scan->at);
    scan->at = end;
}

static bool skip_block_comment(Scan *scan) {
    for (size_t end = scan->at + 2; end + 1 < scan->source->text->size; end++)
        if (scan->text[end] == '*' && scan->text[end + 1] == '/') {
            blank_out(scan, end + 2);
            return true;
        }
    return fail(scan, scan->at, "this comment never ends; close it with */");
}

static bool skip_blanks(Scan *scan) {
    for (;;) {
        const char *here = scan->text + scan->at;
        if (*here == ' ' || *here == '\n' || *here == '\r')
            scan->at++;
        else if (source_blank_size(here))
            blank_out(scan, scan->at + source_blank_size(here));
        else if (*here == '#' || (here[0] == '/' && here[1] == '/'))
            blank_out(scan, source_line_at(scan->source->text, scan->at).end);
        else if (here[0] != '/' || here[1] != '*')
            return true;
        else if (!skip_block_comment(scan))
            return false;
    }
}

static bool scan_escape(Scan *scan) {
    const char *escape = scan->text + scan->at;
    if (strncmp(escape, "\\u0000", 6) == 0)
        return fail(scan, scan->at, "text cannot hold \\u0000; take it out");
    if (!escape[1] || !strchr("\"\\/bfnrtu", escape[1]))
        return fail(scan, scan->at, "unknown escape; write a backslash as \\\\");
    scan->at += 2;
    return true;
}

static bool scan_string(Scan *scan) {
    const size_t start = scan->at++;
    bool warned = scan->clean != NULL;
    while (scan->text[scan->at] != '"') {
        const char *here = scan->text + scan->at;
        if (!*here || *here == '\n' || *here == '\r')
            return fail(scan, start,
                        "this text has no closing quote on its line; write a line break as \\n");
        if (scan->at - start > MAX_JSON_STRING_BYTES) {
            scan->at = start;
            return over_limit(scan, "this text is too long, in bytes", MAX_JSON_STRING_BYTES);
        }
        if (*here == '\\') {
            if (!scan_escape(scan))
                return false;
            continue;
        }
        const char *after = here;
        if (utf8_next(&after) == UTF8_INVALID && after == here + 1 && !warned) {
            source_report(scan->source, SEVERITY_WARNING, scan->at,
                          "this text is not UTF-8; save the file as UTF-8");
            warned = true;
        }
        scan->at += (size_t)(after - here);
    }
    scan->at++;
    return true;
}

static size_t digits(const char *text) {
    return strspn(text, "0123456789");
}

static bool scan_word(Scan *scan) {
    static const char *const WORDS[] = {"true", "false", "null"};
    const char *start = scan->text + scan->at;
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strncmp(start, WORDS[i], strlen(WORDS[i])) == 0) {
            scan->at += strlen(WORDS[i]);
            return true;
        }
    const char *end = start + (*start == '-');
    if (text_starts_with(end, "nan") || text_starts_with(end, "inf"))
        return fail(scan, scan->at, "this number is not finite; write one such as 1.5");
    if (!digits(end))
        return expected(scan,
                        "a value: a number such as 0.5, \"text\", true, false, [...] or {...}");
    end += digits(end);
    if (*end == '.')
        end += 1 + digits(end + 1);
    if (*end == 'e' || *end == 'E') {
        const char *exponent = end + 1 + (end[1] == '+' || end[1] == '-');
        end = digits(exponent) ? exponent + digits(exponent) : end;
    }
    scan->at += (size_t)(end - start);
    return true;
}

static bool scan_key(Scan *scan) {
    if (scan->text[scan->at] != '"')
        return expected(scan, "a key in double quotes, or }");
    if (!scan_string(scan) || !skip_blanks(scan))
        return false;
    if (scan->text[scan->at] != ':')
        return expected(scan, "a colon after the key");
    scan->at++;
    return skip_blanks(scan);
}

static bool scan_value(Scan *scan, int depth);

static bool scan_container(Scan *scan, int depth, char closer) {
    if (depth > MAX_JSON_DEPTH)
        return over_limit(scan, "the nesting is too deep", MAX_JSON_DEPTH);
    if (++scan->containers > MAX_JSON_CONTAINERS)
        return over_limit(scan, "too many objects and lists in the file", MAX_JSON_CONTAINERS);
    scan->at++;
    if (!skip_blanks(scan))
        return false;
    for (int items = 1; scan->text[scan->at] != closer; items++) {
        if (items > MAX_JSON_ITEMS)
            return over_limit(scan, "too many objects or values in one list", MAX_JSON_ITEMS);
        if (closer == '}' && items > MAX_JSON_KEYS)
            return over_limit(scan, "too many keys in one object", MAX_JSON_KEYS);
        if ((closer == '}' && !scan_key(scan)) || !scan_value(scan, depth) || !skip_blanks(scan))
            return false;
        if (scan->text[scan->at] == closer)
            break;
        if (scan->text[scan->at] != ',')
            return expected(scan, closer == '}' ? "a comma or } before this"
                                                : "a comma or ] before this");
        const size_t comma = scan->at++;
        if (!skip_blanks(scan))
            return false;
        if (scan->text[scan->at] == closer && scan->clean)
            scan->clean[comma] = ' ';
    }
    scan->at++;
    return true;
}

static bool scan_value(Scan *scan, int depth) {
    if (++scan->values > MAX_JSON_VALUES)
        return over_limit(scan, "too many values in the file", MAX_JSON_VALUES);
    if (scan->clean)
        array_push(&scan->offsets, (int)scan->at);
    switch (scan->text[scan->at]) {
    case '{': return scan_container(scan, depth + 1, '}');
    case '[': return scan_container(scan, depth + 1, ']');
    case '"': return scan_string(scan);
    default: return scan_word(scan);
    }
}

static bool scan_all(Scan *scan) {
    scan->at = 0;
    scan->values = scan->containers = 0;
    if (!skip_blanks(scan) || !scan_value(scan, 0) || !skip_blanks(scan))
        return false;
    return scan->at == scan->source->text->size ||
           fail(scan, scan->at,
                "there is text after the end of the JSON; take it out, or look for a } too many");
}

static void mark_offsets(cJSON *value, const IntArray *offsets, int *next) {
    for (; value && *next < offsets->count; value = value->next) {
        value->valueint = offsets->items[(*next)++];
        mark_offsets(value->child, offsets, next);
    }
}

cJSON *json_parse(Source *source) {
    Scan scan = {.source = source, .text = buffer_text(source->text)};
    if (!scan_all(&scan))
        return NULL;
    const size_t size = source->text->size + 1;
    scan.clean = memcpy(memory_new(size, 1), scan.text, size);
    scan_all(&scan);

    const char *stopped = scan.clean;
    cJSON *root = cJSON_ParseWithLengthOpts(scan.clean, size, &stopped, true);
    int next = 0;
    mark_offsets(root, &scan.offsets, &next);
    if (!root)
        fail(&scan, (size_t)(stopped - scan.clean),
             "bad JSON syntax: a \\u escape is not a whole character, or a number is too long");
    free(scan.clean);
    array_free(&scan.offsets);
    return root;
}
