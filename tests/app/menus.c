// Menus and dialogs: the mouse, text that does not fit, and the ending.
#include "app/desk.h"
#include "arpg/io/builtin.h"

SUITE_WITH(menus, .init = desk_open, .fini = desk_close);

static void send(InputKind kind, int x, int y) {
    screens_input(&desk.app, &(Input){kind, .x = x, .y = y}, clock_read(&desk.app.clock));
}

// The text is ASCII.
static void click_on(const char *text) {
    cr_assert(desk_shows(text), "%s", text);
    const Frame *frame = &desk.app.frame;
    int start = 0;
    for (int length = 0; text[length];) {
        const bool matches = frame->cells[start + length].glyph == (uint32_t)text[length];
        length = matches ? length + 1 : 0;
        start += !matches;
    }
    send(INPUT_CLICK, start % frame->width, start / frame->width);
}

static void play_case(const char *name) {
    desk_play(scratch_read(scratch_format("%s/tests/data/rules/%s", SOURCE_DIR, name))->data);
}

static void talk(void) {
    desk_type("e");
    desk_wait_ticks(1);
}

Test(menus, a_click_chooses_a_row_the_wheel_moves_and_the_footer_goes_back) {
    click_on("Options");
    click_on("Bell");
    assert_contains(scratch_read(desk.options.config)->data, "bell = on");
    send(INPUT_WHEEL, 0, -1);
    cr_assert(desk_shows("▸ Input mode"));
    send(INPUT_CLICK, 0, 0);
    click_on("back");
    cr_assert(desk_shows("New game"));
}

Test(menus, the_title_names_the_quest_and_says_what_lessons_are_about) {
    Run *quest = test_run_file(BUILTIN_QUEST);
    cr_assert(desk_shows(quest->level.title) && desk_shows("engine"));
    run_free(quest);
}

Test(menus, a_long_menu_keeps_the_selected_row_in_sight) {
    frame_resize(&desk.app.frame, 40, 12);
    click_on("Keys");
    for (int row = 0; row < 60; row++) {
        desk_type("j");
        cr_assert(desk_shows("│ ▸ "), "row %d", row);
    }
}

Test(menus, enter_reaches_the_last_page_of_a_long_talk) {
    play_case("long-talk.json");
    talk();
    int pages = 0;
    for (; desk_shows("page "); pages++)
        desk_type("\r");
    desk_wait_ticks(1);
    cr_assert_gt(pages, 32);
    cr_assert_eq(desk_world()->outcome, OUTCOME_WON);
}

Test(menus, every_word_of_a_tall_page_can_be_reached_in_the_smallest_window) {
    frame_resize(&desk.app.frame, 40, 12);
    play_case("tall-page.json");
    talk();
    for (int word = 0; word < 80; word++) {
        const char *wanted = scratch_format("w%03d", word);
        if (!desk_shows(wanted))
            desk_type("\r");
        cr_assert(desk_shows(wanted), "%s", wanted);
    }
    desk_type("jjj");
    cr_assert(desk_shows("1. Yes"));
}

Test(menus, a_prompt_shows_who_can_be_talked_to_and_no_message_pokes_out_from_a_dialog) {
    desk_play(JSON({
        "arpg" : 2,
        "objects" : [
            {"category" : "Link", "at" : [ 10, 10 ]},
            {"category" : "NPC", "at" : [ 11, 11.5 ], "dialog" : "Hm?"},
            {"category" : "Zone", "at" : [ 10, 10 ], "do" : {"say" : "Zounds"}}
        ]
    }));
    desk_wait_ticks(2);
    cr_assert(desk_shows(" e talk ") && desk_shows("Zounds"));
    talk();
    cr_assert(desk_shows("Hm?") && !desk_shows("Z"));
}

Test(menus, the_pause_menu_keeps_off_both_fighters) {
    desk_play(JSON({
        "arpg" : 2,
        "objects" : [
            {"category" : "Link", "at" : [ 10, 10 ]},
            {"category" : "Soldier", "at" : [ 12, 11 ], "look" : "boss", "damage" : 1}
        ]
    }));
    desk_wait_ticks(20);
    desk_type("p");
    cr_assert(desk_shows("Paused") && desk_shows("@") && desk_shows("[W]"));
}

static void win_after(int ticks) {
    desk_play(JSON({
        "arpg" : 2,
        "secrets" : [ "near", "far" ],
        "objects" : [
            {"category" : "Link", "at" : [ 10, 10 ]},
            {"category" : "Item", "at" : [ 10, 10 ], "item" : "near"},
            {"category" : "Item", "at" : [ 30, 10 ], "item" : "far"}, {
                "category" : "NPC",
                "at" : [ 10, 11.5 ],
                "dialog" : [ {"text" : "Hm?", "do" : {"win" : true}} ]
            }
        ]
    }));
    desk_wait_ticks(ticks);
    talk();
    desk_type("\r");
    desk_wait_ticks(100);
}

Test(menus, the_ending_counts_up_the_game_and_remembers_the_best_time) {
    win_after(520);
    cr_assert(desk_shows("Time: 0:05, a personal best!"));
    cr_assert(desk_shows("Deaths: 0   Hits taken: 0   Secrets: 1 of 2"));
    win_after(720);
    cr_assert(desk_shows("Time: 0:07   Personal best: 0:05"));
    win_after(320);
    cr_assert(desk_shows("Time: 0:03, a personal best! It was 0:05"));
}
