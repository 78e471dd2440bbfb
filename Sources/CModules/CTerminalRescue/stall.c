// A write to a terminal that takes no output never returns, and ncurses repeats one that is interrupted. What can be
// done from a handler is to put /dev/null in the terminal's place, so that the write goes there when it resumes.
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

#include "rescue.h"

static const unsigned seconds_between_checks = 2;

static bool abandon_if_stalled(int stream) {
    struct pollfd request = {.fd = stream, .events = POLLOUT};
    if (poll(&request, 1, 0) != 0) return false;
    int sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (sink < 0) return false;
    dup2(sink, stream);
    close(sink);
    return true;
}

static void check_streams(int number) {
    int saved_errno = errno;
    // The terminal's settings can still be put back, through standard input.
    if (abandon_if_stalled(STDOUT_FILENO)) terminal_rescue_restore();
    abandon_if_stalled(STDERR_FILENO);
    alarm(seconds_between_checks);
    errno = saved_errno;
}

void terminal_watch_for_stalls(void) {
    struct sigaction action = {.sa_handler = check_streams, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    alarm(seconds_between_checks);
}
