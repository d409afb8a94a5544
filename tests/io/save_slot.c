#include "arpg/io/save_slot.h"

#include "arpg/io/builtin.h"
#include "arpg/io/save_folder.h"
#include "support/disk.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NO_SAVE = -1, LESS_THAN_A_SAVE_BYTES = 1000 };

static Run *run;
static SaveSlot slot;
static Problems problems;

static void start(void) {
    run = test_run_file(EVERY_KIND_LEVEL);
    save_slot_open(&slot, scratch_path("saves"), BUILTIN_QUEST);
}

static void finish(void) {
    run_free(run);
    save_slot_free(&slot);
    problems_free(&problems);
}

SUITE_WITH(save_slot, .init = start, .fini = finish);

static bool store_at(SaveSlot *into, int64_t tick) {
    test_follow(run->world, "", tick);
    return save_slot_store(into, run, &problems);
}

// Frees the run.
static int64_t tick_of(Run *loaded) {
    const int64_t tick = loaded ? loaded->world->tick : NO_SAVE;
    run_free(loaded);
    return tick;
}

static int64_t tick_in(const char *name) {
    return tick_of(save_read_file(scratch_path(name), &problems));
}

static void limit_file_size(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

Test(save_slot, the_last_save_is_loaded_and_the_one_before_is_kept) {
    cr_assert_not(save_slot_is_used(&slot));
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2) && store_at(&slot, 2));
    cr_assert_eq(tick_of(save_slot_load(&slot, &problems)), 2);
    cr_assert_eq(tick_in("saves/quest.save.bak"), 1);
    cr_assert_str_empty(test_problems_text(&problems));
}

static void die_at_once(int signal_number) {
    (void)signal_number;
    kill(getpid(), SIGKILL);
}

Test(save_slot, a_kill_in_the_middle_of_a_write_leaves_the_last_good_save) {
    store_at(&slot, 1);
    // Early in the write, and then at its very end, since the save has grown.
    const rlim_t limits[] = {LESS_THAN_A_SAVE_BYTES, scratch_read(slot.path.data)->size};
    buffer_add_text(&run->text, "                ");
    for (int i = 0; i < COUNT_OF(limits); i++) {
        const pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, die_at_once);
            limit_file_size(limits[i]);
            _exit(save_slot_store(&slot, run, &problems));
        }
        int status = 0;
        waitpid(child, &status, 0);
        cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        cr_assert_eq(tick_in("saves/quest.save"), 1);
    }
    cr_assert(file_exists(scratch_path("saves/quest.save" FILE_DRAFT)));
    cr_assert(store_at(&slot, 3));
    cr_assert_eq(tick_in("saves/quest.save"), 3);
}

Test(save_slot, a_disk_without_room_is_told_of_and_both_saves_survive) {
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2));
    signal(SIGXFSZ, SIG_IGN);
    limit_file_size(LESS_THAN_A_SAVE_BYTES);
    const bool stored = store_at(&slot, 3);
    limit_file_size(RLIM_INFINITY);
    cr_assert_not(stored);
    assert_contains(test_problems_text(&problems), "quest.save: cannot write it: ");
    cr_assert_eq(tick_in("saves/quest.save"), 2);
    cr_assert_eq(tick_in("saves/quest.save.bak"), 1);
    cr_assert_not(file_exists(scratch_path("saves/quest.save" FILE_DRAFT)));
}

static void assert_backup_takes_the_place_of(const char *damaged) {
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2));
    scratch_write("saves/quest.save", damaged);
    cr_assert_eq(tick_of(save_slot_load(&slot, &problems)), 1);
    assert_contains(test_problems_text(&problems), "damaged, so the one before it was opened");
    cr_assert(store_at(&slot, 3));
    cr_assert_eq(tick_in("saves/quest.save.bak"), 1);
    cr_assert_str_eq(scratch_read(scratch_path("saves/quest.save.damaged"))->data, damaged);
}

