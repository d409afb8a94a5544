// The last few hits and pick-ups, for the view to show. No rule reads them.
#pragma once

#include "arpg/geom/vec.h"

#include <stdint.h>

enum { SPARKS_KEPT = 8 };

typedef enum SparkKind {
    SPARK_NONE,
    SPARK_HIT,
    SPARK_KILL,
    SPARK_CUT,
    SPARK_GLINT,
    SPARK_PARRY,
    SPARK_CRITICAL,
    SPARK_BLAST,
    SPARK_SUMMON,
    SPARK_BURST,
    SPARK_IMPACT,
    SPARK_SPLASH,
    SPARK_KIND_COUNT
} SparkKind;

typedef struct Spark {
    SparkKind kind;
    int64_t step;
    Vec at;
} Spark;
