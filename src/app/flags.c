#include "app/flags.h"

#include "arpg/base/text.h"
#include "arpg/grade/grading.h"
#include "arpg/io/builtin.h"

#include <string.h>

enum { MAX_SIZE = 1000, MAX_LOGINS = 10000, MAX_DELAY_MS = 5000, MAX_TIMEOUT_SECONDS = 86400 };

static bool take_int(const char *text, int low, int high, int *value) {
    int64_t number = 0;
    const bool good = text_to_long(text, low, high, &number);
    *value = (int)number;
    return good;
}

static bool take_size(Options *options, const char *text) {
    char *width = memory_copy_string(text);
    char *cross = strpbrk(width, "xX");
    if (cross)
        *cross = '\0';
    const bool good = cross && take_int(width, 1, MAX_SIZE, &options->width) &&
                      take_int(cross + 1, 1, MAX_SIZE, &options->height);
    free(width);
    return good;
}

static bool take_seeds(Options *options, const char *text) {
    char *first = memory_copy_string(text);
    char *dash = strchr(first, '-');
    uint64_t last = 0;
    if (dash)
        *dash = '\0';
    const bool good = text_to_bits(first, 10, &options->seed) &&
                      text_to_bits(dash ? dash + 1 : first, 10, &last) && last >= options->seed &&
                      last - options->seed < MAX_GRADED_GAMES;
    options->has_seed = true;
    options->seed_count = good ? (int)(last - options->seed) + 1 : 0;
    free(first);
    return good;
}

static bool take_switch(Options *options, EngineSwitch which, const char *name) {
    engine_change_set(&options->engine, which, engine_find_value(which, name));
    return engine_find_value(which, name) >= 0;
}

static bool take_format(Options *options, const char *name) {
    static const char *const FORMATS[] = {"text", "svg", "cast", NULL};
    options->format = (RenderFormat)int_max(0, text_find_name(name, FORMATS));
    return text_find_name(name, FORMATS) >= 0;
}

static bool take_hosting_value(Options *options, Flag flag, const char *value) {
    switch (flag) {
    case FLAG_HOST_DIR: options->host_dir = value; break;
    case FLAG_NAME: return !name_parse(value, &options->name);
    case FLAG_PARTY: return !party_code_parse(value, &options->party);
    case FLAG_PLAYER: return take_int(value, 1, MAX_PLAYERS, &options->player);
    case FLAG_MAX_PLAYERS: return take_int(value, 1, MAX_LOGINS, &options->max_players);
    case FLAG_MAX_NEWCOMERS: return take_int(value, 1, MAX_LOGINS, &options->max_newcomers);
    case FLAG_MAX_DISK: return take_int(value, 1, INT32_MAX, &options->max_megabytes);
    case FLAG_CSV: options->csv = true; break;
    case FLAG_HTML: options->html = value; break;
    case FLAG_JSON: options->json = true; break;
    case FLAG_ADD: options->add = value; break;
    case FLAG_EXPORT:
        return text_to_long(value + (*value == '#'), 1, MAX_TICK, &options->export_id);
    default: break;
    }
    return !value || *value;
}

bool flag_take_value(Options *options, Flag flag, const char *value) {
    static const char *const WHENS[] = {"always", "never", "auto", NULL};
    Layers layers = 0;
    switch (flag) {
    case FLAG_CONFIG: options->config = value; break;
    case FLAG_TICK_RATE: return take_int(value, MIN_TICK_RATE, MAX_TICK_RATE, &options->tick_rate);
    case FLAG_DIFFICULTY:
        options->has_difficulty = text_find_name(value, DIFFICULTY_NAMES) >= 0;
        options->difficulty = (Difficulty)int_max(0, text_find_name(value, DIFFICULTY_NAMES));
        return options->has_difficulty;
    case FLAG_SEED: options->has_seed = true; return text_to_bits(value, 10, &options->seed);
    case FLAG_HERO:
        options->has_setup = true;
        options->hero = builtin_find_hero(value);
        return options->hero >= 0;
    case FLAG_STEP: options->has_setup = true; return take_int(value, 0, TOP_STEP, &options->step);
    case FLAG_START: return start_parse(value, &options->start);
    case FLAG_DEBUG:
        options->debug = true;
        options->layers = value;
        return !value || layers_parse(value, &layers);
    case FLAG_RECORD: options->record = value; break;
    case FLAG_CONTINUE: options->resume = true; break;
    case FLAG_LOAD: options->load = value; break;
    case FLAG_SAVE_DIR: options->save_dir = value; break;
    case FLAG_KIOSK: options->kiosk = true; break;
    case FLAG_IDLE: return take_int(value, 1, INT32_MAX, &options->idle_seconds);
    case FLAG_LEVEL: options->level = value; break;
    case FLAG_INPUTS: options->inputs = value; break;
    case FLAG_TICKS:
        options->has_ticks = true;
        return text_to_long(value, 0, MAX_TICK, &options->ticks);
    case FLAG_EVERY:
        options->has_every = true;
        return text_to_long(value, 1, MAX_TICK, &options->every);
    case FLAG_SIZE: return take_size(options, value);
    case FLAG_COLOR:
        options->color = text_find_name(value, WHENS) == 0;
        return text_find_name(value, WHENS) >= 0;
    case FLAG_LAYOUT:
        options->layout = text_find_name(value, LAYOUT_NAMES);
        return options->layout >= 0;
    case FLAG_BODY: options->has_body = true; return take_int(value, 0, INT32_MAX, &options->body);
    case FLAG_PAGE: return take_int(value, 1, PAGE_COUNT, &options->page);
    case FLAG_WAVE: return take_int(value, 1, INT32_MAX, &options->wave);
    case FLAG_PATHFINDER: return take_switch(options, ENGINE_PATHFINDER, value);
    case FLAG_BROAD_PHASE: return take_switch(options, ENGINE_SCAN, value);
    case FLAG_NO_SUBSTEPS: engine_change_set(&options->engine, ENGINE_NO_SUBSTEPS, true); break;
    case FLAG_STALE_GRID: engine_change_set(&options->engine, ENGINE_STALE_GRID, true); break;
    case FLAG_COMPARE:
        options->debug = true;
        options->compared = pathfinder_find(value);
        return options->compared != NULL;
    case FLAG_ZOOM: options->zoom = value; return pane_zoom_parse(value, &(int){0});
    case FLAG_CURSOR: options->debug = true; return start_parse(value, &options->cursor);
    case FLAG_FORMAT: return take_format(options, value);
    case FLAG_FROM: return text_to_long(value, 0, MAX_TICK, &options->from);
    case FLAG_NO_DOORS: options->tiled.is_alone = true; break;
    case FLAG_TILED: options->for_tiled = true; break;
    case FLAG_SOLID: options->tiled.solid = value; break;
    case FLAG_SEEDS: return take_seeds(options, value);
    case FLAG_DELAY: return take_int(value, 0, MAX_DELAY_MS, &options->delay_ms);
    case FLAG_TIMEOUT:
        return text_to_real(value, &options->timeout) && options->timeout > 0 &&
               options->timeout <= MAX_TIMEOUT_SECONDS;
    case FLAG_RECORDINGS: options->recordings = value; break;
    case FLAG_WHOLE_WORLD: options->whole_world = true; break;
    case FLAG_WATCH: options->watch = true; break;
    case FLAG_HELP: options->verb = VERB_HELP; break;
    case FLAG_VERSION: options->verb = VERB_VERSION; break;
    default: return take_hosting_value(options, flag, value);
    }
    return !value || *value;
}
