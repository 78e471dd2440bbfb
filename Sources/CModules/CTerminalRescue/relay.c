// Signals go through a pipe because Dispatch's signal sources, on Linux, block a signal for good:
// the process could never stop itself for ^Z, and its children would inherit the mask.
#define _GNU_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

#include "CTerminalRescue.h"
#include "rescue.h"

static const int relayed_signals[] = {SIGCONT, SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGWINCH};

static struct sigaction previous_actions[COUNT(relayed_signals)];
static int pipe_ends[2] = {-1, -1};
static bool is_relaying;
static atomic_bool was_asked_to_end;

static void relay(int number) {
    int saved_errno = errno;
    if (number == SIGHUP || number == SIGINT || number == SIGTERM) terminal_watch_for_stalls();
    if ((number == SIGINT || number == SIGTERM) && atomic_exchange(&was_asked_to_end, true)) {
        terminal_rescue_restore();
        terminal_rescue_reraise(number);
    } else {
        unsigned char byte = (unsigned char)number;
        (void)!write(pipe_ends[1], &byte, 1);
    }
    errno = saved_errno;
}

int terminal_relay_descriptor(void) {
    if (pipe_ends[0] < 0 && pipe2(pipe_ends, O_CLOEXEC | O_NONBLOCK) != 0) return -1;
    return pipe_ends[0];
}

void terminal_relay_start(void) {
    if (is_relaying || terminal_relay_descriptor() < 0) return;
    is_relaying = true;

    struct sigaction action = {.sa_handler = relay, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t index = 0; index < COUNT(relayed_signals); index++) {
        sigaction(relayed_signals[index], &action, &previous_actions[index]);
    }
}

void terminal_relay_stop(void) {
    if (!is_relaying) return;
    is_relaying = false;

    for (size_t index = 0; index < COUNT(relayed_signals); index++) {
        sigaction(relayed_signals[index], &previous_actions[index], NULL);
    }
}
