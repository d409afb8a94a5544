#include "arpg/level/document.h"

#include "arpg/base/memory.h"
#include "arpg/parse/json_tokens.h"
#include "arpg/parse/json_values.h"

#include <assert.h>
#include <string.h>

Source document_source(const Document *document, Problems *problems) {
    return (Source){.name = document->name,
                    .text = &document->text,
                    .problems = problems,
                    .map = document->map};
}

bool document_from_text(Document *document, const char *name, Buffer *text, Problems *problems) {
    *document = (Document){.name = memory_copy_string(name), .text = *text};
    *text = (Buffer){0};
    Source source = document_source(document, problems);
    return json_parse(&document->tree, &source);
}

void document_free(Document *document) {
    free(document->name);
    buffer_free(&document->text);

    json_tree_free(&document->tree);
    *document = (Document){0};
}

// Where one item of a list, or one key and its value, lies in the text.
typedef struct Entry {
    size_t start, end;
    JsonToken before, after; // a comma or a bracket each
} Entry;

static size_t value_end(const Document *document, const cJSON *value) {
    return json_value_end(&document->text, json_offset(&document->tree, value));
}

static Entry find_entry(const Document *document, const cJSON *container, const cJSON *value) {
    const Buffer *text = &document->text;
    Entry entry = {.end = value_end(document, value)};
    entry.before =
        json_token_at(text, value == container->child ? json_offset(&document->tree, container)
                                                      : value_end(document, value->prev));
    entry.start = json_token_at(text, entry.before.end).start;
    entry.after = json_token_at(text, entry.end);
    return entry;
}

// A part of the text that is replaced.
typedef struct Splice {
    size_t start, end;
    const char *text;
} Splice;

static bool apply(Document *document, const Splice *splices, int count, Problems *problems) {
    Buffer text = {0};
    size_t copied = 0;
    for (int i = 0; i < count; i++) {
        assert(copied <= splices[i].start && splices[i].start <= splices[i].end);
        buffer_add(&text, document->text.data + copied, splices[i].start - copied);
        buffer_add_text(&text, splices[i].text);
        copied = splices[i].end;
    }
    buffer_add(&text, document->text.data + copied, document->text.size - copied);

    JsonTree tree = {0};
    Source source = {.name = document->name, .text = &text, .problems = problems};
    const bool good = text.size <= MAX_LEVEL_BYTES
                          ? json_parse(&tree, &source)
                          : problems_fail(problems, document->name,
                                          "the level would be too big: the limit is %d MiB",
                                          MAX_LEVEL_BYTES >> 20);
    buffer_free(good ? &document->text : &text);
    json_tree_free(good ? &document->tree : &tree);
    if (good)
        *document = (Document){document->name, text, tree, NULL};
    return good;
}

bool document_replace(Document *document, const cJSON *old, const cJSON *value,
                      Problems *problems) {
    Buffer text = {0};
    json_print(&text, value, 0);
    const Splice splice = {json_offset(&document->tree, old), value_end(document, old), text.data};
    const bool done = apply(document, &splice, 1, problems);
    buffer_free(&text);
    return done;
}

size_t line_break_before(const Buffer *text, size_t at) {
    size_t start = at;
    while (start && strchr(" \t", text->data[start - 1]))
        start--;
    const size_t indented = start;
    start -= start && text->data[start - 1] == '\n';
    start -= start && text->data[start - 1] == '\r';
    return start < indented ? start : at;
}

// A new entry is laid out as its neighbour is: on a line of its own, or after a space.
static void add_spacing(Buffer *spacing, const Buffer *text, Entry neighbour) {
    const size_t start = line_break_before(text, neighbour.start);
    if (start < neighbour.start)
        buffer_add(spacing, text->data + start, neighbour.start - start);
    else
        buffer_add_byte(spacing, ' ');
}

// After the last entry, and after any comment on its line, which is about that entry.
static bool append(Document *document, Entry last, const char *entry, Problems *problems) {
    const Buffer *text = &document->text;
    const bool has_comma = last.after.first == ',';
    const size_t after = has_comma ? last.after.end : last.end;
    const size_t closer = json_token_at(text, after).start;
    const size_t closers_line = line_break_before(text, closer);
    const bool own_line = line_break_before(text, last.start) < last.start;
    const size_t at = own_line && closers_line < closer ? closers_line : after;
    Buffer added = {0};
    add_spacing(&added, text, last);
    buffer_format(&added, "%s%s", entry, has_comma ? "," : "");
    const Splice splices[] = {{after, after, has_comma ? "" : ","}, {at, at, added.data}};
    const bool done = apply(document, splices, COUNT_OF(splices), problems);
    buffer_free(&added);
    return done;
}

