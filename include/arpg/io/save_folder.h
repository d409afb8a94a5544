// The files in a folder of saves. docs/formats.md says what each name means.
#pragma once

#include "arpg/base/problems.h"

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
// Deletes the file. A slot's own save takes its backup along, or Continue would open that.
bool save_file_delete(const SaveFile *file, Problems *problems);
void save_files_free(SaveFileArray *files);
