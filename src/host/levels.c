#include "arpg/host/levels.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "arpg/host/log.h"
#include "arpg/io/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define NOTEPADS_ENDING ".json.txt"

LevelName host_levels_name_in(const char *run_name) {
    LevelName name = {0};
    if (text_starts_with(run_name, HOST_LEVEL_PREFIX))
        snprintf(name.text, sizeof name.text, "%s", run_name + strlen(HOST_LEVEL_PREFIX));
    return name;
}

// Tilesets and pictures may lie beside the maps.
static PathArray list_files(const char *host_folder) {
    static const char *const ENDINGS[] = {".json", ".tmx", ".tmj", ".world", NULL};
    Buffer folder = {0};
    buffer_format(&folder, "%s/levels", host_folder);
    PathArray paths = *host_folder ? file_list(folder.data) : (PathArray){0};
    int kept = 0;
    ARRAY_EACH (char *, path, &paths) {
        const char *ending = strrchr(file_base_name(*path), '.');
        if (ending && (text_find_name(ending, ENDINGS) >= 0 ||
                       strstr(file_base_name(*path), NOTEPADS_ENDING)))
            paths.items[kept++] = *path;
        else
            free(*path);
    }
    paths.count = kept;
    buffer_free(&folder);
    return paths;
}

// It is shown where players' names are, so the same rules hold. Returns NULL, or why it has none.
static const char *name_of(const char *path, LevelName *name) {
    char *stem = memory_copy_string(file_base_name(path));
    PlayerName parsed;
    *strrchr(stem, '.') = '\0';
    const char *trouble = name_parse(stem, &parsed);
    snprintf(name->text, sizeof name->text, "%s", parsed.text);
    free(stem);
    return strstr(file_base_name(path), NOTEPADS_ENDING) ? "it must end in .json" : trouble;
}

// Free it. NULL if there is none.
static char *find(const char *host_folder, const LevelName *wanted) {
    PathArray paths = list_files(host_folder);
    char *found = NULL;
    for (int i = 0; i < paths.count && !found; i++) {
        LevelName name;
        if (!name_of(paths.items[i], &name) && strcmp(name.text, wanted->text) == 0)
            found = memory_copy_string(paths.items[i]);
    }
    paths_free(&paths);
    return found;
}

bool host_levels_exist(const char *host_folder) {
    PathArray paths = list_files(host_folder);
    const bool exist = paths.count;
    paths_free(&paths);
    return exist;
}

// Every menu finds the same fault, so a file marks that it has been logged.
static void log_refusal(const char *host_folder, const char *path, const Problems *problems) {
    const char *why = problems_headline(problems);
    Buffer mark = {0};
    Problems ignored = {0};
    buffer_format(&mark, "%s/refused/%016" PRIx64, host_folder,
                  hash_bytes(why, strlen(why)) ^ file_stamp(path));
    if (file_make_folder_of(mark.data, &ignored) && file_create(mark.data, &(Buffer){0}) == 0)
        host_log(host_folder, "a level is left out: %s", why);
    problems_free(&ignored);
    buffer_free(&mark);
}

// A file in the folder, and what came of opening it.
typedef struct Candidate {
    const char *path;
    HostLevel level;
    Buffer files; // that it names, as a LevelReading has them
    Problems problems;
} Candidate;
typedef ARRAY(Candidate) CandidateArray;

static bool name_candidate(Candidate *candidate, const CandidateArray *earlier) {
    LevelName *name = &candidate->level.name;
    const char *trouble = name_of(candidate->path, name);
    ARRAY_EACH (const Candidate, other, earlier)
        if (!trouble && strcmp(other->level.name.text, name->text) == 0)
            trouble = "another level has that name";
    if (trouble)
        *name = (LevelName){0};
    return !trouble ||
           problems_refuse(&candidate->problems, candidate->path, "rename it, since %s", trouble);
}

static Candidate open_candidate(const char *path, const CandidateArray *earlier) {
    Candidate candidate = {.path = path};
    Run *run = name_candidate(&candidate, earlier)
                   ? run_open(path, (Start){0}, 0, DEFAULT_SEED, &candidate.problems)
                   : NULL;
    if (run) {
        snprintf(candidate.level.title, sizeof candidate.level.title, "%s",
                 run->level.title ? run->level.title : "");
        buffer_add(&candidate.files, buffer_text(&run->reading.files), run->reading.files.size);
    }
    run_free(run);
    return candidate;
}

static bool names(const Candidate *holder, const Candidate *named) {
    const Buffer *files = &holder->files;
    for (size_t at = 0; at < files->size; at += strlen(files->data + at) + 1)
        if (file_is_same(files->data + at, named->path))
            return true;
    return false;
}

// A part or a tileset. Maps whose doors lead to each other are all levels.
static bool belongs_to_another(const Candidate *candidate, const CandidateArray *all) {
    ARRAY_EACH (const Candidate, other, all)
        if (names(other, candidate) && !names(candidate, other))
            return true;
    return false;
}

HostLevelArray host_levels_list(const char *host_folder) {
    HostLevelArray levels = {0};
    CandidateArray candidates = {0};
    PathArray paths = list_files(host_folder);
    ARRAY_EACH (char *, path, &paths) {
        const Candidate candidate = open_candidate(*path, &candidates);
        array_push(&candidates, candidate);
    }
    ARRAY_EACH (const Candidate, candidate, &candidates) {
        if (belongs_to_another(candidate, &candidates))
            continue;
        if (candidate->problems.errors)
            log_refusal(host_folder, candidate->path, &candidate->problems);
        else
            array_push(&levels, candidate->level);
    }
    ARRAY_EACH (Candidate, candidate, &candidates) {
        buffer_free(&candidate->files);
        problems_free(&candidate->problems);
    }
    array_free(&candidates);
    paths_free(&paths);
    return levels;
}

Run *host_levels_open(const char *host_folder, const LevelName *name, int tick_rate,
                      Problems *problems) {
    char *path = find(host_folder, name);
    Problems own = {0}; // its warnings are for its maker
    Run *run = path ? run_open(path, (Start){0}, tick_rate, DEFAULT_SEED, &own) : NULL;
    if (run) {
        Buffer run_name = {0};
        buffer_format(&run_name, HOST_LEVEL_PREFIX "%s", name->text);
        free(run->name);
        run->name = run_name.data;
    } else if (path) {
        problems_move(problems, &own);
    } else {
        problems_refuse(problems, "arpg", "this host has no level named %s", name->text);
    }
    problems_free(&own);
    free(path);
    return run;
}

uint64_t host_levels_version(const char *host_folder, const LevelName *name) {
    char *path = find(host_folder, name);
    Buffer text = {0};
    Problems ignored = {0};
    const uint64_t version = path && level_read_text(path, (DungeonSetup){0}, NULL, &text, &ignored)
                                 ? hash_bytes(text.data, text.size)
                                 : 0;
    problems_free(&ignored);
    buffer_free(&text);
    free(path);
    return version;
}
