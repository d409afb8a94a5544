#include "app/commands.h"

#include "app/report.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

// Text is UTF-8 inside, whatever the user's locale; `term` decides what may be sent. Only LC_CTYPE
// is set, so numbers are read and written the same way everywhere.
static void use_utf8(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        setlocale(LC_CTYPE, "");
}

static ExitStatus run(const Options *options, Clock clock) {
    switch (options->verb) {
    case VERB_PLAY:
    case VERB_WATCH:
    case VERB_JOIN:
    case VERB_REPLAY: return command_play(options, clock);
    case VERB_SIMULATE: return command_simulate(options);
    case VERB_RENDER: return command_render(options);
    case VERB_CHECK: return command_check(options);
    case VERB_CONFIG: return command_config(options);
    case VERB_KEYS: return command_keys(options, clock);
    case VERB_PATH: return command_path(options);
    case VERB_GENERATE: return command_generate(options);
    case VERB_EDIT: return command_edit(options, clock);
    case VERB_IMPORT: return command_import(options);
    case VERB_SCHEMA: return command_schema(options);
    case VERB_SCORES: return command_scores(options);
    case VERB_OPERATE: return command_operate(options);
    case VERB_GRADE: return command_grade(options, clock);
    case VERB_HELP: options_print_help(); break;
    case VERB_VERSION: puts(PACKAGE_STRING); break;
    }
    return EXIT_OK;
}

int program_run(int argc, char **argv, Clock clock) {
    use_utf8();
    json_abort_without_memory();
    signal(SIGXFSZ, SIG_IGN); // a file over its quota is an error to report
    Options options;
    if (!options_parse(&options, argc, argv))
        return EXIT_USAGE;
    const ExitStatus status = run(&options, clock);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    report("cannot write the output: %s", strerror(errno));
    return EXIT_UNUSABLE;
}
