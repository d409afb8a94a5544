// The panel, the reader and the schema all go by one table.
#include "arpg/level/format.h"
#include "edit/editing.h"

SUITE_WITH(panel, .fini = edit_close);

Test(panel, the_schema_in_levels_is_what_the_table_gives) {
    Buffer schema = {0};
    schema_write(&schema);
    cr_assert(strcmp(schema.data, scratch_read(SOURCE_DIR "/levels/level.schema.json")->data) == 0,
              "run: arpg schema >levels/level.schema.json");
    buffer_free(&schema);
}

static PanelRow row_called(const KeyPath *path, const char *label) {
    PanelRowArray rows = {0};
    PanelRow found = {0};
    panel_list_rows(&editor, path, &rows);
    ARRAY_EACH (const PanelRow, row, &rows)
        found = strcmp(row->label, label) == 0 ? *row : found;
    array_free(&rows);
    cr_assert(*found.label, "no row %s", label);
    return found;
}

static KeyPath into(KeyPath path, const char *label) {
    const PanelRow row = row_called(&path, label);
    return panel_path_of_row(&path, &row);
}

static const char *sample_of(const Field *field) {
    static const char *const SAMPLES[FIELD_MAP + 1] = {
        [FIELD_BOOL] = "true",         [FIELD_TEXT] = "#",
        [FIELD_GLYPH] = "é",           [FIELD_COLOR] = "red",
        [FIELD_CONDITION] = "!a, b*2", [FIELD_FLAGS] = "a, b*2",
        [FIELD_POINT] = "3, 4.5",      [FIELD_TARGET] = "3, 4.5"};
    const char *names[MAX_CHOICES + 1];
    field_list_choices(field, names);
    return names[0] ? names[1]
                    : (SAMPLES[field->type]
                           ? SAMPLES[field->type]
                           : scratch_format("%.17g",
                                            field->low ? field->low : real_min(1, field->high)));
}

// A number just past the table's limit must be refused by the reader too, not only by the panel.
static void try_past_limit(KeyPath path) {
    const double past = panel_field(&path)->high + 1;
    path.steps[path.depth].field.high = past;
    cr_assert_not(panel_set(&editor, &path, scratch_format("%.17g", past)), "%s",
                  panel_field(&path)->key);
    assert_contains(edit_said(), "Not done");
}

static int tried;

static void try_value(const KeyPath *path) {
    const Field *field = panel_field(path);
    const int revision = draft_revision(&editor.draft);
    // These name something that must exist, or change the rules for the rest.
    if (strstr("goto category arpg level", field->key) && strlen(field->key) > 3)
        return;
    if (field->type == FIELD_SURFACE || strstr(field->about, "of the palette"))
        return;
    const bool is_place = field->low < -1000;
    cr_assert(panel_set(&editor, path, is_place ? "3" : sample_of(field)), "%s: %s", field->key,
              edit_said());
    if (field->type == FIELD_INT || field->type == FIELD_REAL)
        try_past_limit(*path);
    Problems problems = {0};
    Preview preview = preview_make(&editor.draft, editor.view, &problems);
    assert_lacks(test_problems_text(&problems), "unknown key");
    preview_free(&preview);
    cr_assert(*field->about);
    if (draft_revision(&editor.draft) != revision)
        editor_undo(&editor);
    tried++;
}

static void try_all(const KeyPath *path) {
    if (!field_holds_values(panel_field(path))) {
        try_value(path);
    } else if (panel_field(path)->item) {
        KeyPath item = *path;
        cr_assert(panel_add_item(&editor, &item, panel_field(path)->type == FIELD_MAP ? "z" : NULL),
                  "%s", edit_said());
        try_all(&item);
        editor_undo(&editor);
    } else {
        PanelRowArray rows = {0};
        panel_list_rows(&editor, path, &rows);
        ARRAY_EACH (const PanelRow, row, &rows)
            if (row->kind <= ROW_HOLDER) {
                const KeyPath inner = panel_path_of_row(path, row);
                try_all(&inner);
            }
        array_free(&rows);
    }
}

