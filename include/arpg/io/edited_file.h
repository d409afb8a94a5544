// The file that the editor has open, and the copy that keeps its changes if the line drops.
#pragma once

#include "arpg/base/problems.h"
#include "arpg/tiled/import.h"

#include <stdint.h>
#include <time.h>

// Starts as {0}.
typedef struct EditedFile {
    char *path; // NULL while it has none, as with a built-in level or a Tiled map
    char *name; // for the screen
    // Of the file as it was last read or written; 0 if there was none.
    uint64_t bytes_hash, text_hash;
    bool has_mark;           // of byte order
    const char *save_folder; // borrowed; may be ""
    Buffer recovery_stem;    // how the path of any editor's recovery file for it starts
    Buffer recovery_path;    // of this editor's own, or empty while it has none
    int recovery_lock;       // open and locked while it has one
    Buffer notes;            // of the importer
} EditedFile;

// Gives the text to edit: the file's, a map's or a built-in level's, or else a new level.
bool edited_file_open(EditedFile *file, const char *name, TiledOptions tiled,
                      const char *save_folder, Buffer *text, Problems *problems);
// Writes a small level with no Link.
bool edited_file_create_part(const char *path, Problems *problems);
void edited_file_free(EditedFile *file);
// Whether writing there would overwrite anything but what was read.
bool edited_file_would_overwrite(const EditedFile *file, const char *path);
// The path is the file's from then on. Text that is as it was read leaves the bytes alone.
bool edited_file_save(EditedFile *file, const char *path, const Buffer *text, Problems *problems);

// A recovery file is a comment that says what file it grew from, and then the level. Each editor
// writes only its own, so that two on one file cannot lose each other's work.

// Gives this editor a `recovery_path`, and adds that comment.
void recovery_begin(EditedFile *file, Buffer *text);
// Of its own. The first leaves the file for the next editor.
void recovery_release(EditedFile *file);
void recovery_remove(EditedFile *file);

typedef struct Recovery {
    Buffer path;
    Buffer text;
    uint64_t bytes_hash; // of what it grew from
    struct timespec changed;
    bool is_in_use; // its editor is still running
} Recovery;
typedef ARRAY(Recovery) RecoveryArray;

// Other editors', the latest last, but for those that are the same as the file.
RecoveryArray recovery_list(const EditedFile *file);
// Removes one that is not in use, and leaves one that is.
void recovery_discard(const Recovery *recovery);
void recovery_free(Recovery *recovery);
void recovery_free_all(RecoveryArray *recoveries);
