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
    Buffer original; // the file's bytes, where it was opened from them
    bool edited;
} Document;

// These two return false after reporting why. Free the document either way.
bool document_from_bytes(Document *document, const char *name, const Buffer *bytes,
                         Problems *problems);
// Takes over text that has been decoded already.
bool document_from_text(Document *document, const char *name, Buffer *text, Problems *problems);
void document_free(Document *document);

// Adds the file's bytes: just as they came if nothing was edited, and otherwise as UTF-8.
void document_write(const Document *document, Buffer *bytes);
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
