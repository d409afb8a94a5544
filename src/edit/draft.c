// Cutting a level's text into snippets, changing them, and putting them together again.
#include "arpg/edit/draft.h"

#include "arpg/base/text.h"
#include "arpg/level/compile.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_tokens.h"

#include <string.h>

static const Vec ACTOR_HALF = {0.5, 0.5};

const cJSON *draft_top(const Draft *draft, const char *key) {
    return json_get(draft->head.tree.root, key);
}

int draft_format(const Draft *draft) {
    return draft_top(draft, "arpg") ? draft_top(draft, "arpg")->valueint : 0;
}

static const Category *category_of(const cJSON *object, const cJSON *names) {
    const cJSON *value = json_get(object, "category");
    const char *name = cJSON_GetStringValue(
        value && cJSON_IsNumber(value) ? cJSON_GetArrayItem(names, value->valueint) : value);
    return name ? category_named(name) : NULL;
}

const Category *draft_category_of(const Draft *draft, const cJSON *object) {
    return category_of(object, draft_top(draft, "categories"));
}

static Snippet describe(Draft *draft, Span text, const cJSON *object, const Category *category) {
    const char *name = cJSON_GetStringValue(json_get(object, "name"));
    Shape shape = shape_read(object, category);
    const bool is_actor = category && !category_has_size(category) && shape.kind != SHAPE_POLYLINE;
    const Snippet snippet = {
        text, category, name && *name ? arena_copy_string(&draft->arena, name) : "",
        is_actor ? aabb_around(shape.center, ACTOR_HALF) : shape_bounds(&shape)};
    shape_free(&shape);
    return snippet;
}

static Span span_of(const Buffer *text, size_t start, size_t end) {
    return (Span){text->data + start, end - start};
}

// Returns where the list's closing bracket is.
static size_t cut_list(Draft *draft, const cJSON *root, size_t at) {
    const Buffer *text = &draft->source;
    const cJSON *names = json_get(root, "categories");
    for (const cJSON *object = json_get(root, "objects")->child; object; object = object->next) {
        const size_t start = json_token_at(text, at).start;
        const size_t end = json_value_end(text, start);
        const JsonToken after = json_token_at(text, end);
        draft->ends_in_comma = after.first == ',';
        array_push(
            &draft->slots,
            (Slot){span_of(text, at, start),
                   span_of(text, end, draft->ends_in_comma ? after.start : end),
                   describe(draft, span_of(text, start, end), object, category_of(object, names))});
        draft->spacing = line_break_before(text, start) < start
                             ? span_of(text, line_break_before(text, start), start)
                             : (Span){" ", 1};
        at = draft->ends_in_comma ? after.end : end;
    }
    // Comments after the last object stay with it, in a slot of their own.
    const size_t bracket = json_token_at(text, at).start;
    const size_t last_line = line_break_before(text, bracket);
    draft->tail = draft->slots.count;
    array_push(&draft->slots, (Slot){.lead = span_of(text, at, last_line), .snippet.name = ""});
    draft->closing = span_of(text, last_line, bracket);
    if (draft->closing.size && draft->spacing.size == 1)
        draft->spacing = draft->closing; // a line comment may come before it
    return bracket;
}

// A comment may hold one, but the snippets are edited as strings.
static void refuse_nul(const char *name, const Buffer *text, Problems *problems) {
    const size_t length = strlen(buffer_text(text));
    if (length < text->size && !problems->errors)
        source_report(&(Source){.name = name, .text = text, .problems = problems}, SEVERITY_ERROR,
                      length, "a file with a NUL byte cannot be edited; remove it");
}

bool draft_open(Draft *draft, const char *name, Buffer *text, bool is_part, Problems *problems) {
    *draft = (Draft){.is_part = is_part, .spacing = {"\n    ", strlen("\n    ")}};
    Document whole;
    Level level = {0};
    Problems found = {0};
    if (document_from_text(&whole, name, text, &found))
        level_compile(&level, &whole, (Start){.optional = true, .is_part = is_part}, &found);
    level_free(&level);
    refuse_nul(name, &whole.text, &found);
    draft->source = whole.text;
    whole.text = (Buffer){0};
    const bool good = !found.errors;
    const cJSON *list = good ? json_get(whole.tree.root, "objects") : NULL;
    const size_t start = list ? json_offset(&whole.tree, list) + 1 : 0;
    const size_t end = list ? cut_list(draft, whole.tree.root, start) : 0;
    document_free(&whole);
    if (good) {
        Buffer head = {0};
        buffer_add(&head, draft->source.data, start);
        buffer_add(&head, draft->source.data + end, draft->source.size - end);
        buffer_add(&draft->head_text, head.data, head.size);
        document_from_text(&draft->head, name, &head, &found);
    } else {
        problems_move(problems, &found);
    }
    problems_free(&found);
    return good;
}

