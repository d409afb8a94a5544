#include "edit/editing.h"

SUITE_WITH(tools, .fini = edit_close);

static const char ROOM[] =
    "{\"arpg\": 2,\n"
    "\"legend\": {\".\": \"grass\", \"#\": {\"wall\": \"wall\"}, \"@\": {\"object\": "
    "{\"category\": \"Link\"}},\n"
    "  \"s\": {\"ground\": \"sand\", \"object\": {\"category\": \"Soldier\", \"health\": 2}}, "
    "\"p\": {\"object\": {\"category\": \"Portal\"}}},\n"
    "\"terrain\": [{\"rows\": [\n"
    "  \"@....\", // top\n"
    "  \"..#.s\",\n"
    "  \"p.#.p\"\n"
    "]}]}";

static const char EMPTY[] = "{\"arpg\": 2, \"objects\": []}";

static const char *rows(void) {
    const char *text = "";
    const cJSON *list = cJSON_GetObjectItem(draft_top(&editor.draft, "terrain")->child, "rows");
    for (const cJSON *row = list->child; row; row = row->next)
        text = scratch_format("%s%s/", text, row->valuestring);
    return text;
}

Test(tools, a_line_a_box_and_a_fill_paint_their_tiles) {
    edit_open(ROOM);
    edit_draw(TOOL_LINE, (Vec){1.5, 0.5}, (Vec){3.5, 2.5});
    cr_assert_str_eq(rows(), "@#.../..#.s/p.##p/");
    editor.brush = (Brush){.usual = usual_tile(LOOK_WATER, true)};
    editor_set_tool(&editor, TOOL_FILL);
    edit_press_at(3.5, 0.5);
    cr_assert_str_eq(rows(), "@#~~~/..#~s/p.##p/");
    assert_contains(edit_text(), "\"~\": {\"wall\": \"water\", \"low\": true}");
    editor.brush = (Brush){.symbol = BLANK_TILE};
    edit_draw(TOOL_BOX, (Vec){3.5, 1.5}, (Vec){1.5, -4.5});
    cr_assert_str_eq(rows(), "@   ~/.   s/p.##p/");
    assert_contains(edit_text(), "// top");
}

Test(tools, terrain_grows_for_paint_that_is_near_and_far_paint_is_a_new_block) {
    edit_open(ROOM);
    editor_set_tool(&editor, TOOL_BRUSH);
    edit_press_at(-1.5, -0.5);
    edit_press_at(0.5, 3.5);
    cr_assert_str_eq(rows(), "#      /  @..../  ..#.s/  p.#.p/  #    /");
    cr_assert_eq(test_position(editor.preview.world).x, 0.5);
    edit_press_at(100.5, 50.5);
    cr_assert_eq(editor.tiles.count, 2);
    assert_contains(edit_text(), "{\"at\": [100, 50], \"rows\": [");
}

Test(tools, one_stroke_of_the_brush_is_one_undo) {
    edit_open(ROOM);
    editor_set_tool(&editor, TOOL_BRUSH);
    edit_press_at(1.5, 2.5);
    edit_press_at(2.5, 1.5); // which is wall already
    editor.cursor = (Vec){2.5, 0.5};
    editor_drag(&editor);
    editor.cursor = (Vec){4.5, 0.5};
    editor_drag(&editor);
    cr_assert_str_eq(rows(), "@.###/..#.s/p##.p/");
    editor_undo(&editor);
    cr_assert_str_eq(rows(), "@..../..#.s/p##.p/");
}

Test(tools, an_object_of_the_legend_joins_the_list_when_it_is_moved) {
    edit_open(ROOM);
    edit_select_at(4.5, 1.5);
    cr_assert_str_eq(edit_text(), ROOM);
    editor_move(&editor, (Vec){-1, 0});
    assert_contains(edit_text(), "{\"category\": \"Soldier\", \"health\": 2, \"at\": [3.5, 1.5]}");
    assert_contains(edit_text(), "\"!\": \"sand\"");
    cr_assert_str_eq(rows(), "@..../..#.!/p.#.p/");
    edit_select_at(0.5, 2.5);
    editor_move(&editor, (Vec){1, 0});
    assert_contains(edit_text(), "{\"category\": \"Portal\", \"name\": \"p\", \"at\": [1.5, 2.5]}");
}

Test(tools, every_category_can_be_placed_and_link_only_moves) {
    edit_open(ROOM);
    int count = 0;
    for (const Category *category = CATEGORIES; category->name; category++) {
        editor_set_tool(&editor, TOOL_PLACE);
        editor.category = category;
        edit_press_at(2 * count++, 6);
        assert_contains(edit_text(), scratch_format("{\"category\": \"%s\", ", category->name));
    }
    cr_assert_eq(editor.preview.level->object_count, count);
    cr_assert_eq(test_position(editor.preview.world).y, 6.5);
}

static void reshape(Vec near, Vec by) {
    editor.cursor = near;
    editor_begin_reshape(&editor);
    edit_press_at(editor.cursor.x + by.x, editor.cursor.y + by.y);
}

