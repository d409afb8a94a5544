// An edit changes only its own part of the text, and can be undone.
#include "arpg/physics/physics.h"
#include "edit/editing.h"
#include "geom/chance.h"

SUITE_WITH(draft, .fini = edit_close);

static const char UNTIDY[] = "{ // mine\n"
                             "  \"odd\": 1.50, \"ARPG\": 2,\n"
                             "  \"objects\": [\n"
                             "    // the hero\n"
                             "    {\"category\": \"Link\", \"at\": [1.5, 1.50]}, // hero\n"
                             "    { \"rect\": {\"y\": 3.0, /* wide */ \"x\": 4, \"width\": 2, "
                             "\"height\": 1}, \"category\": \"Bush\", \"x-tra\": [1] },\n"
                             "    {\"category\": \"Item\", \"at\": [8.5, 8.5]} // last\n"
                             "  ]\n"
                             "}\n";

static const char *with(const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    cr_assert(at, "%s", old);
    return scratch_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

Test(draft, what_is_not_edited_is_written_back_as_it_was) {
    const char *const texts[] = {
        UNTIDY,
        scratch_read(SOURCE_DIR "/levels/quest.json")->data,
        "{\"objects\":[ ]}",
        "{\"objects\":[/**/]}",
        "{\"objects\":[{\"category\":\"Link\",\"rect\":{\"x\":1,\"y\":1}} , ],}",
        "{\"arpg\":1,\"terrain\":[]}"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        edit_open(texts[i]);
        cr_assert_str_eq(edit_text(), texts[i]);
    }
}

Test(draft, a_nul_byte_in_a_comment_is_refused_with_its_place) {
    static const char TEXT[] = "{\"objects\": [] /*\0*/}";
    Buffer text = {0};
    Problems problems = {0};
    buffer_add(&text, TEXT, sizeof TEXT - 1);
    cr_assert_not(editor_open(&editor, "a.json", &text, false, &problems));
    assert_contains(test_problems_text(&problems), "a.json:1:18: a file with a NUL byte");
}

Test(draft, moving_changes_only_the_numbers_that_differ) {
    edit_open(UNTIDY);
    edit_select_at(4.5, 3.5);
    editor_move(&editor, (Vec){2.5, 0});
    cr_assert_str_eq(edit_text(), with(UNTIDY, "\"x\": 4", "\"x\": 6.5"));
}

Test(draft, deleting_takes_the_line_and_leaves_the_comments) {
    edit_open(UNTIDY);
    edit_select_at(8.5, 8.5);
    editor_delete(&editor);
    cr_assert_str_eq(edit_text(), with(UNTIDY,
                                       ",\n"
                                       "    {\"category\": \"Item\", \"at\": [8.5, 8.5]}",
                                       ""));
    edit_select_at(4.5, 3.5);
    editor_delete(&editor);
    assert_contains(edit_text(), "[1.5, 1.50]} // hero\n");
    assert_contains(edit_text(), "// last\n"
                                 "  ]");
}

Test(draft, a_new_object_gets_a_line_after_the_last_ones_comment) {
    edit_open(UNTIDY);
    editor_set_tool(&editor, TOOL_PLACE);
    edit_press_at(12.2, 0.7);
    cr_assert_str_eq(edit_text(), with(UNTIDY, " // last",
                                       ", // last\n"
                                       "    {\"category\": \"Static\", \"at\": [12.5, 0.5]}"));
}

static const char *some_gap(Random *random, int *comments) {
    static const char *const GAPS[] = {"",          " ",        "\n  ",  "\r\n\t",
                                       " /*c,]*/ ", " //c,]\n", "#c,]\r"};
    const char *gap = GAPS[random_between(random, 0, COUNT_OF(GAPS) - 1)];
    *comments += strchr(gap, 'c') != NULL;
    return gap;
}

static const char *some_level(Random *random, int count, int *comments) {
    const char *text = "{\"arpg\": 2, \"objects\": [";
    for (int i = 0; i < count; i++) {
        text = scratch_format("%s%s{\"category\": \"Static\", \"at\": [%d.5, 0.5]}", text,
                              some_gap(random, comments), 2 * i);
        text = scratch_format("%s%s", text, some_gap(random, comments));
        text = scratch_format("%s%s", text, i + 1 < count || one_in(random, 2) ? "," : "");
    }
    return scratch_format("%s%s]}", text, some_gap(random, comments));
}

Test(draft, random_edits_of_untidy_lists_lose_no_comment_and_all_undo) {
    enum { PLACES = 5 };
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        int comments = 0;
        int count = random_between(&random, 0, PLACES - 1);
        const char *start = some_level(&random, count, &comments);
        edit_open(start);
        for (int edit = 0; edit < 6; edit++) {
            selection_clear(&editor.selection);
            editor.cursor = (Vec){2 * random_between(&random, 0, PLACES) + 0.5, 0.5};
            const bool is_there = selection_pick(&editor);
            if (is_there)
                editor_delete(&editor);
            else
                editor_add(&editor, (Shape){SHAPE_AT, editor.cursor, .size = {1, 1}});
            count += is_there ? -1 : 1;
        }
        const char *end = edit_text();
        while (draft_revision(&editor.draft))
            editor_undo(&editor);
        cr_assert_str_eq(edit_text(), start);
        for (int edit = 0; edit < 6; edit++)
            editor_redo(&editor);
        cr_assert_str_eq(edit_text(), end);
        for (const char *at = end; (at = strstr(at, "c,]")); at++)
            comments--;
        cr_assert_eq(comments, 0, "%s\n%s", start, end);
        edit_open(end);
        cr_assert_eq(editor.preview.level->object_count, count, "%s\n%s", start, end);
    }
}

