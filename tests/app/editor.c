// The editor's screens: keys, the mouse, files and test games.
#include "app/app.h"
#include "app/editor_desk.h"
#include "arpg/io/file.h"
#include "geom/chance.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <sys/stat.h>
#include <unistd.h>

SUITE_WITH(editor, .init = desk_open, .fini = editor_desk_close);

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
    const char *path = desk_edit(scratch_write_bytes("wide.json", UTF16, sizeof UTF16 - 1));
    const uint64_t stamp = file_stamp(path);
    desk_save_draft();
    desk_type("r  u");
    desk_save_draft();
    cr_assert(desk_shows("Saved"));
    cr_assert_eq(file_stamp(path), stamp);
}

Test(editor, an_edited_file_keeps_its_mark_its_line_ends_its_mode_and_its_link) {
    const char *real = scratch_write(
        "real.json", UTF8_MARK
        "{\"arpg\": 2, \"objects\": [\r\n\t{\"category\": \"Link\", \"at\": [1.5, 1.5]}\r\n]}");
    cr_assert(chmod(real, 0640) == 0 && symlink(real, scratch_path("link.json")) == 0);
    desk_edit(scratch_path("link.json"));
    desk_type("lla\r ");
    desk_save_draft();
    cr_assert_str_eq(scratch_read(real)->data, UTF8_MARK
                     "{\"arpg\": 2, \"objects\": [\r\n\t{\"category\": \"Link\", \"at\": [1.5, "
                     "1.5]},\r\n\t{\"category\": \"Static\", \"at\": [3.5, 1.5]}\r\n]}");
    struct stat status;
    cr_assert(stat(real, &status) == 0 && (status.st_mode & 0777) == 0640);
}

Test(editor, a_file_that_changed_on_disk_is_overwritten_only_on_request) {
    const char *path = desk_edit_new();
    desk_save_draft();
    desk_type("lb ");
    scratch_write("new.json", "theirs");
    desk_save_draft();
    cr_assert(desk_shows("Overwrite?"));
    desk_type("\r");
    cr_assert_str_eq(scratch_read(path)->data, "theirs");
    desk_save_draft();
    desk_type("jj\r");
    cr_assert_str_eq(scratch_read(path)->data, desk_draft());
}

Test(editor, a_built_in_level_is_saved_as_a_copy_under_a_name_that_it_asks_for) {
    desk_edit("builtin:quest");
    desk_save_draft();
    desk_type(scratch_format("%s\r", scratch_path("no/such.json")));
    cr_assert(desk_shows("Not saved"));
    desk_type(scratch_format("%s\r", scratch_path("mine.json")));
    cr_assert_str_eq(scratch_read(scratch_path("mine.json"))->data,
                     scratch_read(SOURCE_DIR "/levels/quest.json")->data);
    cr_assert(desk_shows("mine.json  select"));
}

Test(editor, leaving_with_changes_asks_and_without_does_not) {
    const char *path = desk_edit_new();
    desk_type("lb q");
    cr_assert(desk_shows("not saved") && !desk.app.done);
    desk_type("\033uq");
    cr_assert(desk.app.done && !file_exists(path));
    desk_edit_new();
    desk_type("lb q\r");
    cr_assert(desk.app.done);
    assert_contains(scratch_read(path)->data, "#.....#");
}

Test(editor, changes_are_kept_as_they_are_made_and_an_old_login_does_not_write_over_newer_ones) {
    static Workspace old;
    desk_edit_new();
    desk_type("lb ");
    workspace_check_now(&workspace);
    old = workspace;
    workspace = (Workspace){0};
    desk_edit_new();
    cr_assert(desk_shows("Another editor has new.json open"));
    desk_type("\rllb ");
    workspace_check_now(&workspace);
    workspace_check_now(&old); // as on being hung up
    workspace_free(&old);
    desk_edit_new();
    desk_type("\r");
    assert_contains(desk_draft(), "#.....##...");
    desk_type("qj\r");
    desk_edit_new();
    desk_type("j\r"); // the old login's, which only its own user may discard
    desk_edit_new();
    cr_assert_not(desk_shows("kept from last time"));
}

Test(editor, two_editors_on_one_file_lose_nothing_of_each_others) {
    static Workspace first;
    desk_edit_new();
    desk_type("lb ");
    workspace_check_now(&workspace);
    first = workspace;
    workspace = (Workspace){0};
    for (int round = 0; round < 3; round++) { // one discards, one saves, and one is cut off
        desk_edit_new();
        desk_type("j\rlllb ");
        desk_type(round == 2 ? "l " : "");
        workspace_check_now(&workspace);
        if (round == 1)
            desk_save_draft();
        desk_type(round == 0 ? "qj\r" : "");
    }
    workspace_free(&first);
    desk_edit_new();
    cr_assert(desk_shows("2 sets"));
    desk_type("\r");
    assert_contains(desk_draft(), "#.......##...");
    desk_save_draft();
    desk_edit_new();
    desk_type("\r");
    assert_contains(desk_draft(), "#.....#....");
}

