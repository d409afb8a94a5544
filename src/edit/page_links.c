#include "edit/key_path.h"

#include "arpg/base/text.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"

#include <string.h>

static bool names(const cJSON *value, const char *id) {
    return cJSON_IsString(value) && text_same_name(value->valuestring, id);
}

static void need_page(Editor *editor, Document *document, const cJSON *pages, const char *id) {
    for (const cJSON *page = pages->child; page; page = page->next)
        if (names(json_get(page, "id"), id))
            return;
    cJSON *page = json_with(cJSON_CreateObject(), "id", cJSON_CreateString(id));
    json_with(page, "text", cJSON_CreateString(""));
    document_insert(document, pages, NULL, NULL, page, &editor->draft.problems);
    cJSON_Delete(page);
    editor_say(editor, "The dialog has a new page, \"%s\", with no text yet.", id);
}

static void redirect(ReplacementArray *all, const cJSON *holder, const char *old, const char *id) {
    if (names(json_get(holder, "goto"), old))
        array_push(all, (Replacement){json_get(holder, "goto"), .value = cJSON_CreateString(id)});
}

static void rename_page(Editor *editor, Document *document, const cJSON *pages, const char *old,
                        const char *id) {
    ReplacementArray all = {0};
    for (const cJSON *page = pages->child; page; page = page->next) {
        const cJSON *options = json_get(page, "options");
        redirect(&all, page, old, id);
        for (const cJSON *option = options ? options->child : NULL; option; option = option->next)
            redirect(&all, option, old, id);
    }
    document_replace_all(document, &all, &editor->draft.problems);
}

void page_links_prepare(Editor *editor, const KeyPath *path, const char *text) {
    int depth = path->depth - 1;
    while (depth > 0 && path->steps[depth].field.item != &PAGE_FIELD)
        depth--;
    const char *key = panel_field(path)->key;
    if (depth <= 0 || !key)
        return;
    Trail trail;
    trail_follow(&trail, &editor->draft, path);
    Document *document = trail_document(&trail, &editor->draft, path);
    if (strcmp(key, "goto") == 0)
        need_page(editor, document, trail.values[depth], text);
    else if (strcmp(key, "id") == 0 && cJSON_IsString(trail.value))
        rename_page(editor, document, trail.values[depth], trail.value->valuestring, text);
    trail_store(&trail, &editor->draft, path);
}
