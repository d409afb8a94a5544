#include "arpg/host/accounts.h"

#include "host/database.h"

#include "arpg/host/daily.h"
#include "arpg/host/log.h"
#include "arpg/host/waiting.h"
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"
#include "arpg/io/save_folder.h"
#include "arpg/io/save_slot.h"

#include <stdio.h>
#include <string.h>

enum { DAY_SECONDS = 86400 };

static void update(Database *database, const char *sql, const PlayerName *old,
                   const PlayerName *name) {
    char *old_key = name_key(old);
    database_prepare(database, sql);
    database_bind_player(database, name);
    database_bind_text(database, ":old_player", old_key);
    database_bind_text(database, ":old_name", old->text);
    database_step(database);
    free(old_key);
}

static bool rename_entries(Scores scores, const PlayerName *old, const PlayerName *name,
                           Problems *problems) {
    static const char *const STEPS[] = {
        "DELETE FROM players WHERE player = :old_player",
        "INSERT OR REPLACE INTO players VALUES (:player, :name, NULL)",
        "UPDATE entries SET player = :player WHERE player = :old_player",
        "UPDATE OR IGNORE imported_folders SET player = :player WHERE player = :old_player",
        ("UPDATE entries SET friends_names = trim(replace(char(9) || friends_names || char(9),"
         " char(9) || :old_name || char(9), char(9) || :name || char(9)), char(9)) WHERE friends")};
    Database database = schema_open(scores, FOR_WRITING, problems);
    for (int i = 0; i < COUNT_OF(STEPS); i++)
        update(&database, STEPS[i], old, name);
    return database_close(&database);
}

// A try at the daily goes by the name. One that is under way moves, and its game is rebuilt from
// there, since its save is of the old name.
static void move_tries(const char *host_folder, const char *save_folder, const PlayerName *old,
                       const PlayerName *name) {
    for (int days_ago = 0; days_ago < 2 && !name_is_same(old, name); days_ago++) {
        const Day day = daily_day_at(time(NULL) - (time_t)days_ago * DAY_SECONDS);
        Progress from = progress_of(host_folder, daily_game(old, day));
        Progress to = progress_of(host_folder, daily_game(name, day));
        if (rename(from.path, to.path) == 0 && progress_state(&to) == PROGRESS_UNDER_WAY) {
            SaveSlot slot = {0};
            save_slot_open(&slot, save_folder, BUILTIN_DAILY);
            remove(slot.path.data);
            buffer_add_text(&slot.path, SAVE_BACKUP);
            remove(slot.path.data);
            save_slot_free(&slot);
        }
        progress_free(&from);
        progress_free(&to);
    }
}

static void rename_in_parties(const char *host_folder, const PlayerName *old,
                              const PlayerName *name) {
    char *folder = file_join(host_folder, "parties");
    PathArray paths = file_list(folder);
    Problems ignored = {0}; // the player can still join by the code
    ARRAY_EACH (char *, path, &paths) {
        PartyCode code;
        Roster roster;
        if (party_code_parse(file_base_name(*path), &code) ||
            !roster_read(&roster, host_folder, &code) || roster_find(&roster, old) < 0)
            continue;
        roster.members[roster_find(&roster, old)] = *name;
        roster_write(&roster, host_folder, &code, &ignored);
        party_restart(host_folder, &code);
    }
    problems_free(&ignored);
    paths_free(&paths);
    free(folder);
}

bool accounts_rename(const char *host_folder, const PlayerName *name, const PlayerName *new_name,
                     Problems *problems) {
    const Scores scores = {host_folder, .is_patient = true};
    Problems unknown = {0};
    char *folder = players_find(host_folder, name, &unknown);
    const PlayerName old = folder ? players_recall(folder) : *name;
    // A name that is only on the boards, from `scores --add`, can be changed too.
    bool is_done = waiting_enter_all(scores, problems);
    if (is_done && !folder && !scores_has_name(scores, name))
        is_done = problems_refuse(problems, "arpg", "%s", problems_first_cause(&unknown));
    if (is_done && folder) {
        is_done = players_register(host_folder, folder, new_name, problems);
        if (is_done)
            login_evict(
                folder,
                "the operator has changed your name; your games are saved, so log in again");
    }
    is_done = is_done && rename_entries(scores, &old, new_name, problems);
    if (is_done && folder) {
        move_tries(host_folder, folder, &old, new_name);
        rename_in_parties(host_folder, &old, new_name);
        if (!name_is_same(&old, new_name))
            players_release(host_folder, &old);
    }
    if (is_done)
        host_log(host_folder, "%s is now named %s", old.text, new_name->text);
    problems_free(&unknown);
    free(folder);
    return is_done;
}
