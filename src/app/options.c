#include "app/options.h"

#include "app/flags.h"
#include "app/report.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"
#include "arpg/io/run.h"
#include "arpg/view/pane/layers.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { KIOSK_IDLE_SECONDS = 600, MAX_TICKS_A_TURN = 1000 };

static const char *const VERBS[] = {"play",   "simulate", "render",   "replay", "check",   "config",
                                    "keys",   "path",     "generate", "edit",   "import",  "schema",
                                    "scores", "watch",    "grade",    "join",   "operate", NULL};

enum {
    PLAY = 1 << VERB_PLAY,
    SIMULATE = 1 << VERB_SIMULATE,
    RENDER = 1 << VERB_RENDER,
    REPLAY = 1 << VERB_REPLAY,
    CHECK = 1 << VERB_CHECK,
    CONFIG = 1 << VERB_CONFIG,
    KEYS = 1 << VERB_KEYS,
    PATH = 1 << VERB_PATH,
    GENERATE = 1 << VERB_GENERATE,
    EDIT = 1 << VERB_EDIT,
    IMPORT = 1 << VERB_IMPORT,
    SCHEMA = 1 << VERB_SCHEMA,
    SCORES = 1 << VERB_SCORES,
    WATCH = 1 << VERB_WATCH,
    GRADE = 1 << VERB_GRADE,
    JOIN = 1 << VERB_JOIN,
    OPERATE = 1 << VERB_OPERATE,
    ANY = 0xfffff,
};

