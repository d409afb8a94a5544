// A save: a run's state with a copy of its level. docs/formats.md has the layout.
#pragma once

#include "arpg/io/run.h"

#define SAVE_MAGIC "arpg save "

enum { SAVE_FORMAT = 2, MAX_SAVE_BYTES = 128 * MEBIBYTE, MAX_LEVEL_NAME_BYTES = 4096 };

typedef enum SaveHealth { SAVE_GOOD, SAVE_DAMAGED, SAVE_NEWER } SaveHealth;

void save_encode(const Run *run, Buffer *bytes);
// Goes by the header and the checksum alone.
SaveHealth save_inspect(const Buffer *bytes);
// Whether save_decode would take these bytes, which save_encode made of the run.
bool save_would_load(const Run *run, const Buffer *bytes);
// NULL after reporting, against `name`, why not.
Run *save_decode(const char *name, const Buffer *bytes, Problems *problems);
Run *save_read_file(const char *path, Problems *problems);
// Gives the text of its recording without loading its level; none if it is not a good save.
void save_read_recording(const char *path, Buffer *text);