Test(save_slot, a_damaged_save_gives_way_to_the_backup_and_is_set_aside) {
    assert_backup_takes_the_place_of("arpg save 1\ncut sh");
}

Test(save_slot, nonsense_under_a_right_checksum_counts_as_damage) {
    static const char BODY[] = "arpg save 1\nnonsense";
    assert_backup_takes_the_place_of(
        scratch_format("%s%016" PRIx64, BODY, hash_bytes(BODY, strlen(BODY))));
}

Test(save_slot, a_newer_save_is_neither_opened_nor_overwritten) {
    scratch_write("saves/quest.save", "arpg save 3\n");
    cr_assert_null(save_slot_load(&slot, &problems));
    assert_contains(test_problems_text(&problems), "from a newer arpg");
    cr_assert(store_at(&slot, 1));
    assert_contains(test_problems_text(&problems), "this game went to quest.save.other");
    cr_assert_str_eq(scratch_read(slot.path.data)->data, "arpg save 3\n");
}

// Whether any save in the folder is of that tick.
static bool is_kept(int64_t tick) {
    bool found = false;
    SaveFileArray files = save_folder_list(scratch_path("saves"));
    ARRAY_EACH (const SaveFile, file, &files)
        found |= tick_of(save_read_file(file->path, &problems)) == tick;
    save_files_free(&files);
    return found;
}

static void start_another_game(void) {
    run_free(run);
    save_slot_free(&slot);
    start();
}

Test(save_slot, a_game_that_another_displaces_outlives_any_number_of_saves) {
    store_at(&slot, 500);
    start_another_game();
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2) && store_at(&slot, 3));
    cr_assert_eq(tick_in("saves/quest.save"), 3);
    cr_assert(is_kept(500));
}

Test(save_slot, no_number_of_new_games_deletes_an_old_one) {
    enum { GAMES = 30 };
    for (int tick = 1; tick <= GAMES; tick++) {
        start_another_game();
        cr_assert(store_at(&slot, tick));
    }
    for (int tick = 1; tick < GAMES; tick++)
        cr_assert(is_kept(tick), "%d", tick);
}

Test(save_slot, a_new_game_keeps_the_backup_of_one_whose_save_is_damaged) {
    cr_assert(store_at(&slot, 100) && store_at(&slot, 200));
    scratch_write("saves/quest.save", "damaged");
    start_another_game();
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2));
    cr_assert(is_kept(100));
}

Test(save_slot, beside_a_newer_arpgs_save_one_game_does_not_overwrite_another) {
    scratch_write("saves/quest.save", "arpg save 99\n");
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2));
    start_another_game();
    cr_assert(store_at(&slot, 3));
    cr_assert(is_kept(2) && !is_kept(1) && tick_in("saves/quest.save.other") == 3);
}

Test(save_slot, on_a_nearly_full_disk_the_save_comes_before_its_backup) {
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2));
    disk = (Disk){scratch_path("saves"), .room = scratch_read(slot.path.data)->size * 5 / 2};
    save_slot_probe(&slot, run->text.size, &problems);
    cr_assert(store_at(&slot, 3));
    cr_assert_eq(tick_in("saves/quest.save"), 3);
    cr_assert_str_empty(test_problems_text(&problems));
}

Test(save_slot, a_backup_that_made_way_in_vain_comes_back) {
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2));
    disk = (Disk){scratch_path("saves"), .room = scratch_read(slot.path.data)->size * 2 + 100};
    buffer_format(&run->text, "%1000s", "");
    cr_assert_not(store_at(&slot, 3));
    assert_contains(test_problems_text(&problems), "No space left");
    cr_assert(tick_in("saves/quest.save") == 2 && tick_in("saves/quest.save.bak") == 1);
}

