// arpg operate: what arpg-host's verbs, and its logins, do to the host's folder.
#include "app/commands.h"

#include "app/report.h"
#include "app/site/still.h"
#include "arpg/base/text.h"
#include "arpg/host/accounts.h"
#include "arpg/host/audit.h"
#include "arpg/host/daily.h"
#include "arpg/host/levels.h"
#include "arpg/host/log.h"
#include "arpg/host/playing.h"
#include "arpg/io/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { NAME_COLUMNS = 22, ADDRESS_COLUMNS = 17, MAX_ANNOUNCEMENT_BYTES = 300 };
enum { ANSWER_SECONDS = 60, MAX_TRIES = 3 };

typedef struct Task {
    const char *folder;
    char **words;
    Problems *problems;
    Buffer out;
    bool has_failed; // with nothing more to say
} Task;

static bool take_name(const Task *task, int word, PlayerName *name) {
    const char *trouble = name_parse(task->words[word], name);
    return !trouble || problems_refuse(task->problems, "arpg", "%s", trouble);
}

static void add_name(Buffer *out, const char *name) {
    const int columns = text_add_cut(out, name, INT16_MAX);
    buffer_format(out, "%*s", int_max(2, NAME_COLUMNS - columns), "");
}

static const char *whereabouts(const PlayingArray *playing, const PlayerName *name) {
    ARRAY_EACH (const Playing, each, playing)
        if (strcmp(each->name.text, name->text) == 0)
            return each->where;
    return "in the menus, or watching";
}

static void who(Task *task) {
    LoggedInArray visits = login_list(task->folder);
    PlayingArray playing = {0};
    playing_list(task->folder, &playing);
    ARRAY_EACH (const LoggedIn, visit, &visits) {
        add_name(&task->out, *visit->name.text ? visit->name.text : "(no name yet)");
        buffer_format(&task->out, "%-*s %4d min  ", ADDRESS_COLUMNS, visit->address,
                      (int)((time(NULL) - visit->began_at) / 60));
        text_add_escaped(&task->out, whereabouts(&playing, &visit->name));
        buffer_add_byte(&task->out, '\n');
    }
    buffer_add_text(&task->out, visits.count ? "" : "Nobody is on.\n");
    array_free(&playing);
    array_free(&visits);
}

static void players(Task *task) {
    AccountArray accounts = accounts_list(task->folder);
    ARRAY_EACH (const Account, account, &accounts) {
        add_name(&task->out, account->name.text);
        buffer_format(&task->out, "%s %s%s%s\n",
                      account->is_only_invited ? "not in yet, invited" : "last seen",
                      daily_day_at(account->seen_at).text,
                      account->is_unlisted ? "  no listed key" : "",
                      account->is_banned ? "  banned" : "");
    }
    buffer_add_text(&task->out, accounts.count ? "" : "Nobody has played here yet.\n");
    array_free(&accounts);
}

static void ban(Task *task) {
    PlayerName name;
    if (take_name(task, 0, &name) && accounts_set_banned(task->folder, &name, true, task->problems))
        buffer_format(&task->out, "%s is banned. The player's saves and entries are kept.\n",
                      name.text);
}

static void unban(Task *task) {
    PlayerName name;
    if (take_name(task, 0, &name) &&
        accounts_set_banned(task->folder, &name, false, task->problems))
        buffer_format(&task->out, "%s can log in.\n", name.text);
}

static void rename_player(Task *task) {
    PlayerName old;
    PlayerName name;
    if (take_name(task, 0, &old) && take_name(task, 1, &name) &&
        accounts_rename(task->folder, &old, &name, task->problems))
        buffer_format(&task->out, "%s is now named %s.\n", old.text, name.text);
}

// So that publishing the site need replay no game.
static void take_missing_stills(Scores scores, Problems *problems) {
    EntryArray leaders = {0};
    leaders_list(scores, &leaders, problems);
    ARRAY_EACH (const Entry, leader, &leaders) {
        Buffer stills = {0};
        audit_find_stills(scores, leader->id, still_paint, &stills);
        buffer_free(&stills);
    }
    array_free(&leaders);
}

static void remove_entry(Task *task) {
    const Scores scores = {task->folder, .is_patient = true};
    const char *word = task->words[0];
    int64_t id = 0;
    Entry entry;
    if (!text_to_long(word + (*word == '#'), 1, MAX_TICK, &id)) {
        problems_refuse(task->problems, "arpg",
                        "remove takes an entry's number, which arpg scores lists");
    } else if (scores_remove(scores, id, &entry, task->problems)) {
        host_log(task->folder, "entry %" PRId64 ", of %s, is removed", id, entry.name.text);
        buffer_format(&task->out, "Entry %" PRId64 ", of %s, is off the boards.\n", id,
                      entry.name.text);
        take_missing_stills(scores, task->problems); // another may have moved up
    }
}

static void say(Task *task) {
    char *path = file_join(task->folder, ANNOUNCEMENT_FILE);
    Buffer text = {0};
    LoggedInArray visits = login_list(task->folder);
    text_add_escaped(&text, task->words[0]);
    if (!text.size || text.size > MAX_ANNOUNCEMENT_BYTES) {
        problems_refuse(task->problems, "arpg", "say takes from 1 to %d bytes of text",
                        MAX_ANNOUNCEMENT_BYTES);
    } else if (file_write(path, &text, task->problems)) {
        host_log(task->folder, "the operator says: %s", text.data);
        buffer_format(&task->out, "Said to %d who %s on.\n", visits.count,
                      visits.count == 1 ? "is" : "are");
    }
    array_free(&visits);
    buffer_free(&text);
    free(path);
}

