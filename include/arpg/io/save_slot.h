// Where a game's save is kept, and the care that the last good one survives.
//
//   NAME.save          the save
//   NAME.save.bak      the one before it
//   NAME.save.damaged  one that could not be read, set aside
//   NAME.save.other    this game, when NAME.save is not its to replace
#pragma once

#include "arpg/io/save.h"

typedef struct SaveSlot {
    Buffer path;
    uint64_t known; // a hash of the file as this game last saw it
    bool unusable;  // that file would not load, so it must not become the backup
} SaveSlot;

// The slot of a level, by its name. It depends on nothing in any file.
void save_slot_open(SaveSlot *slot, const char *folder, const char *level_name);
// The built-in game's slot if it has a save, else the one saved to last. False if there is none.
bool save_slot_open_latest(SaveSlot *slot, const char *folder);
bool save_slot_is_the_quests(const SaveSlot *slot);
bool save_slot_is_used(const SaveSlot *slot);
// Falls back on the backup, with a warning. NULL on failure.
Run *save_slot_load(SaveSlot *slot, Problems *problems);
// A save that another login or a newer arpg wrote is left alone, with a warning.
bool save_slot_store(SaveSlot *slot, const Run *run, Problems *problems);
void save_slot_free(SaveSlot *slot);
