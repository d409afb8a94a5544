#include "support/command.h"

#include "support/scratch.h"
#include "support/suite.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LIMIT_SECONDS = 100, CANNOT_RUN = 127, SIGNALLED = 128 };

static bool redirect(int stream, const char *path, int flags) {
    return dup2(open(path, flags | O_CLOEXEC, 0600), stream) == stream;
}

static void become_arpg(const char *const *arguments, const char *output, const char *errors) {
    char *const *unqualified = NULL; // execv changes nothing, whatever its type says
    memcpy(&unqualified, &arguments, sizeof unqualified);
    setenv("HOME", scratch_folder(), 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    alarm(LIMIT_SECONDS);
    if (chdir(scratch_folder()) == 0 && redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
        redirect(STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC) &&
        redirect(STDERR_FILENO, errors, O_WRONLY | O_CREAT | O_TRUNC))
        execv(ARPG_PATH, unqualified);
    _exit(CANNOT_RUN);
}

Finished command_run_arpg(const char *const *arguments) {
    const char *output = scratch_path(".output");
    const char *errors = scratch_path(".errors");
    const pid_t child = fork();
    if (child == 0)
        become_arpg(arguments, output, errors);
    int status = 0;
    cr_assert(child > 0 && waitpid(child, &status, 0) == child);
    return (Finished){WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status),
                      scratch_read(output)->data, scratch_read(errors)->data};
}
