// Undo and redo. A step keeps only the objects, and the stretch of the head, that it changed.
#include "arpg/edit/draft.h"

#include <string.h>

static Span keep(Draft *draft, const char *data, size_t size) {
    return (Span){memcpy(arena_new(&draft->arena, size + 1, 1), data, size), size};
}

static void note_head_change(Draft *draft, Step *step) {
    const Buffer *before = &draft->head_text;
    const Buffer *after = &draft->head.text;
    const size_t shorter = before->size < after->size ? before->size : after->size;
    size_t same_start = 0;
    size_t same_end = 0;
    while (same_start < shorter && before->data[same_start] == after->data[same_start])
        same_start++;
    while (same_start + same_end < shorter &&
           before->data[before->size - 1 - same_end] == after->data[after->size - 1 - same_end])
        same_end++;
    step->head_offset = same_start;
    step->head_before =
        keep(draft, before->data + same_start, before->size - same_start - same_end);
    step->head_after = keep(draft, after->data + same_start, after->size - same_start - same_end);
}

static void splice_head_text(Draft *draft, size_t offset, Span old, Span new) {
    Buffer text = {0};
    buffer_add(&text, draft->head_text.data, offset);
    buffer_add(&text, new.data, new.size);
    buffer_add(&text, draft->head_text.data + offset + old.size,
               draft->head_text.size - offset - old.size);
    buffer_free(&draft->head_text);
    draft->head_text = text;
}

static void restore_head(Draft *draft) {
    if (strcmp(draft->head.text.data, draft->head_text.data) == 0)
        return;
    Document old = draft->head;
    Buffer text = {0};
    Problems ignored = {0}; // it has been parsed before
    buffer_add(&text, draft->head_text.data, draft->head_text.size);
    document_from_text(&draft->head, old.name, &text, &ignored);
    problems_free(&ignored);
    document_free(&old);
}

static void swap_snippets(Draft *draft, Step *step, bool backwards) {
    for (int i = 0; i < step->changes.count; i++) {
        SnippetChange *change = &step->changes.items[backwards ? step->changes.count - 1 - i : i];
        const Snippet snippet = draft->slots.items[change->index].snippet;
        draft->slots.items[change->index].snippet = change->other;
        change->other = snippet;
    }
}

void draft_commit(Draft *draft, Vec at, bool joined) {
    Step step = draft->open_step;
    draft->open_step = (Step){0};
    problems_free(&draft->problems);
    note_head_change(draft, &step);
    if (!step.changes.count && !step.head_before.size && !step.head_after.size)
        return;
    splice_head_text(draft, step.head_offset, step.head_before, step.head_after);
    for (; draft->steps.count > draft->steps_done; draft->steps.count--)
        array_free(&array_last(&draft->steps)->changes);
    step.revision = ++draft->revisions;
    step.joined = joined && draft->steps_done;
    step.at = at;
    array_push(&draft->steps, step);
    draft->steps_done++;
}

void draft_abort(Draft *draft) {
    swap_snippets(draft, &draft->open_step, true);
    array_free(&draft->open_step.changes);
    problems_free(&draft->problems);
    restore_head(draft);
}

const Step *draft_undo(Draft *draft) {
    Step *step = NULL;
    while (draft->steps_done && (!step || step->joined)) {
        step = &draft->steps.items[--draft->steps_done];
        swap_snippets(draft, step, true);
        splice_head_text(draft, step->head_offset, step->head_after, step->head_before);
    }
    restore_head(draft);
    return step;
}

const Step *draft_redo(Draft *draft) {
    Step *step = NULL;
    while (draft->steps_done < draft->steps.count &&
           (!step || draft->steps.items[draft->steps_done].joined)) {
        step = &draft->steps.items[draft->steps_done++];
        swap_snippets(draft, step, false);
        splice_head_text(draft, step->head_offset, step->head_before, step->head_after);
    }
    restore_head(draft);
    return step;
}

int draft_revision(const Draft *draft) {
    return draft->steps_done ? draft->steps.items[draft->steps_done - 1].revision : 0;
}
