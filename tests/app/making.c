// Making a game in the editor: finding rows, the palette, the bot and parts.
#include "app/editor_desk.h"

#include "support/command.h"

#include <unistd.h>

SUITE_WITH(making, .init = desk_open, .fini = editor_desk_close);

Test(making, typing_finds_a_row_in_every_list) {
    desk_edit_new();
    desk_type("alock");
    cr_assert(desk_shows("find: lock_"));
    desk_type("\r \rlocked\rNo.\r");
    assert_contains(desk_draft(), "\"key\": \"key\", \"locked\": \"No.\"");
    desk_type("look\rgate\r\033twater\r");
    assert_contains(desk_draft(), "\"look\": \"gate\"");
    cr_assert(desk_shows("brush: water"));
    desk_type("?hollow\r");
    cr_assert_eq(workspace.editor.tool, TOOL_HOLLOW_BOX);
}

Test(making, a_word_that_no_row_has_chooses_nothing_and_backspace_removes_no_key) {
    desk_edit_new();
    desk_type("akeyx");
    cr_assert(desk_shows("no row has: keyx"));
    desk_type("\r");
    cr_assert_eq(workspace.editor.tool, TOOL_SELECT);
    desk_type("key\rl \ritem");
    for (int i = 0; i < 6; i++)
        desk_press_key(KEY_NAMED_BACKSPACE);
    assert_contains(desk_draft(), "\"item\": \"key\"");
    desk_type("item");
    desk_press_key(KEY_NAMED_DELETE);
    assert_lacks(desk_draft(), "\"item\": \"key\"");
}

Test(making, a_hollow_box_paints_only_its_sides) {
    desk_edit_new();
    desk_type("lkkX llljj ");
    assert_contains(desk_draft(),
                    "\"#.....####.............#\",\n      \"#.....#..#.............#\",\n"
                    "      \"#.....####.............#\"");
}

Test(making, every_thing_of_the_palette_can_be_placed_and_brings_all_that_it_names) {
    desk_edit_new();
    Editor *editor = &workspace.editor;
    int count = 0;
    for (const cJSON *thing = cJSON_GetObjectItem(editor->palette, "things")->child; thing;
         thing = thing->next, count++) {
        editor->cursor = (Vec){15.5, 5.5};
        editor_choose_thing(editor, thing);
        editor_press(editor);
        cr_assert_gt(draft_revision(&editor->draft), 0, "%s", thing->string);
        assert_lacks(buffer_text(&editor->message), "Not done");
        cr_assert_eq(editor->preview.warnings, strcmp(thing->string, "locked door") == 0, "%s",
                     thing->string);
        while (draft_revision(&editor->draft))
            editor_undo(editor);
    }
    cr_assert_gt(count, 70);
}

Test(making, a_new_soldier_keeps_its_post_until_it_sees_the_player_and_then_hurts) {
    desk_edit_new();
    desk_type("LLasoldier\r ");
    Run *run = test_run(desk_draft());
    const Entity *guard = world_peek(run->world, 1);
    test_hold(run->world, (Command){0}, 1000);
    cr_assert_lt(vec_distance(entity_position(guard), (Vec){21.5, 5.5}), 2);
    test_hold(run->world, (Command){.dx = 1}, 300);
    test_hold(run->world, (Command){0}, 300);
    cr_assert_gt(test_player(run->world)->tally.hits, 0);
    run_free(run);
}

static void let_the_bot_play(void) {
    desk_type("B");
    while (playtest_work(&workspace))
        continue;
}

Test(making, the_bot_shows_its_route_where_it_was_hurt_and_where_it_got_stuck) {
    desk_edit_new();
    desk_type("LLaexit\r hhhkkkkn J ");
    let_the_bot_play();
    cr_assert(desk_shows("The bot got stuck (X) at "), "%s", desk_screen());
    desk_type("uHafire trap\rxkkkkkkkk");
    workspace.editor.cursor = (Vec){9.5, 1.5};
    desk_type(" LJ ");
    let_the_bot_play();
    cr_assert(desk_shows("+++++"), "%s", desk_screen());
    cr_assert_eq(workspace.playtest.trail.ends_badly, !desk_shows("The bot won"));
    desk_type("\033");
    cr_assert_not(desk_shows("+++++"));

    desk_edit(
        scratch_write("spikes.json", JSON({
                          "arpg" : 3,
                          "surfaces" : {"spikes" : {"look" : "spikes", "hurts" : 1}},
                          "legend" : {"#" : {"wall" : "wall"}, "^" : {"surface" : "spikes"}},
                          "terrain" : [ {"rows" : [ "######", "#^^^^#", "######" ]} ],
                          "objects" : [
                              {"category" : "Link", "at" : [ 1.5, 1.5 ]},
                              {"category" : "Zone", "at" : [ 4.5, 1.5 ], "do" : {"win" : true}}
                          ]
                      })));
    let_the_bot_play();
    cr_assert_gt(workspace.playtest.trail.hurts.count, 0, "%s", desk_screen());
}

