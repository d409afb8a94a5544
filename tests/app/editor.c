// The editor's screens: keys, the mouse, files and test games.
#include "app/app.h"
#include "app/desk.h"
#include "app/editor/workspace.h"
#include "arpg/io/file.h"
#include "geom/chance.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <sys/stat.h>
#include <unistd.h>

static Workspace workspace;

static void close_editor(void) {
    screens_free(&desk.app);
    workspace_free(&workspace);
    workspace = (Workspace){0};
}

static void tear_down(void) {
    close_editor();
    desk_close();
}

SUITE_WITH(editor, .init = desk_open, .fini = tear_down);

static const char *edit(const char *name) {
    close_editor();
    desk.app.done = false;
    cr_assert(workspace_open(&workspace, &desk.app, name, &desk.problems), "%s",
              problems_headline(&desk.problems));
    editor_screen_push(&workspace);
    screens_draw(&desk.app);
    return name;
}

static const char *edit_new(void) {
    return edit(scratch_path("new.json"));
}

static void press(Key key) {
    desk_press((KeyEvent){.key = key, .physical = key});
}

static void save(void) {
    press(KEY_MOD_CTRL | 's');
}

static const char *text(void) {
    Buffer all = {0};
    draft_write(&workspace.editor.draft, &all);
    const char *kept = scratch_format("%s", all.data);
    buffer_free(&all);
    return kept;
}

static void mouse(InputKind kind, Spot spot) {
    screens_input(&desk.app, &(Input){kind, .x = spot.x, .y = spot.y}, 0);
    screens_draw(&desk.app);
}

static Spot spot_of(double x, double y) {
    const Spot spot = camera_spot(&workspace.view.camera, (Vec){x, y});
    return (Spot){spot.x, spot.y + workspace.view.picture.y};
}

static void drag(Spot from, Spot to) {
    mouse(INPUT_CLICK, from);
    mouse(INPUT_DRAG, to);
    mouse(INPUT_RELEASE_BUTTON, to);
}

// On the last place that shows these ASCII words.
static void click_on(const char *words) {
    const Frame *frame = &desk.app.frame;
    screens_draw(&desk.app);
    for (int at = frame->width * frame->height - (int)strlen(words); at >= 0; at--) {
        int same = 0;
        while (words[same] && frame->cells[at + same].glyph == (uint32_t)words[same])
            same++;
        if (!words[same]) {
            const Spot spot = {at % frame->width, at / frame->width};
            drag(spot, spot);
            return;
        }
    }
    cr_assert_fail("%s is not shown", words);
}

Test(editor, saving_an_unchanged_file_leaves_its_bytes_in_any_encoding) {
    static const char UTF16[] = "\xff\xfe{\0\"\0o\0b\0j\0e\0c\0t\0s\0\"\0:\0[\0]\0}\0";
    const char *path = edit(scratch_write_bytes("wide.json", UTF16, sizeof UTF16 - 1));
    const uint64_t stamp = file_stamp(path);
    save();
    desk_type("r  u");
    save();
    cr_assert(desk_shows("Saved"));
    cr_assert_eq(file_stamp(path), stamp);
}

Test(editor, an_edited_file_keeps_its_mark_its_line_ends_its_mode_and_its_link) {
    const char *real = scratch_write(
        "real.json", UTF8_MARK
        "{\"arpg\": 2, \"objects\": [\r\n\t{\"category\": \"Link\", \"at\": [1.5, 1.5]}\r\n]}");
    cr_assert(chmod(real, 0640) == 0 && symlink(real, scratch_path("link.json")) == 0);
    edit(scratch_path("link.json"));
    desk_type("lla\r ");
    save();
    cr_assert_str_eq(scratch_read(real)->data, UTF8_MARK
                     "{\"arpg\": 2, \"objects\": [\r\n\t{\"category\": \"Link\", \"at\": [1.5, "
                     "1.5]},\r\n\t{\"category\": \"Static\", \"at\": [3.5, 1.5]}\r\n]}");
    struct stat status;
    cr_assert(stat(real, &status) == 0 && (status.st_mode & 0777) == 0640);
}

Test(editor, a_file_that_changed_on_disk_is_overwritten_only_on_request) {
    const char *path = edit_new();
    save();
    desk_type("lb ");
    scratch_write("new.json", "theirs");
    save();
    cr_assert(desk_shows("Overwrite?"));
    desk_type("\r");
    cr_assert_str_eq(scratch_read(path)->data, "theirs");
    save();
    desk_type("jj\r");
    cr_assert_str_eq(scratch_read(path)->data, text());
}

