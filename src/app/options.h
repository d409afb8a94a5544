// The command line.
#pragma once

#include "arpg/game/difficulty.h"
#include "arpg/game/engine.h"
#include "arpg/host/parties.h"
#include "arpg/io/run.h"
#include "arpg/nav/pathfinder.h"
#include "arpg/tiled/import.h"
#include "arpg/view/pane/layers.h"

typedef enum ExitStatus { EXIT_OK = 0, EXIT_UNUSABLE = 1, EXIT_USAGE = 2 } ExitStatus;

typedef enum Verb {
    VERB_PLAY,
    VERB_SIMULATE,
    VERB_RENDER,
    VERB_REPLAY,
    VERB_CHECK,
    VERB_CONFIG,
    VERB_KEYS,
    VERB_PATH,
    VERB_GENERATE,
    VERB_EDIT,
    VERB_IMPORT,
    VERB_SCHEMA,
    VERB_SCORES,
    VERB_WATCH,
    VERB_GRADE,
    VERB_JOIN,
    VERB_OPERATE,
    VERB_HELP,
    VERB_VERSION
} Verb;

typedef enum RenderFormat { FORMAT_TEXT, FORMAT_SVG, FORMAT_CAST } RenderFormat;

// What was not given is 0, NULL or false. The strings are argv's.
typedef struct Options {
    const char *program; // as it was started
    Verb verb;
    char **files;
    int file_count;

    const char *config;
    int tick_rate;
    bool has_seed;
    uint64_t seed;
    bool has_setup; // a hero or a step
    int hero, step;
    bool has_difficulty;
    Difficulty difficulty;
    Start start;
    TiledOptions tiled;
    bool for_tiled; // of schema
    EngineChange engine;
    bool debug;
    const char *layers;

    const char *record;
    const char *save_dir;
    const char *load;
    bool resume;
    bool kiosk;
    int idle_seconds;

    const char *host_dir;
    PlayerName name;
    PartyCode party;
    int player; // from 1: whose side a recording is seen from
    int max_players, max_newcomers, max_megabytes;
    bool json, csv;
    const char *html;
    const char *add;
    int64_t export_id;
    const char *level; // for replay, in place of the one that the recording names

    const char *inputs;
    bool has_ticks;
    int64_t ticks;
    bool has_every;
    int64_t every;
    int width, height;
    bool color;
    int layout; // a PaneLayout
    bool has_body;
    int body;
    int page; // from 1
    int wave;
    const Pathfinder *compared;
    const char *zoom; // for pane_zoom_parse
    Start cursor;
    RenderFormat format;
    int64_t from;

    char **command; // a bot's, after --
    int command_count;
    int seed_count; // from `seed` on
    int delay_ms;
    double timeout;
    const char *recordings;
    bool whole_world;
    bool watch;
} Options;

// Says on standard error what is wrong, and returns false.
bool options_parse(Options *options, int argc, char **argv);
void options_print_help(void);

static inline uint64_t options_seed(const Options *options) {
    return options->has_seed ? options->seed : DEFAULT_SEED;
}

static inline DungeonSetup options_setup(const Options *options) {
    return (DungeonSetup){options_seed(options), options->hero, .step = options->step};
}