Test(tools, a_rectangle_is_resized_by_a_corner_and_rotated_about_its_middle) {
    edit_open(EMPTY);
    edit_draw(TOOL_RECT, (Vec){3.5, 3.5}, (Vec){2.5, 2.5});
    reshape((Vec){0, 0}, (Vec){-2, 1});
    assert_contains(edit_text(), "\"rect\": {\"x\": 0, \"y\": 3, \"width\": 4, \"height\": 1}");
    for (int turn = 0; turn < 6; turn++)
        editor_rotate(&editor, 15);
    assert_contains(edit_text(), "\"Static\", \"rotRect\": {\"cx\": 2, \"cy\": 3.5, \"width\": 4, "
                                 "\"height\": 1, \"angle\": 90}}");
    reshape((Vec){9, 0}, (Vec){0, -2}); // along its own width
    assert_contains(edit_text(),
                    "{\"cx\": 2, \"cy\": 2.5, \"width\": 6, \"height\": 1, \"angle\": 90}");
}

Test(tools, a_rotated_box_lies_along_the_drag) {
    edit_open(EMPTY);
    edit_draw(TOOL_ROTATED, (Vec){0.5, 3.5}, (Vec){4.5, 0.5});
    assert_contains(edit_text(),
                    "{\"cx\": 2.5, \"cy\": 2, \"width\": 6, \"height\": 1, \"angle\": 36.8699}");
}

Test(tools, a_polylines_points_are_moved_added_and_removed) {
    edit_open(EMPTY);
    edit_draw(TOOL_POLYLINE, (Vec){0, 0}, (Vec){4, 0});
    edit_press_at(4, 0);
    reshape((Vec){2, 1}, (Vec){0, 3});
    assert_contains(edit_text(), "[[0.5, 0.5], [2.5, 3.5], [4.5, 0.5]]");
    reshape((Vec){5, 0}, (Vec){1, 1});
    editor.cursor = (Vec){0, 0};
    editor_begin_reshape(&editor);
    editor_remove_handle(&editor);
    assert_contains(edit_text(), "[[2.5, 3.5], [5.5, 1.5]]");
}

Test(tools, the_snap_sets_where_things_land_and_align_brings_them_to_it) {
    edit_open(EMPTY);
    editor_next_snap(&editor);
    editor_next_snap(&editor);
    edit_draw(TOOL_RECT, (Vec){0.3, 0.8}, (Vec){1.8, 1.1});
    assert_contains(edit_text(), "{\"x\": 0.25, \"y\": 0.75, \"width\": 1.75, \"height\": 0.5}");
    editor.snap = 1;
    editor_align(&editor);
    assert_contains(edit_text(), "{\"x\": 0, \"y\": 1, \"width\": 2, \"height\": 1}");
}

Test(tools, a_patrol_is_drawn_and_goes_with_its_soldier) {
    edit_open(ROOM);
    edit_select_at(4.5, 1.5);
    editor_begin_patrol(&editor);
    edit_press_at(6, 1);
    edit_press_at(9, 3);
    editor_move(&editor, (Vec){1, 0});
    assert_contains(edit_text(), "\"at\": [5.5, 1.5], \"patrolRect\": {\"x\": 7.5, \"y\": 1.5, "
                                 "\"width\": 3, \"height\": 2}");
}

static int paired_portals(void) {
    int count = 0;
    ARRAY_EACH (const EntitySpec, spec, &editor.preview.level->entities)
        count += spec->exit != NO_BODY;
    return count;
}

Test(tools, new_portals_pair_up_and_any_two_can_be_paired) {
    edit_open(EMPTY);
    editor.category = category_named("Portal");
    edit_draw(TOOL_PLACE, (Vec){1, 1}, (Vec){3, 1});
    edit_draw(TOOL_PLACE, (Vec){5, 1}, (Vec){7, 1});
    cr_assert_eq(paired_portals(), 4);
    edit_select_at(1.5, 1.5);
    editor_begin_pairing(&editor);
    edit_press_at(7.5, 1.5);
    cr_assert_eq(paired_portals(), 2);
    cr_assert_eq(editor.preview.level->entities.items[0].exit, 3);
}

Test(tools, a_pasted_box_of_things_has_its_own_pair_of_portals_and_no_second_link) {
    edit_open(ROOM);
    editor.gesture = GESTURE_AWAIT_SELECT;
    edit_press_at(0, 0);
    edit_press_at(4, 2);
    cr_assert_eq(selection_count(&editor.selection), 4);
    editor_copy(&editor);
    editor.cursor = (Vec){2.5, 11.5};
    editor_paste(&editor);
    assert_contains(edit_said(), "the copy was left out");
    cr_assert_eq(paired_portals(), 4);
    assert_contains(edit_text(), "\"health\": 2, \"at\": [4.5, 11.5]");
    editor_delete(&editor);
    cr_assert_eq(editor.preview.level->object_count, 0);
}

Test(tools, picking_again_takes_what_lies_under) {
    edit_open(
        "{\"arpg\": 2, \"objects\": [{\"category\": \"Item\", \"at\": [2.5, 2.5]}, {\"category\": "
        "\"Dark\", \"rect\": {\"x\": 0, \"y\": 0, \"width\": 9, \"height\": 9}}]}");
    edit_select_at(2.5, 2.5);
    cr_assert_eq(editor.selection.objects.items[0], 0);
    selection_pick(&editor);
    cr_assert_eq(editor.selection.objects.items[0], 1);
}
