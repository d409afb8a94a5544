// Where a level's game is saved, and the care that no game is lost to another.
// docs/formats.md lists the files.
#pragma once

#include "arpg/io/save.h"
#include "arpg/io/save_owner.h"

// Starts as {0}.
typedef struct SaveSlot {
    Buffer path;
    SaveOwner owner;
    uint64_t known; // a hash of the file as this game loaded or wrote it; 0 if it has done neither
    bool unusable;  // that file would not load, so it must not become the backup
} SaveSlot;

// The slot of a level, by its name. It depends on nothing in any file.
void save_slot_open(SaveSlot *slot, const char *folder, const char *level_name);
// The latest of the built-in games' saves, or without those the one saved to last. False
// if there is none.
bool save_slot_open_latest(SaveSlot *slot, const char *folder);
// The slot in `folder` that the file is the save or the backup of; failing that, the level's.
void save_slot_open_for_file(SaveSlot *slot, const char *folder, const char *path,
                             const char *level_name);
bool save_slot_is_the_quests(const SaveSlot *slot);
bool save_slot_is_used(const SaveSlot *slot);
// Whether a login has claimed it, which may not have saved yet.
bool save_slot_is_in_play(const SaveSlot *slot);

// Takes the slot from any older login, which saves first. So load after this.
void save_slot_claim(SaveSlot *slot);
// Warns if a save of about that size could not be written now.
void save_slot_probe(const SaveSlot *slot, size_t size, Problems *problems);
// Falls back on the backup, with a warning. NULL on failure.
Run *save_slot_load(SaveSlot *slot, Problems *problems);
// Another game that is in the slot is kept under a name of its own. A newer arpg's save is left
// alone, with a warning.
bool save_slot_store(SaveSlot *slot, const Run *run, Problems *problems);
// The next store keeps the save that is there now, as it would another game's.
void save_slot_keep(SaveSlot *slot);
// Releases it too.
void save_slot_free(SaveSlot *slot);
// Likewise, and deletes the save and its backup, for a run of one life that is over.
void save_slot_discard(SaveSlot *slot);
