#include "arpg/io/save_slot.h"

#include "arpg/io/builtin.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXTENSION ".save"
#define QUEST_FILE "quest" EXTENSION
enum { LOCK_TRIES = 30, LOCK_RETRY_MS = 10, MAX_STEM_BYTES = 40 };

// Free the result.
static char *sibling(const SaveSlot *slot, const char *suffix) {
    Buffer path = {0};
    buffer_format(&path, "%s%s", slot->path.data, suffix);
    return path.data;
}

// The file's hash, or 0 if it cannot be read.
static uint64_t read_current(const SaveSlot *slot, Buffer *bytes) {
    Problems ignored = {0};
    const bool read = file_read(slot->path.data, MAX_SAVE_BYTES, bytes, &ignored);
    problems_free(&ignored);
    return read ? hash_bytes(bytes->data, bytes->size) : 0;
}

static void take_note(SaveSlot *slot) {
    Buffer bytes = {0};
    slot->known = read_current(slot, &bytes);
    slot->unusable = false;
    buffer_free(&bytes);
}

void save_slot_open(SaveSlot *slot, const char *folder, const char *level_name) {
    buffer_truncate(&slot->path, 0);
    buffer_format(&slot->path, "%s/", folder);
    if (strcmp(level_name, BUILTIN_QUEST) == 0) {
        buffer_add_text(&slot->path, QUEST_FILE);
    } else {
        char *real = file_real_path(level_name);
        const char *base = file_base_name(real);
        const size_t stem =
            strspn(base, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
        buffer_format(&slot->path, "level-%.*s-%08" PRIx32 EXTENSION,
                      stem < MAX_STEM_BYTES ? (int)stem : MAX_STEM_BYTES, base,
                      (uint32_t)hash_bytes(real, strlen(real)));
        free(real);
    }
    take_note(slot);
}

bool save_slot_is_the_quests(const SaveSlot *slot) {
    return strcmp(file_base_name(slot->path.data), QUEST_FILE) == 0;
}

bool save_slot_is_used(const SaveSlot *slot) {
    char *backup = sibling(slot, ".bak");
    const bool used = file_exists(slot->path.data) || file_exists(backup);
    free(backup);
    return used;
}

bool save_slot_open_latest(SaveSlot *slot, const char *folder) {
    save_slot_open(slot, folder, BUILTIN_QUEST);
    if (save_slot_is_used(slot))
        return true;
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    double latest = -1;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        const char *extension = strrchr(entry->d_name, '.');
        struct stat status = {0};
        if (!extension || strcmp(extension, EXTENSION) != 0 ||
            fstatat(dirfd(entries), entry->d_name, &status, 0) != 0)
            continue;
        const double changed = (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9;
        if (changed > latest) {
            latest = changed;
            buffer_truncate(&slot->path, 0);
            buffer_format(&slot->path, "%s/%s", folder, entry->d_name);
        }
    }
    closedir(entries);
    take_note(slot);
    return latest >= 0;
}

Run *save_slot_load(SaveSlot *slot, Problems *problems) {
    Buffer bytes = {0};
    Problems trouble = {0};
    slot->known = read_current(slot, &bytes);
    Run *run = save_decode(slot->path.data, &bytes, &trouble);
    slot->unusable = !run;
    if (!run && save_inspect(&bytes) != SAVE_NEWER) {
        char *backup = sibling(slot, ".bak");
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

static bool write_sibling(const SaveSlot *slot, const char *suffix, const Buffer *bytes,
                          Problems *problems) {
    char *path = sibling(slot, suffix);
    const bool written = file_write(path, bytes, problems);
    free(path);
    return written;
}

static bool store_locked(SaveSlot *slot, const Buffer *save, Problems *problems) {
    Buffer current = {0};
    const uint64_t hash = read_current(slot, &current);
    const SaveHealth health = save_inspect(&current);
    const uint64_t new_hash = hash_bytes(save->data, save->size);
    bool stored = false;
    if (health == SAVE_NEWER || (health == SAVE_GOOD && hash != slot->known && hash != new_hash)) {
        stored = write_sibling(slot, ".other", save, problems);
        if (stored)
            problems_add(problems, SEVERITY_WARNING, (Place){.file = slot->path.data},
                         "%s, so this game went to %s.other (open it with --load)",
                         health == SAVE_NEWER ? "a newer arpg wrote this save"
                                              : "another login has saved here",
                         file_base_name(slot->path.data));
    } else {
        Problems ignored = {0}; // with no room for the backup, the save itself may still fit
        if (hash && hash != new_hash)
            write_sibling(slot, health == SAVE_GOOD && !slot->unusable ? ".bak" : ".damaged",
                          &current, &ignored);
        problems_free(&ignored);
        stored = file_write(slot->path.data, save, problems);
        if (stored)
            *slot = (SaveSlot){.path = slot->path, .known = new_hash};
    }
    buffer_free(&current);
    return stored;
}

// Another login holds the lock only while it writes. Returns false if it will not let go.
static bool lock(int file) {
    for (int tries = 0; file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (tries == LOCK_TRIES)
            return false;
        poll(NULL, 0, LOCK_RETRY_MS);
    }
    return true;
}

bool save_slot_store(SaveSlot *slot, const Run *run, Problems *problems) {
    if (!file_make_folder_of(slot->path.data, problems))
        return false;
    Buffer save = {0};
    save_encode(run, &save);
    char *lock_path = sibling(slot, ".lock");
    const int lock_file = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    bool stored = false;
    if (lock(lock_file))
        stored = store_locked(slot, &save, problems);
    else
        problems_add(problems, SEVERITY_ERROR, (Place){.file = slot->path.data},
                     "cannot write it: another login is saving");
    if (lock_file >= 0)
        close(lock_file);
    free(lock_path);
    buffer_free(&save);
    return stored;
}

void save_slot_free(SaveSlot *slot) {
    buffer_free(&slot->path);
}