void draft_free(Draft *draft) {
    ARRAY_EACH (Step, step, &draft->steps)
        array_free(&step->changes);
    array_free(&draft->steps);
    array_free(&draft->open_step.changes);
    array_free(&draft->slots);
    document_free(&draft->head);
    problems_free(&draft->problems);
    buffer_free(&draft->head_text);
    buffer_free(&draft->source);
    arena_free(&draft->arena);
}

static void add_span(Buffer *text, Span span) {
    buffer_add(text, span.size ? span.data : "", span.size);
}

static bool starts_line(Span span) {
    return span.size && strchr("\r\n", span.data[0]);
}

// A deleted object takes its line with it, but no comment. A line comment needs its line break, so
// that is owed until it is known whether what follows starts with one.
static void add_gap(Buffer *text, Span gap, Span *owed) {
    if (!starts_line(gap))
        add_span(text, *owed);
    add_span(text, gap);
    *owed = (Span){0};
}

static void add_comments(Buffer *text, Span gap, Span *owed) {
    size_t size = gap.size;
    while (size && strchr(" \t\r\n", gap.data[size - 1]))
        size--;
    if (!size)
        return;
    add_gap(text, (Span){gap.data, size}, owed);
    *owed = (Span){gap.data + size, gap.size - size};
}

static void write_list(const Draft *draft, Buffer *text) {
    int last = draft->slots.count - 1;
    while (last >= 0 && !draft_snippet(draft, last)->text.size)
        last--;
    Span owed = {0};
    for (int index = 0; index < draft->slots.count; index++) {
        const Slot *slot = &draft->slots.items[index];
        if (slot->snippet.text.size) {
            add_gap(text, slot->lead, &owed);
            add_span(text, slot->snippet.text);
            add_span(text, slot->trail);
            buffer_add_text(text, index < last || draft->ends_in_comma ? "," : "");
        } else if (index == draft->tail && index > last) {
            add_gap(text, slot->lead, slot->lead.size ? &owed : &(Span){0});
        } else {
            add_comments(text, slot->lead, &owed);
            add_comments(text, slot->trail, &owed);
        }
    }
    add_gap(text, draft->closing, &owed);
}

// Where the objects go in the head.
static size_t list_start(const Draft *draft) {
    const cJSON *list = draft_top(draft, "objects");
    return list ? json_offset(&draft->head.tree, list) + 1 : 0;
}

void draft_write(const Draft *draft, Buffer *text) {
    const Buffer *head = &draft->head.text;
    const size_t start = list_start(draft);
    buffer_reserve(text, draft->source.size);
    buffer_add(text, head->data, start);
    if (start)
        write_list(draft, text);
    buffer_add(text, head->data + start, head->size - start);
}

void draft_write_some(const Draft *draft, const IntArray *indexes, Buffer *text) {
    const Buffer *head = &draft->head.text;
    const size_t start = list_start(draft);
    buffer_add(text, head->data, start);
    ARRAY_EACH (const int, index, indexes) {
        add_span(text, draft_snippet(draft, *index)->text);
        buffer_add_byte(text, ',');
    }
    buffer_add(text, head->data + start, head->size - start);
}

void draft_parse_object(const Draft *draft, int index, Document *object) {
    Buffer text = {0};
    Problems ignored = {0}; // it has been parsed before
    add_span(&text, draft_snippet(draft, index)->text);
    document_from_text(object, "object", &text, &ignored);
    problems_free(&ignored);
}

void draft_set_object(Draft *draft, int index, const Document *object) {
    Snippet *snippet = &draft->slots.items[index].snippet;
    if (object && object->text.size == snippet->text.size &&
        memcmp(object->text.data, snippet->text.data, snippet->text.size) == 0)
        return;
    array_push(&draft->open_step.changes, (SnippetChange){index, *snippet});
    *snippet = (Snippet){.name = ""};
    if (object)
        *snippet = describe(
            draft, (Span){arena_copy_string(&draft->arena, object->text.data), object->text.size},
            object->tree.root, draft_category_of(draft, object->tree.root));
}

int draft_add_object(Draft *draft, const Document *object) {
    draft_need_top(draft, "objects", cJSON_CreateArray());
    array_push(&draft->slots, (Slot){.lead = draft->spacing, .snippet.name = ""});
    draft_set_object(draft, draft->slots.count - 1, object);
    return draft->slots.count - 1;
}

void draft_put(Draft *draft, Document *document, const cJSON *container, const char *key,
               cJSON *value) {
    const cJSON *old = key ? cJSON_GetObjectItem(container, key) : NULL;
    if (old)
        document_replace(document, old, value, &draft->problems);
    else if (container)
        document_insert(document, container, NULL, key, value, &draft->problems);
    cJSON_Delete(value);
}

const cJSON *draft_need_top(Draft *draft, const char *key, cJSON *empty) {
    if (draft_top(draft, key))
        cJSON_Delete(empty);
    else
        draft_put(draft, &draft->head, draft->head.tree.root, key, empty);
    return draft_top(draft, key);
}