Test(editor, a_built_in_level_is_saved_as_a_copy_under_a_name_that_it_asks_for) {
    edit("builtin:quest");
    save();
    desk_type(scratch_format("%s\r", scratch_path("no/such.json")));
    cr_assert(desk_shows("Not saved"));
    desk_type(scratch_format("%s\r", scratch_path("mine.json")));
    cr_assert_str_eq(scratch_read(scratch_path("mine.json"))->data,
                     scratch_read(SOURCE_DIR "/levels/quest.json")->data);
    cr_assert(desk_shows("mine.json  select"));
}

Test(editor, leaving_with_changes_asks_and_without_does_not) {
    const char *path = edit_new();
    desk_type("lb q");
    cr_assert(desk_shows("not saved") && !desk.app.done);
    desk_type("\033uq");
    cr_assert(desk.app.done && !file_exists(path));
    edit_new();
    desk_type("lb q\r");
    cr_assert(desk.app.done);
    assert_contains(scratch_read(path)->data, "#.....#");
}

Test(editor, changes_are_kept_as_they_are_made_and_an_old_login_does_not_write_over_newer_ones) {
    static Workspace old;
    edit_new();
    desk_type("lb ");
    workspace_check_now(&workspace);
    old = workspace;
    workspace = (Workspace){0};
    edit_new();
    cr_assert(desk_shows("Another editor has new.json open"));
    desk_type("\rllb ");
    workspace_check_now(&workspace);
    workspace_check_now(&old); // as on being hung up
    workspace_free(&old);
    edit_new();
    desk_type("\r");
    assert_contains(text(), "#.....##...");
    desk_type("qj\r");
    edit_new();
    desk_type("j\r"); // the old login's, which only its own user may discard
    edit_new();
    cr_assert_not(desk_shows("kept from last time"));
}

Test(editor, two_editors_on_one_file_lose_nothing_of_each_others) {
    static Workspace first;
    edit_new();
    desk_type("lb ");
    workspace_check_now(&workspace);
    first = workspace;
    workspace = (Workspace){0};
    for (int round = 0; round < 3; round++) { // one discards, one saves, and one is cut off
        edit_new();
        desk_type("j\rlllb ");
        desk_type(round == 2 ? "l " : "");
        workspace_check_now(&workspace);
        if (round == 1)
            save();
        desk_type(round == 0 ? "qj\r" : "");
    }
    workspace_free(&first);
    edit_new();
    cr_assert(desk_shows("2 sets"));
    desk_type("\r");
    assert_contains(text(), "#.......##...");
    save();
    edit_new();
    desk_type("\r");
    assert_contains(text(), "#.....#....");
}

Test(editor, findings_show_as_one_edits_and_a_key_goes_to_each) {
    edit_new();
    desk_type("b L");
    workspace_check_now(&workspace);
    cr_assert(desk_shows("1 finding"));
    const Spot above = spot_of(5.5, 4.5);
    cr_assert_eq(frame_at(&desk.app.frame, above.x, above.y)->glyph, '!');
    desk_type(".");
    cr_assert(desk_shows("starts inside a wall") && workspace.editor.cursor.x == 5.5);
    desk_type("u.");
    cr_assert(desk_shows("finds nothing wrong"));
}

Test(editor, a_test_game_starts_at_the_cursor_with_the_pane_and_saves_nothing) {
    edit_new();
    desk_type("Lk");
    press(KEY_NAMED_F1 + 8);
    cr_assert(desk.app.seat.view.pane_open && desk_shows("F9 back to the editor"));
    cr_assert(vec_distance(test_position(desk_world()), (Vec){13.5, 4.5}) == 0);
    desk_wait_ticks(5);
    desk_type("\033");
    cr_assert(desk_shows("Back to the editor"));
    press(KEY_NAMED_F1 + 8);
    cr_assert(desk_shows("all commands") && !file_exists(scratch_path("saves")));
}

Test(editor, the_grid_shows_where_a_soldier_cannot_stand) {
    edit(scratch_write(
        "old.json",
        "{\"objects\": [{\"category\": \"Link\", \"rect\": {\"x\": 9, \"y\": 9}}, {\"category\": "
        "\"Static\", \"rect\": {\"x\": 3, \"y\": 6, \"width\": 1, \"height\": 3}}]}"));
    desk_type("G");
    const Spot beside = spot_of(4.25, 7.5);
    cr_assert_eq(frame_at(&desk.app.frame, beside.x, beside.y)->glyph, U'▒');
    cr_assert_eq(frame_at(&desk.app.frame, beside.x + 1, beside.y)->glyph, U'·');
}