static const char *saved(const char *name) {
    return scratch_read(scratch_path(name))->data;
}

Test(making, a_part_is_made_gone_into_and_checked_with_its_world) {
    desk_edit_new();
    desk_type("llalocked\r L>\rcave\r");
    cr_assert_str_eq(workspace.file.name, "cave.json");
    assert_contains(saved("new.json"), "\"parts\": [{\"file\": \"cave.json\", \"at\": [100, 0]}]");
    workspace_check_now(&workspace);
    cr_assert_eq(workspace.editor.findings.count, 1);
    assert_contains(workspace.editor.findings.items[0].text, "new.json:");
    cr_assert_not(workspace.editor.findings.items[0].is_placed);

    desk_type("Lakey\r kkkkkaguard\r ");
    workspace_check_now(&workspace);
    cr_assert_gt(workspace.editor.findings.count, 0); // the guard is in the wall
    cr_assert_eq(workspace.editor.findings.items[0].at.x, 10.5);
    desk_type("u");
    workspace_check_now(&workspace);
    cr_assert_eq(workspace.editor.findings.count, 0);

    workspace.editor.cursor = (Vec){2.5, 5.5};
    desk_press_key(KEY_NAMED_F1 + 8);
    cr_assert_float_eq(test_position(desk_world()).x, 102.5, 1e-9);
    desk_press_key(KEY_NAMED_F1 + 8);
    desk_type(">");
    cr_assert_str_eq(workspace.file.name, "new.json");
    cr_assert_eq(workspace.editor.cursor.x, 15.5);
    assert_contains(saved("cave.json"), "\"item\": \"key\"");
    desk_type("<\ru"); // the part has kept its history
    assert_lacks(desk_draft(), "\"item\": \"key\"");
}

Test(making, a_level_that_is_there_already_becomes_a_part_and_keeps_what_it_had) {
    const char *level = JSON({"arpg" : 3, "objects" : [ {"category" : "Link", "at" : [ 2, 2 ]} ]});
    scratch_write("old.json", level);
    desk_edit_new();
    desk_type("l>\rold\rl ");
    desk_save_draft();
    assert_contains(saved("old.json"), "\"Link\"");
    Run *run = test_run_file(scratch_path("new.json"));
    test_hold(run->world, (Command){.dx = 1}, 130);
    cr_assert_float_eq(test_position(run->world).x, 103.5, 1e-9);
    run_free(run);
}

Test(making, painting_a_tile_takes_its_tint_away) {
    desk_edit(scratch_write("a.json", JSON({
                                "arpg" : 3,
                                "legend" : {"." : "grass"},
                                "terrain" : [ {"rows" : ["..."]} ],
                                "tints" : [ {"palette" : {"a" : "red"}, "rows" : ["aaa"]} ],
                                "objects" : [ {"category" : "Link", "at" : [ 0.5, 0.5 ]} ]
                            })));
    desk_type("lb ");
    assert_contains(desk_draft(), "\"a a\"");
}

Test(making, a_portal_to_an_old_part_is_made_only_once_both_ends_have_their_places) {
    desk_edit_new();
    desk_type("L>\rcave\rL>new\r");
    cr_assert(desk_shows("Choose where the portal comes out."));
    desk_type(" ");
    cr_assert(desk_shows("There is a portal here already."));
    desk_type("\033");
    assert_lacks(saved("new.json"), "cave and new");
    assert_lacks(saved("cave.json"), "cave and new");
    desk_type("j>cave\rj ");
    assert_contains(saved("new.json"), "[13.5, 6.5], \"name\": \"new and cave 2\"");
    assert_contains(saved("cave.json"), "[10.5, 6.5], \"name\": \"new and cave 2\"");
}

Test(making, a_part_that_is_opened_by_its_name_finds_its_world_and_a_missing_one_blocks_no_other) {
    desk_edit_new();
    desk_type("L>\r \r");
    cr_assert(desk_shows("Give the name of another file"));
    desk_type("cave\rL>\rlair\r");
    desk_edit(scratch_path("lair.json"));
    cr_assert(desk_shows("This is a part of new.json."));
    cr_assert_eq(workspace.view.origin.x, 200);
    workspace_check_now(&workspace);
    cr_assert_eq(workspace.editor.findings.count, 0);
    assert_contains(ARPG("lair.json").errors, "it is a part of new.json");

    unlink(scratch_path("cave.json"));
    desk_edit_new();
    desk_type("<lair\r");
    cr_assert_str_eq(workspace.file.name, "lair.json");
}

Test(making, a_door_in_a_wall_makes_its_own_gap_and_one_undo_takes_both_back) {
    desk_edit_new();
    const char *before = desk_draft();
    desk_type("hhhhhadoor\r ");
    assert_contains(desk_draft(), "\".......................#\"");
    desk_type("u");
    cr_assert_str_eq(desk_draft(), before);
}
