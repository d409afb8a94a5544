#include "support/command.h"

#include "arpg/base/memory.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 32, LIMIT_SECONDS = 100, SIGNALLED = 128 };

static bool redirect(int stream, const char *path, int flags) {
    return dup2(open(path, flags | O_CLOEXEC, 0600), stream) == stream;
}

static void become(const char *program, char *const *arguments, const char *output,
                   const char *errors) {
    setenv("HOME", scratch_folder(), 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    alarm(LIMIT_SECONDS);
    if (chdir(scratch_folder()) == 0 && redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
        redirect(STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC) &&
        redirect(STDERR_FILENO, errors, O_WRONLY | O_CREAT | O_TRUNC))
        execvp(program, arguments);
    _exit(COMMAND_CANNOT_RUN);
}

Finished command_run(const char *program, ...) {
    char *arguments[MAX_ARGUMENTS + 1] = {memory_copy_string(program)};
    va_list list;
    va_start(list, program);
    for (int i = 1; i < MAX_ARGUMENTS && arguments[i - 1]; i++)
        arguments[i] = va_arg(list, char *);
    va_end(list);
    const char *output = scratch_path(".output");
    const char *errors = scratch_path(".errors");
    const pid_t child = fork();
    if (child == 0)
        become(program, arguments, output, errors);
    free(arguments[0]);
    int status = 0;
    cr_assert(child > 0 && waitpid(child, &status, 0) == child);
    return (Finished){WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status),
                      scratch_read(output)->data, scratch_read(errors)->data};
}

const char *without_hash(const char *output) {
    static const char KEY[] = "\"hash\":\"";
    const char *key = strstr(output, KEY);
    cr_assert_not_null(key, "no hash in: %s", output);
    return scratch_format("%.*s", (int)(key - output), output);
}