Test(editor, rebound_keys_work_and_are_shown) {
    cr_assert_str_empty(desk_configure("[keys.editor]\nbrush = F5\nundo = b\n"));
    edit_new();
    cr_assert(desk_shows("F5 brush") && desk_shows("b undo"));
    press(KEY_NAMED_F1 + 4);
    desk_type("l ");
    cr_assert(workspace_has_changes(&workspace));
    desk_type("b");
    cr_assert_not(workspace_has_changes(&workspace));
}

Test(editor, the_mouse_alone_draws_moves_resizes_edits_and_saves) {
    const char *path = edit_new();
    click_on("rect");
    drag(spot_of(10.5, 2.5), spot_of(11.5, 3.5));
    click_on("select");
    drag(spot_of(10.5, 2.5), spot_of(12.5, 2.5));
    drag(spot_of(14.1, 4.5), spot_of(16.1, 5.5));
    assert_contains(text(), "{\"x\": 12, \"y\": 2, \"width\": 4, \"height\": 3}");
    click_on("rotate  c");
    click_on("keys");
    click_on("cuttable");
    click_on("Esc back");
    click_on("all commands");
    click_on("save   ");
    assert_contains(scratch_read(path)->data, "\"angle\": -15}, \"cuttable\": true}");
}

Test(editor, typed_text_stays_text) {
    edit_new();
    desk_type("E\rя \"{attack}\\n\\x\r");
    assert_contains(text(), "\"title\": \"я \\\"{attack}\\n\\\\x\"");
    desk_type("\r");
    press(KEY_NAMED_HOME);
    press(KEY_NAMED_DELETE);
    screens_input(&desk.app, &(Input){INPUT_PASTED, .key.key = 'q'}, 0);
    desk_type("\r");
    assert_contains(text(), "\"title\": \"q \\\"{attack}\\n\\\\x\"");
}

Test(editor, escape_gives_up_a_polyline_and_enter_ends_it) {
    edit_new();
    desk_type("wk lll \033");
    assert_lacks(text(), "multiline");
    desk_type(" lll\r");
    assert_contains(text(), "\"multiline\": [[8.5, 4.5], [11.5, 4.5]]");
}

Test(editor, the_panel_shows_an_action_in_braces_as_it_is_written) {
    edit_new();
    desk_type("E\rPress {attack}\r");
    cr_assert(desk_shows("Press {attack}"));
}

Test(editor, a_level_cannot_be_started_in_a_folder_that_is_missing) {
    cr_assert_not(
        workspace_open(&workspace, &desk.app, scratch_path("none/new.json"), &desk.problems));
    assert_contains(problems_headline(&desk.problems), "no such folder");
}

static void act_at_random(Random *random) {
    static const InputKind MOUSE[] = {INPUT_CLICK,          INPUT_DRAG, INPUT_DRAG,
                                      INPUT_RELEASE_BUTTON, INPUT_GRAB, INPUT_WHEEL};
    const Action action = (Action)random_between(random, ACTION_EDIT_UP, ACTION_COUNT - 1);
    const bool is_on_map = !desk.app.screens.top->below;
    if (one_in(random, 3))
        mouse(MOUSE[random_between(random, 0, COUNT_OF(MOUSE) - 1)],
              (Spot){random_between(random, 0, 79), random_between(random, -1, 23)});
    else if (!is_on_map && one_in(random, 3))
        press(one_in(random, 5) ? KEY_NAMED_DELETE : KEY_NAMED_DOWN);
    else if (one_in(random, is_on_map ? 3 : 1))
        desk_type(
            (const char[]){"  \r\r\r\r\rjjkld\033\033\0331"[random_between(random, 0, 15)], 0});
    else if (action != ACTION_EDIT_PLAY && action != ACTION_EDIT_SAVE_AS &&
             action != ACTION_EDIT_THROUGH) // that one leaves the file
        press(binding_default(PRESET_QWERTY, action).keys[0]);
    if (desk.app.match.run)
        press(KEY_NAMED_F1 + 8);
    if (workspace.view.camera.rows_per_unit < 0.5)
        workspace_zoom(&workspace, 4);
}