Test(draft, an_edit_that_would_break_the_level_is_refused_and_changes_nothing) {
    const char *text =
        "{\"arpg\": 2, \"goals\": [{\"text\": \"Go\", \"at\": \"gem\"}], \"objects\": "
        "[{\"category\": \"Item\", \"name\": \"gem\", \"at\": [2, 2]}]}";
    edit_open(text);
    edit_select_at(2, 2);
    editor_delete(&editor);
    assert_contains(edit_said(), "Not done: unknown object \"gem\"");
    editor_move(&editor, (Vec){9000, 0});
    assert_contains(edit_said(), "the limit is 8192");
    cr_assert_str_eq(edit_text(), text);
    cr_assert_eq(draft_revision(&editor.draft), 0);
}

static const char UPSTREAM[] =
    "{\"categories\": [\"Link\", \"Static\"], \"objects\": [{\"category\": 0, \"name\": \"\", "
    "\"rect\": {\"x\": 1.0, \"y\": 1.0, \"width\": 1.0, \"height\": 1.5, \"yUp\": false}}]}";

Test(draft, upstreams_level_gets_objects_as_upstreams_editor_writes_them) {
    edit_open(UPSTREAM);
    edit_draw(TOOL_RECT, (Vec){4, 4}, (Vec){5, 4});
    edit_draw(TOOL_POLYLINE, (Vec){7, 7}, (Vec){9, 7});

    editor_set_tool(&editor, TOOL_PLACE);
    editor.category = category_named("Soldier");
    edit_press_at(12, 12);
    const char *text = edit_text();
    assert_contains(text, "[\"Link\", \"Static\", \"Soldier\"]");
    assert_contains(text, "{\"category\": 1, \"name\": \"\", \"rect\": {\"x\": 4, \"y\": 4, "
                          "\"width\": 2, \"height\": 1, \"yUp\": false}}");
    assert_contains(text, "\"multiline\": [{\"x\": 7.5, \"y\": 7.5}, {\"x\": 9.5, \"y\": 7.5}]");
    assert_contains(text, "{\"category\": 2, \"name\": \"\", \"rect\": {\"x\": 11.6875, \"y\": "
                          "11.5, \"width\": 1.625, \"height\": 2, \"yUp\": false}}");
    assert_lacks(text, "arpg");
}

Test(draft, the_format_rises_only_as_far_as_an_edit_needs_and_undo_lowers_it) {
    edit_open(UPSTREAM);
    edit_select_at(1.5, 1.5);
    const KeyPath link = panel_path_of_selection(&editor);
    Fields keys;
    field_list_members(&OBJECT_FIELD, category_named("Link"), &keys);
    const char *const names[] = {"armed", "bow"};
    for (int format = 1; format <= 2; format++) {
        const KeyPath path = panel_path_of_row(
            &link, &(PanelRow){.step = {*field_find(keys.items, names[format - 1]), -1}});
        cr_assert(panel_set(&editor, &path, "!calm"));
        cr_assert_eq(draft_format(&editor.draft), format);
        assert_contains(edit_said(), scratch_format("now of format %d", format));
    }
    editor_undo(&editor);
    editor_undo(&editor);
    cr_assert_str_eq(edit_text(), UPSTREAM);
}

Test(draft, a_key_that_did_nothing_before_does_not_raise_the_format) {
    edit_open(with(UPSTREAM, "\"objects\"", "\"title\": \"Idle\", \"objects\""));
    edit_draw(TOOL_RECT, (Vec){4, 4}, (Vec){5, 4});
    cr_assert_eq(draft_format(&editor.draft), 0);
}

Test(draft, a_big_level_is_previewed_by_what_is_in_view_and_edited_anywhere) {
    Buffer text = {0};
    buffer_add_text(&text, "{\"arpg\": 2, \"objects\": [{\"category\": \"Link\", \"at\": [1, 1]}");
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 100; x++)
            buffer_format(&text, ",{\"category\": \"Static\", \"at\": [%d, %d]}", 4 * x, 4 * y + 4);
    buffer_add_text(&text, "]}");
    edit_open(text.data);
    cr_assert_lt(editor.preview.level->object_count, 100);
    editor_set_view(&editor, (Aabb){{300, 300}, {340, 320}});
    edit_select_at(320, 312);
    editor_move(&editor, (Vec){1, 0});
    IntArray found = {0};
    cr_assert(query_box(&editor.preview.world->physics, &(Obb){{321, 312}, {0.1, 0.1}, {1, 0}},
                        GROUP_WALL, &found));
    cr_assert_str_eq(edit_text(), with(text.data, "[320, 312]", "[321, 312]"));
    array_free(&found);
    buffer_free(&text);
}