static const struct {
    const char *name;
    const char *value; // NULL for none; one in [ ] may be left out
    int verbs;
    const char *about;
} FLAGS[FLAG_COUNT] = {
    {"config", " FILE", PLAY | JOIN | RENDER | REPLAY | CONFIG | KEYS | EDIT | WATCH | GRADE,
     "read this arpg.ini"},
    {"tick-rate", " HZ", PLAY | SIMULATE | RENDER | CONFIG, "ticks a second, 20 to 1000"},
    {"seed", " N", PLAY | SIMULATE | RENDER | CHECK | GENERATE | GRADE,
     "seed of the dungeon and the soldiers, from 0 up"},
    {"hero", " NAME", PLAY | JOIN | SIMULATE | RENDER | CHECK | GENERATE | GRADE,
     "the dungeon's hero: sword, spear, mallet or sling"},
    {"step", " N", PLAY | SIMULATE | RENDER | CHECK | GENERATE | GRADE,
     "the dungeon's step of the ladder, 0 to 10"},
    {"difficulty", " HOW", PLAY | SIMULATE | RENDER | GRADE,
     "normal, easy or hard, for a new game"},
    {"start", " X,Y", PLAY | SIMULATE | RENDER | CHECK, "top-left of the player, as in 140,179"},
    {"debug", "[=LAYER,...]", PLAY | JOIN | RENDER | REPLAY | WATCH | GRADE, "open the debug pane"},
    {"record", " FILE", PLAY, "write the game's commands to FILE"},
    {"continue", NULL, PLAY, "go on from the save, paused"},
    {"load", " FILE", PLAY, "go on from this save file"},
    {"save-dir", " DIR", PLAY | JOIN | CONFIG | EDIT | SCORES | WATCH, "keep saves here"},
    {"kiosk", NULL, PLAY | JOIN | CONFIG | WATCH,
     "for hosting: no suspend, no files but the save folder"},
    {"idle-timeout", " SECONDS", PLAY | JOIN | WATCH,
     "leave after so long with no key (kiosk: 600)"},
    {"level", " LEVEL", REPLAY, "replay: play on this level, not the recorded one"},
    {"inputs", " FILE", SIMULATE | RENDER, "simulate, render: the commands to play"},
    {"ticks", " N", SIMULATE | RENDER | GRADE, "simulate, render, grade: the tick to stop at"},
    {"every", " K", SIMULATE | GRADE, "simulate, grade: give every Kth tick, from 1 up"},
    {"size", " COLSxROWS", RENDER, "render: up to 1000x1000; 80x24 unless given"},
    {"color", " WHEN", RENDER, "render: always or never"},
    {"layout", " WHERE", PLAY | JOIN | RENDER | REPLAY | WATCH | GRADE,
     "the pane: beside, below or full"},
    {"body", " ID", PLAY | RENDER | REPLAY, "the body that the pane inspects"},
    {"page", " N", RENDER, "render: the inspector's page, 1 to 4"},
    {"wave", " N", RENDER, "render: the search layer's wave, from 1 up"},
    {"pathfinder", " NAME", PLAY | SIMULATE | RENDER | PATH, "what steers every soldier"},
    {"broad-phase", " HOW", PLAY | SIMULATE | RENDER, "quadtree, or scan to test every body"},
    {"no-substeps", NULL, PLAY | SIMULATE | RENDER, "take a slow tick in one step"},
    {"stale-grid", NULL, PLAY | SIMULATE | RENDER, "never refresh the soldiers' grid"},
    {"compare", " NAME", PLAY | RENDER | REPLAY, "show this pathfinder beside the soldier's own"},
    {"zoom", " CELLS", RENDER, "render: 2x1, 4x2, 8x4; the pane also 1/2, 1/4, world"},
    {"cursor", " X,Y", RENDER, "render: put the pane's cursor on this cell"},
    {"format", " KIND", RENDER, "render: text, svg, or cast for an asciicast"},
    {"from", " TICK", RENDER, "render: the tick at which a cast starts"},
    {"solid", " NAME,...", PLAY | SIMULATE | RENDER | CHECK | EDIT | IMPORT,
     "a Tiled map's solid layers, classes or properties"},
    {"no-doors", NULL, PLAY | SIMULATE | RENDER | CHECK | EDIT | IMPORT,
     "a Tiled map alone, without those that its doors lead to"},
    {"tiled", NULL, SCHEMA, "schema: our categories, as Tiled's custom types"},
    {"host-dir", " DIR", PLAY | JOIN | SCORES | WATCH | OPERATE,
     "the folder that a host's players share"},
    {"name", " NAME", PLAY | JOIN | SCORES | WATCH, "who is playing, or whose entry it is"},
    {"party", " CODE", PLAY, "start a party on LEVEL, for friends to join"},
    {"player", " N", RENDER | REPLAY, "render, replay: see it from that player's side, 1 to 4"},
    {"max-players", " N", PLAY | JOIN | WATCH, "turn a newcomer away when so many are on"},
    {"max-newcomers", " N", PLAY | JOIN | WATCH, "take only so many new players an hour"},
    {"max-disk", " MB", PLAY | JOIN | WATCH, "start no new game once the player's take so much"},
    {"json", NULL, SCORES | GRADE, "scores, grade: print them as JSON"},
    {"csv", NULL, SCORES, "scores: print them as a sheet"},
    {"html", " DIR", SCORES, "scores: write them as a web site"},
    {"add", " RECORDING", SCORES, "scores: verify it, and enter it under --name"},
    {"export", " ID", SCORES, "scores: print that entry's recording"},
    {"seeds", " A-B", GRADE, "grade: the seeds to play, up to 100000; 1-10 unless given"},
    {"delay", " MS", GRADE, "grade: the bot acts this late, up to 5000"},
    {"timeout", " SECONDS", GRADE, "grade: for each answer, over 0; 5 unless given"},
    {"recordings", " DIR", GRADE, "grade: keep each game here, for arpg replay"},
    {"whole-world", NULL, GRADE, "grade: show the bot all, and not only what is in sight"},
    {"watch", NULL, GRADE, "grade: show one game as it is played"},
    {"help", NULL, ANY, "show this"},
    {"version", NULL, ANY, "show the version"},
};

void options_print_help(void) {
    puts("arpg: a real-time action RPG for the terminal\n\n"
         "  arpg                           the built-in game\n"
         "  arpg LEVEL                     play a level file, a Tiled map or builtin:sampler\n"
         "  arpg builtin:dungeon           a new dungeon, or with --seed N that one\n"
         "  arpg builtin:daily             today's dungeon, whose first try is ranked\n"
         "  arpg scores                    list the boards\n"
         "  arpg watch NAME                watch that player, on a host\n"
         "  arpg join CODE                 join a friend's party, or come back to one\n"
         "  arpg generate [--seed N]       print a dungeon as a level; seed 1 unless given\n"
         "  arpg edit FILE                 edit a level or a Tiled map, or start a new level\n"
         "  arpg import MAP                print a Tiled map, or a level of parts, as one file\n"
         "  arpg replay FILE               show a recording\n"
         "  arpg simulate LEVEL --ticks N  run without a terminal, printing JSON Lines\n"
         "  arpg grade LEVEL -- COMMAND    have a program play, and say how it did\n"
         "  arpg render LEVEL              print one frame\n"
         "  arpg check FILE...             report the problems in levels and .ini files\n"
         "  arpg path FILE.scen            run a pathfinder on a Moving AI benchmark\n"
         "  arpg schema                    print the level format as a JSON schema\n"
         "  arpg config                    print the settings in force\n"
         "  arpg keys                      name keys, and say what this terminal can do\n");
    for (int i = 0; i < FLAG_COUNT; i++)
        printf("  --%s%-*s %s\n", FLAGS[i].name, 21 - (int)strlen(FLAGS[i].name),
               FLAGS[i].value ? FLAGS[i].value : "", FLAGS[i].about);
    printf("\nLayers:");
    for (const char *const *name = LAYER_NAMES; *name; name++)
        printf(" %s", *name);
    printf(" all\nPathfinders:");
    for (const Pathfinder *pathfinder = PATHFINDERS; pathfinder->name; pathfinder++)
        printf(" %s", pathfinder->name);
    puts("\nIn the game, ? lists the keys. See also arpg(6) and arpg.ini(5).");
}