bool document_insert(Document *document, const cJSON *container, const cJSON *next, const char *key,
                     const cJSON *value, Problems *problems) {
    assert(key ? cJSON_IsObject(container) : cJSON_IsArray(container));
    Buffer entry = {0};
    if (key) {
        cJSON *name = cJSON_CreateStringReference(key);
        json_print(&entry, name, 0);
        buffer_add_text(&entry, ": ");
        cJSON_Delete(name);
    }
    json_print(&entry, value, 0);

    bool done = false;
    if (container->child && !next) {
        const cJSON *last = container->child->prev;
        done = append(document, find_entry(document, container, last), entry.data, problems);
    } else {
        size_t at = json_offset(&document->tree, container) + 1;
        if (next) {
            const Entry neighbour = find_entry(document, container, next);
            at = neighbour.start;
            buffer_add_byte(&entry, ',');
            add_spacing(&entry, &document->text, neighbour);
        }
        done = apply(document, &(Splice){at, at, entry.data}, 1, problems);
    }
    buffer_free(&entry);
    return done;
}

bool document_remove(Document *document, const cJSON *container, const cJSON *old,
                     Problems *problems) {
    const Buffer *text = &document->text;
    const Entry entry = find_entry(document, container, old);
    const bool has_comma = entry.after.first == ',';
    const size_t end = has_comma ? entry.after.end : entry.end;
    const size_t spaces = strspn(text->data + end, " \t");
    // Its line goes too, unless something else is on it.
    const bool ends_line = strchr("\r\n", text->data[end + spaces]);
    const size_t start = ends_line ? line_break_before(text, entry.start) : entry.start;
    if (has_comma) {
        const Splice splices[] = {{start, entry.end, ""}, {entry.after.start, end + spaces, ""}};
        return apply(document, splices, COUNT_OF(splices), problems);
    }
    // It was the last, so the comma before it goes.
    const JsonToken before = entry.before;
    const bool only_spaces = before.end + strspn(text->data + before.end, " ") == entry.start;
    const Splice splices[] = {{before.start + (before.first != ','), before.end, ""},
                              {only_spaces ? before.end : start, entry.end, ""}};
    return apply(document, splices, COUNT_OF(splices), problems);
}

void document_add_text_of(const Document *document, const cJSON *value, Buffer *text) {
    const size_t start = json_offset(&document->tree, value);
    buffer_add(text, document->text.data + start, json_value_end(&document->text, start) - start);
}

static const char *print_replacement(const Buffer *old, size_t start,
                                     const Replacement *replacement, Arena *arena) {
    Buffer text = {0};
    if (!replacement->spreads)
        json_print(&text, replacement->value, 0);
    for (const cJSON *item = replacement->value->child; replacement->spreads && item;
         item = item->next) {
        json_print(&text, item, 0);
        if (item->next) {
            buffer_add_byte(&text, ',');
            add_spacing(&text, old, (Entry){.start = start});
        }
    }
    const char *kept = arena_copy_string(arena, buffer_text(&text));
    buffer_free(&text);
    return kept;
}

static int by_start(const void *left, const void *right) {
    const Splice *a = left;
    const Splice *b = right;
    return (a->start > b->start) - (a->start < b->start);
}

bool document_replace_all(Document *document, ReplacementArray *replacements, Problems *problems) {
    ARRAY(Splice) splices = {0};
    Arena arena = {0};
    JsonCursor near = {0};
    ARRAY_EACH (Replacement, replacement, replacements) {
        const size_t start = json_offset_near(&document->tree, replacement->old, &near);
        array_push(&splices,
                   (Splice){start, json_value_end(&document->text, start),
                            print_replacement(&document->text, start, replacement, &arena)});
        cJSON_Delete(replacement->value);
    }
    if (splices.count)
        qsort(splices.items, (size_t)splices.count, sizeof(Splice), by_start);
    const bool done = !splices.count || apply(document, splices.items, splices.count, problems);
    array_free(replacements);
    array_free(&splices);
    arena_free(&arena);
    return done;
}
