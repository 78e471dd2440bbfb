#include "rescue.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "CTerminalRescue.h"

static const int fatal_signals[] = {
    SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGPIPE, SIGQUIT,
    SIGSEGV, SIGSYS, SIGTRAP, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ,
};

static struct sigaction previous_actions[NSIG];
static struct termios saved_settings;
static char saved_sequence[256];
static size_t saved_length;
static atomic_bool is_armed;

void terminal_rescue_restore(void) {
    if (!atomic_exchange(&is_armed, false)) return;
    tcsetattr(STDIN_FILENO, TCSANOW, &saved_settings);
    for (size_t sent = 0; sent < saved_length;) {
        ssize_t count = write(STDOUT_FILENO, saved_sequence + sent, saved_length - sent);
        if (count <= 0) return;
        sent += (size_t)count;
    }
}

void terminal_rescue_reraise(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static void handle_fatal_signal(int number, siginfo_t *info, void *context) {
    terminal_rescue_restore();

    // Swift's backtracer, when it is on, now prints to a terminal that can be read.
    const struct sigaction *previous = &previous_actions[number];
    if (previous->sa_handler != SIG_DFL) {
        if (previous->sa_flags & SA_SIGINFO) {
            previous->sa_sigaction(number, info, context);
        } else {
            previous->sa_handler(number);
        }
    }
    terminal_rescue_reraise(number);
}

/// After a stack overflow, a handler needs a stack of its own.
static void provide_signal_stack(void) {
    static char memory[1 << 16];
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && (current.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = sizeof memory}, NULL);
    }
}

static void install_handlers(void) {
    static bool is_installed;
    if (is_installed) return;
    is_installed = true;

    provide_signal_stack();
    atexit(terminal_rescue_restore);
    struct sigaction action = {.sa_sigaction = handle_fatal_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (size_t index = 0; index < COUNT(fatal_signals); index++) {
        int number = fatal_signals[index];
        sigaction(number, NULL, &previous_actions[number]);
        if (previous_actions[number].sa_handler != SIG_IGN) sigaction(number, &action, NULL);
    }
}

void terminal_rescue_arm(const char *sequence, const struct termios *settings) {
    terminal_rescue_disarm();
    saved_length = strnlen(sequence, sizeof saved_sequence);
    memcpy(saved_sequence, sequence, saved_length);
    saved_settings = *settings;
    install_handlers();
    atomic_store(&is_armed, true);
}

void terminal_rescue_disarm(void) {
    atomic_store(&is_armed, false);
}