Test(save_slot, a_file_system_without_locks_still_saves) {
    disk.has_no_locks = true;
    save_slot_claim(&slot);
    cr_assert(store_at(&slot, 1));
    cr_assert_eq(tick_in("saves/quest.save"), 1);
}

Test(save_slot, the_folder_is_synced_after_the_rename) {
    store_at(&slot, 1);
    cr_assert_eq(disk.folders_synced, 1);
}

Test(save_slot, an_owner_that_was_stopped_and_then_replaced_never_writes_again) {
    disk.has_no_locks = true;
    SaveSlot newer = {0};
    save_slot_open(&newer, scratch_path("saves"), BUILTIN_QUEST);
    save_slot_claim(&slot);
    save_slot_claim(&newer);
    cr_assert(store_at(&newer, 1));
    cr_assert_not(store_at(&slot, 2));
    save_slot_free(&newer);
    cr_assert_not(store_at(&slot, 3));
    cr_assert(is_kept(1) && !is_kept(2) && !is_kept(3));
}

Test(save_slot, clearing_the_folder_during_play_does_not_end_the_game) {
    save_slot_claim(&slot);
    cr_assert_eq(unlink(scratch_path("saves/quest.save.owner")), 0);
    cr_assert(store_at(&slot, 1));
}

Test(save_slot, a_game_that_would_not_load_again_does_not_replace_the_save) {
    store_at(&slot, 1);
    test_player(run->world)->hearts = MAX_HEALTH + 1;
    cr_assert_not(save_slot_store(&slot, run, &problems));
    assert_contains(test_problems_text(&problems), "past the limits of a save");
    cr_assert_eq(tick_in("saves/quest.save"), 1);
}

Test(save_slot, a_login_that_is_stuck_while_saving_does_not_hang_another) {
    store_at(&slot, 1);
    const int lock = open(scratch_path("saves/quest.save.lock"), O_RDWR | O_CLOEXEC);
    cr_assert_eq(flock(lock, LOCK_EX), 0);
    cr_assert_not(store_at(&slot, 2));
    assert_contains(test_problems_text(&problems), "another login is saving");
    close(lock);
}

Test(save_slot, no_name_of_a_level_leads_out_of_the_folder_or_onto_the_quests_save) {
    static const char *const NAMES[] = {"quest", "quest.save", "../../x", "/", "..", "", "\x1b[2J"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        save_slot_open(&slot, "saves", NAMES[i]);
        cr_assert_eq(strncmp(slot.path.data, "saves/level-", strlen("saves/level-")), 0);
        cr_assert_null(strpbrk(slot.path.data + strlen("saves/"), "/\x1b"));
    }
}

Test(save_slot, links_planted_in_the_folder_do_not_lead_a_write_elsewhere) {
    static const char *const ENDINGS[] = {"", FILE_DRAFT, ".bak", ".damaged", ".lock"};
    const char *elsewhere = scratch_write("elsewhere", "precious");
    scratch_write("saves/empty", "");
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        cr_assert_eq(symlink(elsewhere, scratch_format("%s%s", slot.path.data, ENDINGS[i])), 0);
    cr_assert(store_at(&slot, 1) && store_at(&slot, 2));
    cr_assert_str_eq(scratch_read(elsewhere)->data, "precious");
}

Test(save_slot, continuing_takes_a_levels_save_only_while_the_quest_has_none) {
    SaveSlot other = {0};
    cr_assert_not(save_slot_open_latest(&other, scratch_path("saves")));
    save_slot_open(&other, scratch_path("saves"), EVERY_KIND_LEVEL);
    store_at(&other, 1);
    cr_assert(save_slot_open_latest(&other, scratch_path("saves")));
    assert_contains(other.path.data, "/level-every-kind-");
    cr_assert(store_at(&slot, 2) && store_at(&other, 3));
    cr_assert(save_slot_open_latest(&other, scratch_path("saves")));
    cr_assert_str_eq(other.path.data, slot.path.data);
    save_slot_free(&other);
}