static bool report_bad_value(Flag flag, const char *value) {
    if (flag == FLAG_NAME)
        return report_usage("--name cannot be \"%.60s\": %s", value,
                            name_parse(value, &(PlayerName){0}));
    if (flag == FLAG_PARTY)
        return report_usage("--party cannot be \"%.60s\": %s", value,
                            party_code_parse(value, &(PartyCode){0}));
    Buffer choices = {0};
    if (flag == FLAG_DEBUG) {
        buffer_add_text(&choices, ", with ");
        text_add_names(&choices, LAYER_NAMES);
        buffer_add_text(&choices, ", or all");
    } else if (flag == FLAG_PATHFINDER || flag == FLAG_COMPARE) {
        const char *names[MAX_PATHFINDERS + 1];
        pathfinder_list_names(names);
        buffer_add_text(&choices, ": ");
        text_add_names(&choices, names);
    }
    report_usage("--%s cannot be \"%s\": --%s%s (%s%s)", FLAGS[flag].name, value, FLAGS[flag].name,
                 FLAGS[flag].value, FLAGS[flag].about, buffer_text(&choices));
    buffer_free(&choices);
    return false;
}

static bool check_files(const Options *options) {
    const Verb verb = options->verb;
    const int fewest = verb == VERB_SIMULATE || verb == VERB_RENDER || verb == VERB_REPLAY ||
                       verb == VERB_CHECK || verb == VERB_PATH || verb == VERB_EDIT ||
                       verb == VERB_IMPORT || verb == VERB_WATCH || verb == VERB_GRADE ||
                       verb == VERB_JOIN;
    const int most = verb == VERB_CHECK || verb == VERB_GRADE || verb == VERB_OPERATE
                         ? INT32_MAX
                         : fewest || verb == VERB_PLAY;
    if (options->file_count < fewest)
        return report_usage("%s needs a %s", VERBS[verb],
                            verb == VERB_WATCH   ? "name"
                            : verb == VERB_JOIN  ? "party's code"
                            : verb == VERB_GRADE ? "level"
                                                 : "file");
    return options->file_count <= most ||
           report_usage("\"%s\" is one argument too many", options->files[most]);
}

static bool check_hosting(const Options *options) {
    if (options->add && !*options->name.text)
        return report_usage("--add needs --name NAME");
    if (options->export_id && (options->add || options->json))
        return report_usage("--export takes neither --add nor --json");
    if (options->json + options->csv + (options->html != NULL) + (options->export_id != 0) > 1 ||
        (options->html && options->add))
        return report_usage("give only one of --json, --csv, --html and --export");
    if (*options->party.text && (!options->file_count || options->resume || options->load))
        return report_usage(
            "--party starts a new game, so it needs a level, such as " BUILTIN_DUNGEON
            ", and takes neither --continue nor --load; arpg join CODE goes back to one");
    return options->host_dir ||
           !(options->max_players || options->max_newcomers || options->max_megabytes) ||
           report_usage("--max-%s needs --host-dir", options->max_players     ? "players"
                                                     : options->max_newcomers ? "newcomers"
                                                                              : "disk");
}

