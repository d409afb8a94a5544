#include "arpg/io/settings.h"

#include "arpg/base/text.h"
#include "io/ini_keys.h"

#include <string.h>

typedef struct Edit {
    const char *section, *name, *value;
    const Buffer *old;
    Buffer text;
    size_t copied;      // how much of the old text is in the new
    size_t section_end; // the end of the last line of the section, or 0
} Edit;

static void copy_until(Edit *edit, size_t offset) {
    buffer_add(&edit->text, edit->old->data + edit->copied, offset - edit->copied);
    edit->copied = offset;
}

static void replace_value(void *context, const IniEntry *entry) {
    Edit *edit = context;
    if (!text_same_name(entry->section, edit->section))
        return;
    edit->section_end = entry->line.end;
    if (!text_same_name(entry->name, edit->name))
        return;
    copy_until(edit, entry->value_offset);
    buffer_add_text(&edit->text, edit->value);
    edit->copied += strlen(entry->value);
    if (edit->copied < entry->line.end && !source_blank_size(edit->old->data + edit->copied))
        buffer_add_byte(&edit->text, ' ');
}

static void add_line(Edit *edit) {
    const char *line_end = strstr(edit->old->data, "\r\n") ? "\r\n" : "\n";
    copy_until(edit, edit->section_end ? edit->section_end : edit->old->size);
    if (!edit->section_end)
        buffer_format(&edit->text, "%s[%s]", edit->copied ? line_end : "", edit->section);
    buffer_format(&edit->text, "%s%s = %s%s", line_end, edit->name, edit->value,
                  edit->section_end ? "" : line_end);
}

static void visit_entries(Buffer *text, IniHandler *handler, Edit *edit) {
    buffer_reserve(text, 0);
    Problems ignored = {0};
    ini_file_read(&(Source){.name = "", .text = text, .problems = &ignored}, handler, edit);
    problems_free(&ignored);
}

static void finish(Buffer *text, Edit *edit) {
    copy_until(edit, text->size);
    buffer_free(text);
    *text = edit->text;
}

void ini_edit_set(Buffer *text, const char *section, const char *name, const char *value) {
    Edit edit = {.section = section, .name = name, .value = value, .old = text};
    visit_entries(text, replace_value, &edit);
    if (!edit.copied)
        add_line(&edit);
    finish(text, &edit);
}

void ini_edit_bind(Buffer *text, Action action, const Binding *binding) {
    Buffer value = {0};
    binding_format(binding, &value);
    ini_edit_set(text, KEY_SECTION_NAMES[ACTIONS[action].section], ACTIONS[action].name,
                 value.data);
    buffer_free(&value);
}

static void comment_out_binding(void *context, const IniEntry *entry) {
    Edit *edit = context;
    if (ini_keys_action(entry) == ACTION_NONE)
        return;
    copy_until(edit, entry->name_offset);
    buffer_add_byte(&edit->text, ';');
}

void ini_edit_comment_out_keys(Buffer *text) {
    Edit edit = {.old = text};
    visit_entries(text, comment_out_binding, &edit);
    finish(text, &edit);
}
