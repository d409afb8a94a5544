// The editor, through the real binary.
#include "arpg/io/file.h"
#include "pty/user.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(editing);

#define CTRL_S "\023"
#define ESCAPE "\033[27u" // the bare byte would be taken for Alt with the next key
#define F9 "\033[20~"

// The same steps as in docs/editor.md.
Test(editing, a_winnable_level_is_built_from_nothing_by_keys_alone) {
    PLAY("edit", "garden.json");
    user_await("all commands");
    user_ask("Lkkkkn J ", "*garden.json");
    user_ask("kkkktk\rb ", "brush: grass");
    user_ask("ajjjjjjjj\r \rjjjjjjjj\rkey\r", "key        key");
    user_ask(ESCAPE "hhhhaj\r \rjjjjj\rkey\r", "item      key");
    user_ask(ESCAPE "Lllajj\r \rjjjj\rjjjjjj\r", "true");
    user_ask(ESCAPE ESCAPE "kkkHHhakkkkkk\r R llllj ", "Selected: Soldier");
    user_ask("E\rThe garden\r", "The garden");
    user_ask(ESCAPE ".", "finds nothing wrong");
    user_ask(CTRL_S, "Saved garden.json");
    user_ask("jj" F9, "back to the editor");
    user_ask("D", "You have won");
    user_ask(F9, "all commands");
    user_type("q");
    cr_assert_eq(user_finish(), 0);
    user_assert_restored();

    cr_assert_str_empty(ARPG("check", "garden.json").errors);
    assert_contains(scratch_read(scratch_path("garden.json"))->data, "patrolRect");
    assert_contains(ARPG("simulate", "garden.json", "--ticks", "600", "--every", "600", "--inputs",
                         scratch_write("right.inputs", "0 right\n"))
                        .output,
                    "won");
}

Test(editing, a_dropped_line_keeps_the_changes_for_next_time) {
    PLAY("edit", "level.json");
    user_await("all commands");
    user_ask("E\rKept for later\r", "Kept for later");
    user_cut_line();
    user_finish();
    cr_assert_not(file_exists(scratch_path("level.json")));
    PLAY("edit", "./level.json");
    user_await("kept from last time");
    user_ask("\r" CTRL_S, "Saved");
    assert_contains(scratch_read(scratch_path("level.json"))->data, "Kept for later");
    user_leave();
}

Test(editing, the_mouse_drags_text_can_be_pasted_and_ctrl_c_asks) {
    PLAY("edit", "level.json");
    user_await("all commands");
    assert_contains(user.heard.data, "\033[?1002h");
    user_ask("r\033[<0;41;8M\033[<32;45;9M\033[<32;46;9M\033[<0;46;9m", "Selected: Static, 3 × 2");
    user_ask("\033[200~ddddq\033[201~N\033[200~the quick brown fox\033[201~\r",
             "\"the quick brown fox\"");
    user_ask("\003", "Save and leave");
    user_type("\003");
    cr_assert_eq(user_finish(), 0);
    user_assert_restored();
    assert_contains(user.heard.data, "arpg edit level.json will offer them");
}

Test(editing, a_broken_file_gets_its_error_and_is_left_alone) {
    const char *const texts[] = {"{\"objects\": [",
                                 "{\"objects\": [{\"category\": \"Dragon\", \"at\": [1, 1]}]}"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const char *path = scratch_write("bad.json", texts[i]);
        const Finished edit = ARPG("edit", "bad.json");
        cr_assert_eq(edit.status, 1);
        assert_contains(edit.errors, "bad.json:1:");
        cr_assert_str_eq(scratch_read(path)->data, texts[i]);
    }
}

Test(editing, a_kiosk_has_no_editor) {
    const Finished edit = ARPG("edit", "--kiosk", "builtin:quest");
    cr_assert_eq(edit.status, 2);
    assert_contains(edit.errors, "edit does not take --kiosk");
}

static void write_map(const char *wall) {
    scratch_write("map.tmx",
                  "<map tilewidth=\"8\" tileheight=\"8\" width=\"3\" height=\"1\"><tileset "
                  "firstgid=\"1\" source=\"set.tsx\"/><layer name=\"a\" width=\"3\" "
                  "height=\"1\"><data encoding=\"csv\">1,1,2</data></layer></map>");
    scratch_write("set.tsx",
                  scratch_format("<tileset><tile id=\"%s\" type=\"solid\"/></tileset>", wall));
}

Test(editing, a_tiled_map_is_edited_as_a_copy) {
    write_map("1");
    const uint64_t stamp = file_stamp(scratch_path("map.tmx"));
    PLAY("edit", "map.tmx");
    user_await("all commands");
    user_ask(CTRL_S, "my-map.json");
    user_ask("\r", "Saved my-map.json");
    user_leave();
    cr_assert_str_eq(scratch_read(scratch_path("my-map.json"))->data,
                     ARPG("import", "map.tmx").output);
    cr_assert_eq(file_stamp(scratch_path("map.tmx")), stamp);
}

Test(editing, play_reloads_a_map_when_its_tileset_is_saved) {
    write_map("1");
    PLAY("map.tmx");
    user_await("sword");
    scratch_write("set.tsx", "<tileset/>");
    user_await("Reloaded map.tmx");
    user_leave();
}
