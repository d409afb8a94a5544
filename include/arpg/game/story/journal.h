// What has happened lately, kept for the view. No rule reads it, and the state hash leaves it out.
#pragma once

#include "arpg/base/codec.h"
#include "arpg/geom/aabb.h"
#include "arpg/nav/cell_set.h"

enum { JOURNAL_MESSAGES = 4, JOURNAL_SPARKS = 8, MESSAGE_BYTES = 256 };
#define SEEN_CELL_UNITS 2.0

typedef struct Message {
    int64_t step;
    char text[MESSAGE_BYTES];
} Message;

typedef enum SparkKind {
    SPARK_NONE,
    SPARK_HIT,
    SPARK_KILL,
    SPARK_CUT,
    SPARK_GLINT,
    SPARK_KIND_COUNT
} SparkKind;

typedef struct Spark {
    SparkKind kind;
    int64_t step;
    Vec at;
} Spark;

typedef struct Journal {
    Message messages[JOURNAL_MESSAGES]; // newest first
    Spark sparks[JOURNAL_SPARKS];
    CellSet seen; // where the player has been near, in coarse cells from the world's top-left
    GridCell seen_from;
    Arena arena; // holds `seen`
} Journal;

void journal_say(Journal *journal, int64_t step, const char *text);
void journal_spark(Journal *journal, int64_t step, SparkKind kind, Vec at);
void journal_look_around(Journal *journal, Aabb bounds, Vec position);
bool journal_has_seen(const Journal *journal, Aabb bounds, Vec point);
// Writes the journal, or reads into it.
void journal_transfer(Journal *journal, Codec *codec, Aabb bounds);
