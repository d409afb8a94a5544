// A pilot that is another program: a line of JSON out, and a line of actions back.
#include "grade/program.h"

#include "arpg/base/text.h"
#include "arpg/io/recording.h"
#include "grade/child.h"
#include "grade/json.h"

#include <errno.h>

enum { QUOTED_COLUMNS = 60 };

typedef struct Program {
    Pilot base;
    Child child;
    const char *name;
    int start_error;
    double timeout;
    SentGround sent;
    Buffer question, answer, last_answer, choices;
    bool has_answered;
} Program;

static void add_quote(Buffer *text, const char *before, const Buffer *line) {
    Buffer start = {0};
    Buffer escaped = {0};
    const size_t most = (size_t)4 * QUOTED_COLUMNS;
    buffer_add(&start, buffer_text(line), line->size < most ? line->size : most);
    text_add_escaped(&escaped, buffer_text(&start));
    buffer_format(text, "%s\"", before);
    text_add_cut(text, buffer_text(&escaped), QUOTED_COLUMNS);
    buffer_add_byte(text, '"');
    buffer_free(&start);
    buffer_free(&escaped);
}

static void explain_ending(Program *program, Buffer *failure) {
    const int status = child_stop(&program->child);
    if (status == CHILD_KILLED)
        buffer_add_text(failure, "it closed its standard output");
    else if (status < 0)
        buffer_format(failure, "it was ended by signal %d (%s)", -status, strsignal(-status));
    else
        buffer_format(failure, "it exited with status %d", status);
}

static void explain(Program *program, Reply reply, Buffer *failure) {
    if (reply == REPLY_TOO_LONG) {
        buffer_format(failure, "it wrote a line of over %d bytes", MAX_ANSWER_BYTES);
        add_quote(failure, ": ", &program->answer);
        return;
    }
    if (reply == REPLY_UNASKED) {
        add_quote(failure, "it wrote more than one line in answer, the next being ",
                  &program->answer);
        buffer_add_text(failure, "; print your own notes on standard error");
        return;
    }
    if (reply == REPLY_ENDED)
        explain_ending(program, failure);
    else if (reply == REPLY_DEAF)
        buffer_format(failure, "it did not read its input within %g s", program->timeout);
    else
        buffer_format(failure,
                      "it gave no answer within %g s; does it end each line, and flush its output?",
                      program->timeout);
    if (program->answer.size)
        add_quote(failure, " (it had begun the line ", &program->answer);
    else if (program->has_answered)
        add_quote(failure, " (its last answer was ", &program->last_answer);
    buffer_add_text(failure, program->answer.size || program->has_answered ? ")" : "");
}

static bool read_actions(Program *program, bool is_in_dialog, Command *command, Buffer *failure) {
    Problems problems = {0};
    buffer_add_text(&program->answer, ""); // an empty one has no text yet
    const bool is_read = recording_parse_actions(
        &(Source){.name = "", .text = &program->answer, .problems = &problems}, is_in_dialog,
        command, &program->choices);
    const bool is_fair =
        !command->join && !command->leave && engine_change_is_empty(command->engine);
    if (!is_read || !is_fair) {
        add_quote(failure, "it answered ", &program->answer);
        buffer_format(failure, ": %s",
                      is_read ? "a bot cannot join, leave or turn a switch"
                              : problems_first_cause(&problems));
    }
    problems_free(&problems);
    return is_read && is_fair;
}

static bool decide(Pilot *pilot, const arpg_observation *seen, Command *command, Buffer *failure) {
    Program *program = (Program *)pilot;
    if (program->start_error) {
        buffer_add_text(failure, "cannot start ");
        text_add_escaped(failure, program->name);
        buffer_format(failure, ": %s", strerror(program->start_error));
        if (program->start_error == EACCES || program->start_error == ENOEXEC)
            buffer_add_text(failure,
                            "; it needs chmod +x and a #! line, or a command such as -- python3");
        return false;
    }
    const Buffer older = program->last_answer;
    program->last_answer = program->answer;
    program->answer = older;
    buffer_truncate(&program->question, 0);
    json_add_observation(&program->question, seen, &program->sent);
    const Reply reply =
        child_ask(&program->child, &program->question, program->timeout, &program->answer);
    if (reply != REPLY_LINE)
        explain(program, reply, failure);
    program->has_answered = true;
    return reply == REPLY_LINE && read_actions(program, seen->dialog.text, command, failure);
}

static void free_program(Pilot *pilot) {
    Program *program = (Program *)pilot;
    child_stop(&program->child);
    free(program->sent.tiles);
    buffer_free(&program->question);
    buffer_free(&program->answer);
    buffer_free(&program->last_answer);
    buffer_free(&program->choices);
    free(program);
}

Pilot *pilot_of_program(char *const *command, double timeout, int errors) {
    Program *program = memory_new(1, sizeof *program);
    *program = (Program){.base = {decide, free_program}, .name = command[0], .timeout = timeout};
    program->start_error = child_start(&program->child, command, errors);
    return &program->base;
}