Test(editor, whatever_is_pressed_the_level_loads_and_all_of_it_undoes) {
    const char *const levels[] = {EVERY_KIND_LEVEL, SOURCE_DIR "/levels/sampler.json",
                                  SOURCE_DIR "/tests/data/inputs/same/bom-crlf.json"};
    cr_assert_eq(chdir(scratch_folder()), 0);
    for (int round = 0; round < 6; round++) {
        Random random = {(uint64_t)round + 1};
        edit(scratch_write(scratch_format("%d.json", round),
                           scratch_read(levels[round % COUNT_OF(levels)])->data));
        const char *start = text();
        for (int i = 0; i < 1500; i++)
            act_at_random(&random);
        cr_assert_gt(workspace.editor.draft.revisions, 5);
        Buffer end = {0};
        draft_write(&workspace.editor.draft, &end);
        Run *run = run_from_text("end", &end, (Start){.given = true}, 0, 1, &desk.problems);
        cr_assert(run, "%s", problems_headline(&desk.problems));
        run_free(run);
        while (draft_undo(&workspace.editor.draft))
            continue;
        cr_assert_str_eq(text(), start);
    }
}

Test(editor, typing_finds_a_row_in_every_list) {
    edit_new();
    desk_type("alock");
    cr_assert(desk_shows("find: lock_"));
    desk_type("\r \rlocked\rNo.\r");
    assert_contains(text(), "\"key\": \"key\", \"locked\": \"No.\"");
    desk_type("look\rgate\r\033twater\r");
    assert_contains(text(), "\"look\": \"gate\"");
    cr_assert(desk_shows("brush: water"));
    desk_type("?hollow\r");
    cr_assert_eq(workspace.editor.tool, TOOL_HOLLOW_BOX);
}

Test(editor, a_word_that_no_row_has_chooses_nothing_and_backspace_removes_no_key) {
    edit_new();
    desk_type("akeyx");
    cr_assert(desk_shows("no row has: keyx"));
    desk_type("\r");
    cr_assert_eq(workspace.editor.tool, TOOL_SELECT);
    desk_type("key\rl \ritem");
    for (int i = 0; i < 6; i++)
        press(KEY_NAMED_BACKSPACE);
    assert_contains(text(), "\"item\": \"key\"");
    desk_type("item");
    press(KEY_NAMED_DELETE);
    assert_lacks(text(), "\"item\": \"key\"");
}

Test(editor, a_hollow_box_paints_only_its_sides) {
    edit_new();
    desk_type("lkkX llljj ");
    assert_contains(text(), "\"#.....####.............#\",\n      \"#.....#..#.............#\",\n"
                            "      \"#.....####.............#\"");
}

Test(editor, every_thing_of_the_palette_can_be_placed_and_brings_all_that_it_names) {
    edit_new();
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

Test(editor, a_new_soldier_keeps_its_post_until_it_sees_the_player_and_then_hurts) {
    edit_new();
    desk_type("LLasoldier\r ");
    Run *run = test_run(text());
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

Test(editor, the_bot_shows_its_route_where_it_was_hurt_and_where_it_got_stuck) {
    edit_new();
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

    edit(scratch_write("spikes.json", JSON({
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

Test(editor, a_part_is_made_gone_into_and_checked_with_its_world) {
    edit_new();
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
    press(KEY_NAMED_F1 + 8);
    cr_assert_float_eq(test_position(desk_world()).x, 102.5, 1e-9);
    press(KEY_NAMED_F1 + 8);
    desk_type(">");
    cr_assert_str_eq(workspace.file.name, "new.json");
    cr_assert_eq(workspace.editor.cursor.x, 15.5);
    assert_contains(saved("cave.json"), "\"item\": \"key\"");
    desk_type("<\ru"); // the part has kept its history
    assert_lacks(text(), "\"item\": \"key\"");
}

Test(editor, a_level_that_is_there_already_becomes_a_part_and_keeps_what_it_had) {
    const char *level = JSON({"arpg" : 3, "objects" : [ {"category" : "Link", "at" : [ 2, 2 ]} ]});
    scratch_write("old.json", level);
    edit_new();
    desk_type("l>\rold\rl ");
    save();
    assert_contains(saved("old.json"), "\"Link\"");
    Run *run = test_run_file(scratch_path("new.json"));
    test_hold(run->world, (Command){.dx = 1}, 130);
    cr_assert_float_eq(test_position(run->world).x, 103.5, 1e-9);
    run_free(run);
}

Test(editor, painting_a_tile_takes_its_tint_away) {
    edit(scratch_write("a.json", JSON({
                           "arpg" : 3,
                           "legend" : {"." : "grass"},
                           "terrain" : [ {"rows" : ["..."]} ],
                           "tints" : [ {"palette" : {"a" : "red"}, "rows" : ["aaa"]} ],
                           "objects" : [ {"category" : "Link", "at" : [ 0.5, 0.5 ]} ]
                       })));
    desk_type("lb ");
    assert_contains(text(), "\"a a\"");
}
