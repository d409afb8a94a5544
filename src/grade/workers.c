#include "arpg/grade/grading.h"

#include "grade/child.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_WORKERS = 256 };
_Static_assert(sizeof(Mark) <= _POSIX_PIPE_BUF, "a worker can write its mark and end, unread");

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

typedef struct Worker {
    volatile sig_atomic_t pid; // 0 for a free place
    int game;
    int file; // from which its mark comes
} Worker;

static Worker workers[MAX_WORKERS];

// A bot has a process group of its own, so the terminal's signals do not reach it.
static void end_all(int signal_number) {
    for (int i = 0; i < MAX_WORKERS; i++)
        if (workers[i].pid)
            kill((pid_t)workers[i].pid, SIGTERM);
    for (int i = 0; i < MAX_WORKERS; i++)
        if (workers[i].pid)
            waitpid((pid_t)workers[i].pid, NULL, 0);
    child_kill_all();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static sigset_t catch_ending_signals(void) {
    struct sigaction action = {.sa_handler = end_all};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        sigaddset(&action.sa_mask, ENDING_SIGNALS[i]);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        if (signal(ENDING_SIGNALS[i], SIG_IGN) != SIG_IGN ||
            ENDING_SIGNALS[i] == SIGTERM) // as under nohup
            sigaction(ENDING_SIGNALS[i], &action, NULL);
    signal(SIGCHLD, SIG_DFL);
    return action.sa_mask;
}

static Mark failed_mark(const char *reason) {
    Mark mark = {.verdict = VERDICT_FAILED, .floor = -1};
    snprintf(mark.reason, sizeof mark.reason, "arpg could not play this game: %s", reason);
    return mark;
}

static Mark play(const Grading *grading, int game, pid_t parent) {
    Problems problems = {0};
    Run *run = grading_open_level(grading, game, &problems);
    if (!run)
        return failed_mark(problems_headline(&problems));
    Trial trial;
    trial_begin(&trial, grading, game, run, STDERR_FILENO);
    while (game_advance(&trial.game) && getppid() == parent)
        continue;
    return trial_end(&trial);
}

// Gives 0 or an errno.
static int start(Worker *worker, const Grading *grading, int game, const sigset_t *ending) {
    const pid_t parent = getpid();
    int ends[2];
    sigset_t before;
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    sigprocmask(SIG_BLOCK, ending, &before);
    const pid_t pid = fork();
    const int error = pid < 0 ? errno : 0;
    if (pid == 0)
        memset(workers, 0, sizeof workers);
    else if (pid > 0)
        *worker = (Worker){pid, game, ends[0]};
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (pid == 0) {
        const Mark mark = play(grading, game, parent);
        _exit(write(ends[1], &mark, sizeof mark) != sizeof mark);
    }
    close(ends[1]);
    if (error)
        close(ends[0]);
    return error;
}

// Returns whether a game has ended.
static bool collect(Mark *marks) {
    const pid_t pid = wait(NULL);
    for (Worker *worker = workers; worker < workers + MAX_WORKERS; worker++)
        if (worker->pid == pid) {
            worker->pid = 0;
            if (read(worker->file, &marks[worker->game], sizeof(Mark)) != sizeof(Mark))
                marks[worker->game] = failed_mark("its process was killed");
            close(worker->file);
            return true;
        }
    return false;
}

void grading_play_all(const Grading *grading, Mark *marks, GradingProgress *progress) {
    const int count = grading_game_count(grading);
    const int cores = int_clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_WORKERS);
    const sigset_t ending = catch_ending_signals();
    for (int next = 0, done = 0; done < count;) {
        progress(done, count);
        for (int i = 0; i < cores && next < count; i++) {
            if (workers[i].pid)
                continue;
            const int error = start(&workers[i], grading, next, &ending);
            if (error)
                marks[next] = failed_mark(strerror(error));
            done += error != 0;
            next++;
        }
        done += done < next && collect(marks);
    }
    progress(count, count);
}
