// The parts of a save, and the one place where those of an older format are brought up to date.
#pragma once

#include "arpg/level/compile.h"

enum { SAVE_FORMAT = 1 };

typedef struct SaveContents {
    int format; // that the parts below are in
    Buffer name;
    Buffer text;
    Start start;
    int tick_rate;
    uint64_t seed;
    Buffer state;
    Buffer recording; // may be empty
} SaveContents;

// Turns the parts of one format into those of the next. False if they are damaged.
typedef bool SaveMigration(SaveContents *contents);

// The first leads from format 1 to 2, and so on up to SAVE_FORMAT. NULL ends the table.
extern SaveMigration *const SAVE_MIGRATIONS[];

// Writes all but `format`, or reads them as that format lays them out.
void save_contents_transfer(SaveContents *contents, Codec *codec);
// Applies each migration from the contents' format on. False if one fails.
bool save_contents_migrate(SaveContents *contents, SaveMigration *const *migrations);
