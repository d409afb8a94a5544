// The file that the editor has open, and the copy that keeps its changes if the line drops.
#pragma once

#include "arpg/base/problems.h"

#include <stdint.h>

// Starts as {0}.
typedef struct EditedFile {
    char *path; // NULL while it has none, as with a built-in level or a Tiled map
    char *name; // for the screen
    // Of the file as it was last read or written; 0 if there was none.
    uint64_t bytes_hash, text_hash;
    bool has_mark;           // of byte order
    const char *save_folder; // borrowed; may be ""
    Buffer recovery_path;
    Buffer notes; // of the importer
} EditedFile;

// Gives the text to edit: the file's, a map's or a built-in level's, or else a new level.
bool edited_file_open(EditedFile *file, const char *name, const char *solid,
                      const char *save_folder, Buffer *text, Problems *problems);
void edited_file_free(EditedFile *file);
// Whether writing there would overwrite anything but what was read.
bool edited_file_would_overwrite(const EditedFile *file, const char *path);
// The path is the file's from then on. Text that is as it was read leaves the bytes alone.
bool edited_file_save(EditedFile *file, const char *path, const Buffer *text, Problems *problems);

// A recovery file is a comment that says what file it grew from, and then the level.
void recovery_begin(const EditedFile *file, Buffer *text);
// False if there is none that differs from the file. `bytes_hash` gets what it grew from.
bool recovery_read(const EditedFile *file, Buffer *text, uint64_t *bytes_hash);
void recovery_remove(const EditedFile *file);