Test(panel, the_reader_takes_every_key_that_the_panel_offers_and_keeps_the_same_limits) {
    for (const Category *category = CATEGORIES; category->name; category++) {
        edit_open(scratch_format(
            "{\"arpg\": %d, \"objects\": [{\"category\": \"%s\", \"at\": [2, 2]%s}]}",
            int_max(2, category->format), category->name,
            strcmp(category->name, "Soldier") ? "" : ", \"health\": 9"));
        edit_select_at(2, 2);
        const KeyPath object = panel_path_of_selection(&editor);
        try_all(&object);
    }
    edit_open("{\"arpg\": 2, \"legend\": {\"#\": \"sand\"}, \"objects\": []}");
    const KeyPath level = panel_path_of_level();
    try_all(&level);
    cr_assert_gt(tried, 400);
}

Test(panel, a_line_of_dialog_grows_into_pages_with_options) {
    edit_open("{\"arpg\": 2, \"objects\": [{\"category\": \"NPC\", \"dialog\": \"Hello.\", \"at\": "
              "[2, 2]}]}");
    edit_select_at(2, 2);
    const KeyPath dialog = into(panel_path_of_selection(&editor), "dialog");
    KeyPath path = into(dialog, "text");
    cr_assert(panel_set(&editor, &path, "Say \"hi\"\\"));
    assert_contains(edit_text(), "\"dialog\": \"Say \\\"hi\\\"\\\\\", \"at\"");
    cr_assert(panel_expand(&editor, &dialog));
    path = into(into(dialog, "1"), "options");
    cr_assert(panel_add_item(&editor, &path, NULL));
    path = into(into(path, "do"), "give");
    cr_assert(panel_set(&editor, &path, " key,coin*5 "));
    assert_contains(edit_text(),
                    "\"options\": [{\"text\": \"\", \"do\": {\"give\": [\"key\", \"coin*5\"]}}]}]");
}

Test(panel, a_goto_makes_its_page_and_follows_it_when_it_is_renamed) {
    edit_open("{\"arpg\": 2, \"objects\": [{\"category\": \"NPC\", \"at\": [2, 2], \"dialog\": "
              "[{\"text\": \"Buy?\", \"options\": [{\"text\": \"Yes\"}]}]}]}");
    const char *before = edit_text();
    edit_select_at(2, 2);
    const KeyPath dialog = into(panel_path_of_selection(&editor), "dialog");
    const KeyPath next = into(into(into(into(dialog, "1"), "options"), "1"), "goto");
    cr_assert(panel_set(&editor, &next, "sold"));
    assert_contains(edit_text(), "\"goto\": \"sold\"}]}, {\"id\": \"sold\", \"text\": \"\"}]");
    const KeyPath id = into(into(dialog, "2"), "id");
    cr_assert(panel_set(&editor, &id, "paid"));
    assert_contains(edit_text(), "\"goto\": \"paid\"}]}, {\"id\": \"paid\"");
    editor_undo(&editor);
    editor_undo(&editor);
    cr_assert_str_eq(edit_text(), before);
}

Test(panel, goals_change_places_with_their_comments_and_can_be_removed) {
    edit_open("{\"arpg\": 2, \"objects\": [], \"goals\": [{\"text\": \"a\"}, { /* mine */ "
              "\"text\": \"b\"}]}");
    KeyPath goal = into(into(panel_path_of_level(), "goals"), "2");
    cr_assert(panel_raise(&editor, &goal));
    assert_contains(edit_text(), "[{ /* mine */ \"text\": \"b\"}, {\"text\": \"a\"}]");
    const KeyPath text = into(goal, "text");
    cr_assert_not(panel_set(&editor, &text, ""));
    cr_assert(panel_remove(&editor, &goal));
    assert_contains(edit_text(), "\"goals\": [{\"text\": \"a\"}]");
}

Test(panel, a_value_that_does_not_fit_gets_told_what_does) {
    edit_open(
        "{\"arpg\": 2, \"objects\": [{\"category\": \"Soldier\", \"at\": [2, 2], \"helth\": 3}]}");
    edit_select_at(2, 2);
    const KeyPath soldier = panel_path_of_selection(&editor);
    const KeyPath health = into(soldier, "health");
    cr_assert_not(panel_set(&editor, &health, "2.5"));
    cr_assert_str_eq(edit_said(), "It must be a whole number from 1 to 999.");
    cr_assert_eq(row_called(&soldier, "helth").kind, ROW_UNKNOWN);
}