static bool check_together(const Options *options) {
    if (options->verb == VERB_SIMULATE && !options->has_ticks)
        return report_usage("simulate needs --ticks N");
    if (options->verb == VERB_GRADE && options->every > MAX_TICKS_A_TURN)
        return report_usage("grade takes --every up to %d", MAX_TICKS_A_TURN);
    if (options->verb == VERB_GRADE && options->has_ticks && !options->ticks)
        return report_usage("grade takes --ticks from 1 up");
    if (options->from && options->format != FORMAT_CAST)
        return report_usage("--from needs --format cast");
    if (options->has_ticks && options->from > options->ticks)
        return report_usage("--from cannot be later than --ticks");
    if (options->kiosk && (options->config || options->record || options->load ||
                           (options->verb == VERB_PLAY && options->file_count &&
                            !level_name_is_builtin(options->files[0]))))
        return report_usage("--kiosk touches no file outside its save folder, so it takes no level "
                            "file, --config, --record or --load");
    if (options->has_setup && options->verb != VERB_JOIN &&
        (options->load || options->resume ||
         (options->file_count && !text_same_name(options->files[0], BUILTIN_DUNGEON))))
        return report_usage("--hero and --step are only for a new game of " BUILTIN_DUNGEON);
    if (options->load && (options->resume || options->file_count))
        return report_usage(
            "--load takes neither a level nor --continue: the save holds its level");
    return true;
}

// The word that getopt will read next. Afterwards `optind` does not tell, for one such as -debug.
static const char *next_option(int argc, char **argv) {
    for (int i = int_max(optind, 1); i < argc; i++)
        if (argv[i][0] == '-' && argv[i][1])
            return argv[i];
    return "";
}

static bool report_unknown(const char *word) {
    if (strcmp(word, "--dir") == 0) // as arpg-host has it
        return report_usage("unknown option --dir; did you mean --host-dir?");
    for (int i = 0; i < FLAG_COUNT; i++)
        if (text_same_name(word + 1, FLAGS[i].name))
            return report_usage("unknown option %s; did you mean --%s?", word, FLAGS[i].name);
        else if (!FLAGS[i].value && text_starts_with(word + 2, FLAGS[i].name) &&
                 word[2 + strlen(FLAGS[i].name)] == '=')
            return report_usage("--%s takes no value", FLAGS[i].name);
    return report_usage("unknown option %s", word);
}

static bool take_flags(Options *options, int argc, char **argv, bool given[FLAG_COUNT]) {
    struct option table[FLAG_COUNT + 1] = {{0}};
    for (int i = 0; i < FLAG_COUNT; i++) {
        const int argument =
            FLAGS[i].value && FLAGS[i].value[0] == '[' ? optional_argument : required_argument;
        table[i] = (struct option){FLAGS[i].name, FLAGS[i].value ? argument : no_argument, NULL, i};
    }
    opterr = 0;
    for (;;) {
        const char *word = next_option(argc, argv);
        int flag = getopt_long(argc, argv, ":h", table, NULL);
        if (flag < 0)
            return true;
        flag = flag == 'h' ? FLAG_HELP : flag;
        if (flag >= FLAG_COUNT)
            return flag == ':' ? report_usage("%s needs a value", word) : report_unknown(word);
        if (!flag_take_value(options, (Flag)flag, optarg))
            return report_bad_value((Flag)flag, optarg);
        given[flag] = true;
    }
}

// For grade, all that follows -- is the bot's. Returns how many words come before.
static int take_command(Options *options, int argc, char **argv) {
    for (int i = 2; i < argc && text_same_name(argv[1], VERBS[VERB_GRADE]); i++)
        if (strcmp(argv[i], "--") == 0) {
            options->command = argv + i + 1;
            options->command_count = argc - i - 1;
            return i;
        }
    return argc;
}

bool options_parse(Options *options, int argc, char **argv) {
    *options = (Options){argv[0], .every = 1};
    bool given[FLAG_COUNT] = {0};
    argc = take_command(options, argc, argv);
    if (!take_flags(options, argc, argv, given))
        return false;
    if (options->verb != VERB_PLAY)
        return true;

    const int verb = optind < argc ? text_find_name(argv[optind], VERBS) : -1;
    options->verb = verb < 0 ? VERB_PLAY : (Verb)verb;
    options->files = argv + optind + (verb >= 0);
    options->file_count = argc - optind - (verb >= 0);
    for (int i = 0; i < FLAG_COUNT; i++)
        if (given[i] && !(FLAGS[i].verbs >> options->verb & 1))
            return report_usage("%s does not take --%s", VERBS[options->verb], FLAGS[i].name);
    if (options->kiosk && !options->idle_seconds)
        options->idle_seconds = KIOSK_IDLE_SECONDS;
    return check_files(options) && check_together(options) && check_hosting(options);
}
