#define _GNU_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "CSpawn.h"

/// A file in memory, unlike a pipe, takes a text of any length without waiting for the program to read it.
static int open_text(const char *text) {
    int file = memfd_create("input", MFD_CLOEXEC);
    size_t length = strlen(text);
    if (file < 0 || pwrite(file, text, length, 0) == (ssize_t)length) return file;
    close(file);
    return -1;
}

int spawn_program(
    char *const arguments[], bool is_detached, const char *input, int output, int errors, pid_t *process) {
    int input_file = input ? open_text(input) : -1;
    if (input && input_file < 0) return EIO;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = STDIN_FILENO; is_detached && stream <= STDERR_FILENO; stream++) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    if (input) posix_spawn_file_actions_adddup2(&actions, input_file, STDIN_FILENO);
    if (output >= 0) posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (errors >= 0) posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | (is_detached ? POSIX_SPAWN_SETSID : 0));

    int error = posix_spawn(process, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (input) close(input_file);
    return error;
}

static int wait_for_end(pid_t process, int options) {
    for (;;) {
        int status;
        if (waitpid(process, &status, options) < 0) {
            // Where SIGCHLD is ignored, an ended program leaves no status.
            if (errno != EINTR) return 0;
        } else if (WIFSTOPPED(status)) {
            // A program that reads ^Z as a key stops only itself, and the shell is waiting for this one.
            kill(0, SIGTSTP);
            kill(process, SIGCONT);
        } else {
            return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        }
    }
}

bool spawn_has_ended(pid_t process, bool waits) {
    siginfo_t ending = {0};
    while (waitid(P_PID, process, &ending, WEXITED | WNOWAIT | (waits ? 0 : WNOHANG)) < 0) {
        if (errno != EINTR) return true;
    }
    return ending.si_pid != 0;
}

int spawn_wait(pid_t process) {
    return wait_for_end(process, 0);
}

int spawn_wait_in_foreground(pid_t process) {
    struct sigaction ignore = {.sa_handler = SIG_IGN}, on_interrupt, on_quit;
    sigaction(SIGINT, &ignore, &on_interrupt);
    sigaction(SIGQUIT, &ignore, &on_quit);
    int status = wait_for_end(process, WUNTRACED);
    sigaction(SIGINT, &on_interrupt, NULL);
    sigaction(SIGQUIT, &on_quit, NULL);
    return status;
}
