// The files in a folder of saves. docs/formats.md says what each name means.
#pragma once

#include "arpg/base/array.h"

#include <time.h>

#define SAVE_EXTENSION ".save"
#define SAVE_BACKUP ".bak"
#define SAVE_DISPLACED ".kept-"

typedef struct SaveFile {
    char *path;
    const char *suffix; // what follows ".save" in it
    struct timespec changed;
} SaveFile;

typedef ARRAY(SaveFile) SaveFileArray;

// Those that are named as saves are, the latest first. They may be damaged.
SaveFileArray save_folder_list(const char *folder);
void save_files_free(SaveFileArray *files);
