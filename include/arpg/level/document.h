// A level as its file has it: text that parses as JSON, which can be edited and written back.
// It need not be a good level; compile.h finds that out.
//
// An edit changes only its own part of the text, so comments, order, spacing and unknown keys stay.
#pragma once

#include "arpg/parse/json.h"

enum { MAX_LEVEL_BYTES = 64 << 20 };

typedef struct Document {
    char *name;
    Buffer text; // UTF-8
    JsonTree tree;
    const SourceMap *map; // borrowed; may be NULL
} Document;

// Takes over text that has been decoded. False after reporting why; free the document either way.
bool document_from_text(Document *document, const char *name, Buffer *text, Problems *problems);
void document_free(Document *document);

// For reporting problems at places in it.
Source document_source(const Document *document, Problems *problems);

// Each edit parses the text again, which ends all pointers into `tree`. One that would pass a
// limit is reported and changes nothing. `value` is copied.

bool document_replace(Document *document, const cJSON *old, const cJSON *value, Problems *problems);
// Before `next`, or with NULL at the end. An object needs a key, and a list takes NULL.
bool document_insert(Document *document, const cJSON *container, const cJSON *next, const char *key,
                     const cJSON *value, Problems *problems);
bool document_remove(Document *document, const cJSON *container, const cJSON *old,
                     Problems *problems);

typedef struct Replacement {
    const cJSON *old;
    cJSON *value;
    bool spreads; // `value` is a list, whose items all take the place of that one item
} Replacement;
typedef ARRAY(Replacement) ReplacementArray;

// Many at the cost of one. None may lie inside another. It frees them, with their values.
bool document_replace_all(Document *document, ReplacementArray *replacements, Problems *problems);
// Adds the value as it is written, with any comments inside it.
void document_add_text_of(const Document *document, const cJSON *value, Buffer *text);
// The line break and indentation before what starts its line at `at`; otherwise `at` itself.
size_t line_break_before(const Buffer *text, size_t at);
