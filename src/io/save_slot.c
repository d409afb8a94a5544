#include "arpg/io/save_slot.h"

#include "arpg/base/text.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define QUEST_FILE "quest" SAVE_EXTENSION
#define DUNGEON_FILE "dungeon" SAVE_EXTENSION
#define DAILY_FILE "daily" SAVE_EXTENSION
#define OWNER ".owner"
#define LEVEL_PREFIX "level-"
enum { LOCK_TRIES = 30, LOCK_RETRY_MS = 10, MAX_STEM_BYTES = 40 };

// Free the result.
static char *sibling(const SaveSlot *slot, const char *suffix) {
    Buffer path = {0};
    buffer_format(&path, "%s%s", slot->path.data, suffix);
    return path.data;
}

static bool fail(const SaveSlot *slot, Problems *problems, const char *cause) {
    problems_add(problems, SEVERITY_ERROR, (Place){.file = slot->path.data}, "%s", cause);
    return false;
}

// The file's hash, or 0 if it cannot be read.
static uint64_t read_quietly(const char *path, Buffer *bytes) {
    Problems ignored = {0};
    const bool read = file_read(path, MAX_SAVE_BYTES, bytes, &ignored);
    problems_free(&ignored);
    return read ? hash_bytes(bytes->data, bytes->size) : 0;
}