Test(editor, findings_show_as_one_edits_and_a_key_goes_to_each) {
    desk_edit_new();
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
    desk_edit_new();
    desk_type("Lk");
    desk_press_key(KEY_NAMED_F1 + 8);
    cr_assert(desk.app.seat.view.pane_open && desk_shows("F9 back to the editor"));
    cr_assert(vec_distance(test_position(desk_world()), (Vec){13.5, 4.5}) == 0);
    desk_wait_ticks(5);
    desk_type("\033");
    cr_assert(desk_shows("Back to the editor"));
    desk_press_key(KEY_NAMED_F1 + 8);
    cr_assert(desk_shows("all commands") && !file_exists(scratch_path("saves")));
}

Test(editor, the_grid_shows_where_a_soldier_cannot_stand) {
    desk_edit(scratch_write(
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
    desk_edit_new();
    cr_assert(desk_shows("F5 brush") && desk_shows("b undo"));
    desk_press_key(KEY_NAMED_F1 + 4);
    desk_type("l ");
    cr_assert(workspace_has_changes(&workspace));
    desk_type("b");
    cr_assert_not(workspace_has_changes(&workspace));
}

Test(editor, the_mouse_alone_draws_moves_resizes_edits_and_saves) {
    const char *path = desk_edit_new();
    click_on("rect");
    drag(spot_of(10.5, 2.5), spot_of(11.5, 3.5));
    click_on("pick");
    drag(spot_of(10.5, 2.5), spot_of(12.5, 2.5));
    drag(spot_of(14.1, 4.5), spot_of(16.1, 5.5));
    assert_contains(desk_draft(), "{\"x\": 12, \"y\": 2, \"width\": 4, \"height\": 3}");
    click_on("rotate  c");
    click_on("keys");
    click_on("cuttable");
    click_on("Esc back");
    click_on("all commands");
    click_on("save   ");
    assert_contains(scratch_read(path)->data, "\"angle\": -15}, \"cuttable\": true}");
}

Test(editor, typed_text_stays_text) {
    desk_edit_new();
    desk_type("E\rя \"{attack}\\n\\x\r");
    assert_contains(desk_draft(), "\"title\": \"я \\\"{attack}\\n\\\\x\"");
    desk_type("\r");
    desk_press_key(KEY_NAMED_HOME);
    desk_press_key(KEY_NAMED_DELETE);
    screens_input(&desk.app, &(Input){INPUT_PASTED, .key.key = 'q'}, 0);
    desk_type("\r");
    assert_contains(desk_draft(), "\"title\": \"q \\\"{attack}\\n\\\\x\"");
}

Test(editor, escape_gives_up_a_polyline_and_enter_ends_it) {
    desk_edit_new();
    desk_type("wk lll \033");
    assert_lacks(desk_draft(), "multiline");
    desk_type(" lll\r");
    assert_contains(desk_draft(), "\"multiline\": [[8.5, 4.5], [11.5, 4.5]]");
}

Test(editor, the_panel_shows_an_action_in_braces_as_it_is_written) {
    desk_edit_new();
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
        desk_press_key(one_in(random, 5) ? KEY_NAMED_DELETE : KEY_NAMED_DOWN);
    else if (one_in(random, is_on_map ? 3 : 1))
        desk_type(
            (const char[]){"  \r\r\r\r\rjjkld\033\033\0331"[random_between(random, 0, 15)], 0});
    else if (action != ACTION_EDIT_PLAY && action != ACTION_EDIT_SAVE_AS &&
             action != ACTION_EDIT_THROUGH) // that one leaves the file
        desk_press_key(binding_default(PRESET_QWERTY, action).keys[0]);
    if (desk.app.match.run)
        desk_press_key(KEY_NAMED_F1 + 8);
    if (workspace.view.camera.rows_per_unit < 0.5)
        workspace_zoom(&workspace, 4);
}

Test(editor, whatever_is_pressed_the_level_loads_and_all_of_it_undoes) {
    const char *const levels[] = {EVERY_KIND_LEVEL, SOURCE_DIR "/levels/sampler.json",
                                  SOURCE_DIR "/tests/data/inputs/same/bom-crlf.json"};
    cr_assert_eq(chdir(scratch_folder()), 0);
    for (int round = 0; round < 6; round++) {
        Random random = {(uint64_t)round + 1};
        desk_edit(scratch_write(scratch_format("%d.json", round),
                                scratch_read(levels[round % COUNT_OF(levels)])->data));
        const char *start = desk_draft();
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
        cr_assert_str_eq(desk_draft(), start);
    }
}
