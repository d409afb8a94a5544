// A level that is being edited, with all that can be undone.
//
// Its text is kept in snippets: each object of the `objects` list, and the head, which is all the
// rest. So an edit costs by the snippet that it changes, however many walls there are, and what is
// not edited is written back byte for byte.
#pragma once

#include "arpg/level/document.h"
#include "arpg/level/shape.h"

enum { DRAFT_HEAD = -1 }; // in place of an object's index

typedef struct Span {
    const char *data;
    size_t size;
} Span;

// An object's text, and what is known of it without parsing that.
typedef struct Snippet {
    Span text;                // empty once it is deleted
    const Category *category; // NULL if it is none of ours
    const char *name;
    Aabb bounds;
} Snippet;

// A place in the list. It stays when its object is deleted, so an index is good for ever.
typedef struct Slot {
    Span lead, trail; // blanks and comments, between the object and the commas round it
    Snippet snippet;
} Slot;

typedef struct SnippetChange {
    int index;
    Snippet other; // what it was, or once undone, what it will be again
} SnippetChange;

// What one undo takes back.
typedef struct Step {
    ARRAY(SnippetChange) changes;
    size_t head_offset;
    Span head_before, head_after;
    int revision;
    bool joined; // to the step before it
    Vec at;      // where it was made
} Step;

typedef struct Draft {
    Document head;    // with an empty list of objects. Edit it in place.
    Buffer head_text; // as of the last step
    ARRAY(Slot) slots;
    Span spacing, closing; // before a new object, and before the bracket
    int tail;              // the slot for what follows the last of the file's own objects
    bool ends_in_comma;
    bool is_part; // of a world

    ARRAY(Step) steps;
    int steps_done;
    int revisions;
    Step open_step;
    Problems problems; // of the open step

    Buffer source; // these two hold what the spans point to
    Arena arena;
} Draft;

// Takes over the text. False after reporting the errors of a level that has any. Free it either
// way.
bool draft_open(Draft *draft, const char *name, Buffer *text, bool is_part, Problems *problems);
void draft_free(Draft *draft);
void draft_write(const Draft *draft, Buffer *text);
// A level with only those objects, and without the comments between them.
void draft_write_some(const Draft *draft, const IntArray *indexes, Buffer *text);

static inline const Snippet *draft_snippet(const Draft *draft, int index) {
    return &draft->slots.items[index].snippet;
}

// The value of a key at the top of the level, or NULL.
const cJSON *draft_top(const Draft *draft, const char *key);
int draft_format(const Draft *draft);
// Of an object or a prototype. NULL if it is none of ours.
const Category *draft_category_of(const Draft *draft, const cJSON *object);

// Free the document.
void draft_parse_object(const Draft *draft, int index, Document *object);
// With NULL it deletes the object.
void draft_set_object(Draft *draft, int index, const Document *object);
int draft_add_object(Draft *draft, const Document *object);
// Gives an object of the document that key, or a list that item, and frees the value.
void draft_put(Draft *draft, Document *document, const cJSON *container, const char *key,
               cJSON *value);
// That key at the top of the level. If it is missing it gets `empty`, which is freed either way.
const cJSON *draft_need_top(Draft *draft, const char *key, cJSON *empty);

// These end the open step. One that has changed nothing is dropped.
void draft_commit(Draft *draft, Vec at, bool joined);
void draft_abort(Draft *draft);
// These give the last step that they took, or NULL if there is none to take.
const Step *draft_undo(Draft *draft);
const Step *draft_redo(Draft *draft);
// It is the same for the same point in the history, and 0 at the start.
int draft_revision(const Draft *draft);
