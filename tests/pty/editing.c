// The editor, through the real binary.
#include "arpg/io/file.h"
#include "pty/user.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(editing);

#define CTRL_S "\023"
#define F9 "\033[20~"

// The same steps as in docs/editor.md. What is typed to find a row counts, though it is text.
Test(editing, a_game_of_three_maps_is_built_from_nothing_in_under_200_keys) {
    static const char *const STEPS[][2] = {
        {"Laguard\r ", "Selected: Soldier"},
        {"E\rThe garden\r\033[27u", "Selected: Soldier"},
        {"L>\rcave\r", "This is cave.json"},
        {"Lakey\r ", "Selected: Item"},
        {"lllkkkkn J ", "*cave.json"},
        {"kkkkalocked\r ", "Selected: Door"},
        {"L>\rlair\r", "This is lair.json"},
        {"LLaboss\r ", "the sergeant"},
        {".", "finds nothing wrong"},
        {"B", "The bot won"},
        {CTRL_S, "Saved lair.json"},
        {"H" F9, "back to the editor"},
        {F9, "all commands"},
    };
    size_t keys = 0;
    PLAY("edit", "garden.json");
    user_await("all commands");
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        user_ask(STEPS[i][0], STEPS[i][1]);
        keys += strlen(STEPS[i][0]);
    }
    user_type("q");
    cr_assert_eq(user_finish(), 0);
    user_assert_restored();
    cr_assert_lt(keys, 200);

    cr_assert_str_empty(ARPG("check", "garden.json").errors);
    const char *whole = scratch_write("elsewhere/whole.json", ARPG("import", "garden.json").output);
    assert_contains(ARPG("grade", whole, "--json", "--", "builtin:bot").output, "\"won\"");
}

Test(editing, play_reloads_a_world_when_a_part_is_saved_or_comes_to_be_there) {
    scratch_write("a.json", "{\"arpg\": 3, \"objects\": []}");
    PLAY(scratch_write("world.json",
                       "{\"arpg\": 3, \"parts\": [{\"file\": \"a.json\"}], \"objects\": "
                       "[{\"category\": \"Link\", \"at\": [1, 1]}]}"));
    user_await("sword");
    scratch_write("a.json", "{\"arpg\": 3, \"parts\": [{\"file\": \"b.json\"}]}");
    user_await("a.json:1:");
    scratch_write("b.json", "{\"arpg\": 3, \"objects\": []}");
    user_await("Reloaded world.json");
    user_leave();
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