static void backup(Task *task) {
    if (backup_write(task->folder, task->words[0], task->problems))
        buffer_add_text(&task->out,
                        "The backup is written. It holds the host's keys, so keep it private.\n");
}

static void restore(Task *task) {
    if (backup_restore(task->words[0], task->folder, task->problems))
        buffer_add_text(&task->out, "It is restored. Start arpg-host with the same --dir.\n");
}

// For invite: NAME KEY.
static void enrol(Task *task) {
    char *folder = key_folder(task->folder, task->words[1]);
    PlayerName name;
    Problems unknown = {0};
    char *other = take_name(task, 0, &name) ? players_find(task->folder, &name, &unknown) : NULL;
    char *mark = file_join(folder, LOGIN_INVITED_FILE);
    if (other)
        problems_refuse(
            task->problems, "arpg",
            "somebody has that name already; arpg-host link gives that player another key");
    if (!task->problems->errors && players_register(task->folder, folder, &name, task->problems)) {
        file_create(mark, &(Buffer){0});
        host_log(task->folder, "%s is invited", name.text);
    } else {
        remove(folder);
    }
    problems_free(&unknown);
    free(mark);
    free(other);
    free(folder);
}

// For a player who has lost a key, or whose key is not listed.
static void offer_link(Task *task) {
    PlayerName name;
    PartyCode code;
    char *folder =
        take_name(task, 0, &name) ? players_find(task->folder, &name, task->problems) : NULL;
    if (folder && login_is_banned(folder))
        problems_refuse(task->problems, "arpg", "%s is banned", name.text);
    else if (folder && links_offer(task->folder, folder, true, &code, task->problems)) {
        buffer_format(&task->out,
                      "Within %d minutes, %s runs this with the key that is to be admitted:\n\n  ",
                      LINK_MINUTES, name.text);
        if (!login_add_ssh_command(&(Login){.folder = task->folder}, &task->out))
            buffer_add_text(&task->out, "ssh USER@HOST");
        buffer_format(&task->out, " link %s\n", code.text);
        host_log(task->folder, "a code for linking a key is made for %s", name.text);
    }
    free(folder);
}

// False for an empty line. A stranger cannot stay here for long.
static bool ask_for_code(char *code, int size) {
    alarm(ANSWER_SECONDS);
    fputs("To link it, type the code from Link another key. If you have none, press Enter: ",
          stdout);
    fflush(stdout);
    if (!fgets(code, size, stdin))
        return false;
    code[strcspn(code, "\r\n")] = '\0';
    return *code;
}

// For a login: CODE KEY. With a code of "", it asks for one.
static void take_link(Task *task) {
    PlayerName name;
    char typed[64];
    const char *code = *task->words[0] ? task->words[0] : typed;
    for (int tries = *task->words[0] ? 1 : MAX_TRIES; tries > 0; tries--) {
        if (code == typed && !ask_for_code(typed, sizeof typed))
            break;
        if (links_take(task->folder, code, task->words[1], &name, task->problems)) {
            buffer_format(&task->out, "This key is now %s's. Log in as usual.\n", name.text);
            return;
        }
        report_problems(task->problems);
    }
    task->has_failed = true;
}

// What would otherwise be left to the first player or command: upgrading the names and the boards,
// verifying, taking stills, and logging the levels that are left out.
static void catch_up(Task *task) {
    const Scores scores = {task->folder, .is_patient = true};
    HostLevelArray levels = host_levels_list(task->folder);
    players_claim_earlier_names(task->folder);
    if (audit_all(scores, still_paint, task->problems))
        take_missing_stills(scores, task->problems);
    array_free(&levels);
}

// Copies sshd's messages into the log, until sshd has ended.
static void log_sshd(Task *task) {
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        const char *meaning = host_log_explain_sshd(line);
        if (!meaning)
            continue;
        host_log(task->folder, "%s%s", meaning, line);
        report("%s%s", meaning, line);
    }
}

static const struct {
    const char *name;
    int words;
    void (*run)(Task *task);
} VERBS[] = {
    {"who", 0, who},           {"players", 0, players},      {"ban", 1, ban},
    {"unban", 1, unban},       {"rename", 2, rename_player}, {"remove", 1, remove_entry},
    {"say", 1, say},           {"backup", 1, backup},        {"restore", 1, restore},
    {"enrol", 2, enrol},       {"link", 1, offer_link},      {"take-link", 2, take_link},
    {"catch-up", 0, catch_up}, {"log-sshd", 0, log_sshd},
};

ExitStatus command_operate(const Options *options) {
    Problems problems = {0};
    Task task = {options->host_dir, options->files + 1, .problems = &problems};
    for (int i = 0; options->host_dir && options->file_count && i < COUNT_OF(VERBS); i++) {
        if (strcmp(options->files[0], VERBS[i].name) != 0 ||
            options->file_count != VERBS[i].words + 1)
            continue;
        VERBS[i].run(&task);
        fputs(buffer_text(&task.out), stdout);
        buffer_free(&task.out);
        return report_problems(&problems) && !task.has_failed ? EXIT_OK : EXIT_UNUSABLE;
    }
    report("operate is for arpg-host to run; see arpg-host --help");
    return EXIT_USAGE;
}