void save_slot_open(SaveSlot *slot, const char *folder, const char *level_name) {
    buffer_truncate(&slot->path, 0);
    buffer_format(&slot->path, "%s/", folder);
    if (strcmp(level_name, BUILTIN_QUEST) == 0) {
        buffer_add_text(&slot->path, QUEST_FILE);
    } else if (text_same_name(level_name, BUILTIN_DUNGEON)) {
        buffer_add_text(&slot->path, DUNGEON_FILE);
    } else if (text_same_name(level_name, BUILTIN_DAILY)) {
        buffer_add_text(&slot->path, DAILY_FILE);
    } else {
        char *real = file_real_path(level_name);
        const char *base = file_base_name(real);
        const size_t stem =
            strspn(base, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
        buffer_format(&slot->path, LEVEL_PREFIX "%.*s-%08" PRIx32 SAVE_EXTENSION,
                      stem < MAX_STEM_BYTES ? (int)stem : MAX_STEM_BYTES, base,
                      (uint32_t)hash_bytes(real, strlen(real)));
        free(real);
    }
}

bool save_slot_is_the_quests(const SaveSlot *slot) {
    return strcmp(file_base_name(slot->path.data), QUEST_FILE) == 0;
}

bool save_slot_is_used(const SaveSlot *slot) {
    char *backup = sibling(slot, SAVE_BACKUP);
    const bool used = file_exists(slot->path.data) || file_exists(backup);
    free(backup);
    return used;
}

bool save_slot_is_in_play(const SaveSlot *slot) {
    char *path = sibling(slot, OWNER);
    const bool claimed = file_exists(path);
    free(path);
    return claimed;
}

static void open_beside(SaveSlot *slot, const SaveFile *file) {
    buffer_truncate(&slot->path, 0);
    buffer_add(&slot->path, file->path, (size_t)(file->suffix - file->path));
}

bool save_slot_open_latest(SaveSlot *slot, const char *folder) {
    save_slot_open(slot, folder, BUILTIN_QUEST);
    SaveFileArray files = save_folder_list(folder);
    ARRAY_EACH (const SaveFile, file, &files) {
        const char *name = file_base_name(file->path);
        if (strcmp(name, QUEST_FILE) == 0 || strcmp(name, DUNGEON_FILE) == 0 ||
            strcmp(name, DAILY_FILE) == 0) {
            open_beside(slot, file);
            break;
        }
        if (!*file->suffix && !save_slot_is_used(slot))
            open_beside(slot, file);
    }
    save_files_free(&files);
    return save_slot_is_used(slot);
}

void save_slot_open_for_file(SaveSlot *slot, const char *folder, const char *path,
                             const char *level_name) {
    save_slot_open(slot, folder, level_name);
    SaveFileArray files = save_folder_list(folder);
    // A file of any other name is a copy that the player has made, and stays as it is.
    ARRAY_EACH (const SaveFile, file, &files)
        if ((text_starts_with(file_base_name(file->path), LEVEL_PREFIX) ||
             text_starts_with(file_base_name(file->path), DAILY_FILE)) &&
            file_is_same(file->path, path))
            open_beside(slot, file);
    save_files_free(&files);
}

void save_slot_claim(SaveSlot *slot) {
    Problems ignored = {0}; // save_slot_probe tells of them
    char *path = sibling(slot, OWNER);
    if (file_make_folder_of(path, &ignored))
        save_owner_claim(&slot->owner, path);
    free(path);
    problems_free(&ignored);
}

static bool is_out_of_room(int error) {
    return error == ENOSPC || error == EDQUOT;
}

void save_slot_probe(const SaveSlot *slot, size_t size, Problems *problems) {
    Problems trouble = {0};
    char *backup = sibling(slot, SAVE_BACKUP);
    if (file_make_folder_of(slot->path.data, &trouble)) {
        const int error = file_probe(slot->path.data, size);
        if (error && !(is_out_of_room(error) && file_exists(backup)))
            file_report_write(slot->path.data, error, &trouble);
    }
    if (trouble.errors)
        problems_add(problems, SEVERITY_WARNING, (Place){.file = "arpg"}, "cannot save: %s",
                     problems_headline(&trouble));
    free(backup);
    problems_free(&trouble);
}

Run *save_slot_load(SaveSlot *slot, Problems *problems) {
    Buffer bytes = {0};
    Problems trouble = {0};
    slot->known = read_quietly(slot->path.data, &bytes);
    Run *run = save_decode(slot->path.data, &bytes, &trouble);
    slot->unusable = !run;
    if (!run && save_inspect(&bytes) != SAVE_NEWER) {
        char *backup = sibling(slot, SAVE_BACKUP);
        run = save_read_file(backup, &trouble);
        if (run)
            problems_add(problems, SEVERITY_WARNING, (Place){.file = slot->path.data},
                         "this save is damaged, so the one before it was opened");
        free(backup);
    }
    if (!run)
        run = save_read_file(slot->path.data, problems); // again, for its own account of why
    problems_free(&trouble);
    buffer_free(&bytes);
    return run;
}

// On a nearly full disk the backup makes way, and comes back if that did not help. The save that
// is there must be a good one. Gives 0 or an errno.
static int replace_making_room(const SaveSlot *slot, const Buffer *save, const char *old_path) {
    int error = file_replace(slot->path.data, save, old_path);
    char *backup = sibling(slot, SAVE_BACKUP);
    Buffer old = {0};
    if (is_out_of_room(error) && read_quietly(backup, &old) && unlink(backup) == 0) {
        error = file_replace(slot->path.data, save, old_path);
        if (error)
            file_replace(backup, &old, NULL);
    }
    buffer_free(&old);
    free(backup);
    return error;
}

static void add_displaced_path(Buffer *path, const SaveSlot *slot, uint64_t hash) {
    buffer_format(path, "%s" SAVE_DISPLACED "%08" PRIx32, slot->path.data, (uint32_t)hash);
}

// With the save damaged or gone, its backup is all that is left of that game.
static void keep_backup(const SaveSlot *slot) {
    char *backup = sibling(slot, SAVE_BACKUP);
    Buffer bytes = {0};
    Buffer kept = {0};
    add_displaced_path(&kept, slot, read_quietly(backup, &bytes));
    if (save_inspect(&bytes) != SAVE_DAMAGED)
        rename(backup, kept.data);
    buffer_free(&kept);
    buffer_free(&bytes);
    free(backup);
}

// `hash` is of the file that is there. Gives 0 or an errno.
static int replace(const SaveSlot *slot, const Buffer *save, uint64_t hash, SaveHealth health) {
    const bool damaged = health != SAVE_GOOD || (slot->unusable && hash == slot->known);
    const bool displaces = !damaged && hash != slot->known;
    Buffer old_path = {0};
    if (displaces)
        add_displaced_path(&old_path, slot, hash);
    else
        buffer_format(&old_path, "%s%s", slot->path.data, damaged ? ".damaged" : SAVE_BACKUP);
    if (damaged && !slot->known && !slot->unusable) // this game did not come from there
        keep_backup(slot);
    const int error = damaged ? file_replace(slot->path.data, save, old_path.data)
                              : replace_making_room(slot, save, old_path.data);
    buffer_free(&old_path);
    return error;
}

static bool store_beside(SaveSlot *slot, const Buffer *save, Problems *problems) {
    char *path = sibling(slot, ".other");
    Buffer old = {0};
    Buffer old_path = {0};
    const uint64_t hash = read_quietly(path, &old);
    if (hash != slot->known)
        add_displaced_path(&old_path, slot, hash);
    const bool stored = file_report_write(path, file_replace(path, save, old_path.data), problems);
    slot->known = stored ? hash_bytes(save->data, save->size) : slot->known;
    buffer_free(&old);
    buffer_free(&old_path);
    if (stored)
        problems_add(problems, SEVERITY_WARNING, (Place){.file = slot->path.data},
                     "a newer arpg wrote this save, so this game went to %s (see Saved games)",
                     file_base_name(path));
    free(path);
    return stored;
}

static bool store_locked(SaveSlot *slot, const Buffer *save, Problems *problems) {
    if (save_owner_check(&slot->owner) == OWNERSHIP_LOST)
        return fail(slot, problems, "a newer login has taken this game over");
    Buffer current = {0};
    const uint64_t hash = read_quietly(slot->path.data, &current);
    const SaveHealth health = save_inspect(&current);
    buffer_free(&current);
    if (health == SAVE_NEWER)
        return store_beside(slot, save, problems);
    const uint64_t new_hash = hash_bytes(save->data, save->size);
    const int error = hash == new_hash ? 0 : replace(slot, save, hash, health);
    if (!file_report_write(slot->path.data, error, problems))
        return false;
    slot->known = new_hash;
    slot->unusable = false;
    return true;
}

// Another login holds the lock only while it writes. Returns false if it will not let go. Any other
// failure means that this file system has no locks.
static bool lock(int file) {
    for (int tries = 0; flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; tries++) {
        if (tries == LOCK_TRIES)
            return false;
        poll(NULL, 0, LOCK_RETRY_MS);
    }
    return true;
}

static bool store_bytes(SaveSlot *slot, const Buffer *save, Problems *problems) {
    char *lock_path = sibling(slot, ".lock");
    const int lock_file = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    const bool stored = lock_file < 0 || lock(lock_file)
                            ? store_locked(slot, save, problems)
                            : fail(slot, problems, "cannot write it: another login is saving");
    if (lock_file >= 0)
        close(lock_file);
    free(lock_path);
    return stored;
}

bool save_slot_store(SaveSlot *slot, const Run *run, Problems *problems) {
    if (!file_make_folder_of(slot->path.data, problems))
        return false;
    Buffer save = {0};
    save_encode(run, &save);
    const bool stored = save_would_load(run, &save)
                            ? store_bytes(slot, &save, problems)
                            : fail(slot, problems,
                                   "cannot write it: this game is past the limits of a "
                                   "save, on its size or on overlapping bodies");
    buffer_free(&save);
    return stored;
}

void save_slot_keep(SaveSlot *slot) {
    slot->known = 0;
}

void save_slot_free(SaveSlot *slot) {
    save_owner_release(&slot->owner);
    buffer_free(&slot->path);
    *slot = (SaveSlot){0};
}

void save_slot_discard(SaveSlot *slot) {
    Buffer bytes = {0};
    // Unless another game is there, which this one has not displaced.
    if (slot->path.size && save_owner_check(&slot->owner) != OWNERSHIP_LOST && slot->known &&
        read_quietly(slot->path.data, &bytes) == slot->known) {
        char *backup = sibling(slot, SAVE_BACKUP);
        unlink(backup);
        unlink(slot->path.data);
        free(backup);
    }
    buffer_free(&bytes);
    save_slot_free(slot);
}
