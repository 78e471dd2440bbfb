// Foundation's `RunLoop` would link ICU, which is larger than the rest of the program. `dispatch_main` would move the
// main queue to worker threads, which block signals and have no stack on which to rescue the terminal after an overflow.
#include <poll.h>
#include <sys/eventfd.h>

#include "CMainLoop.h"

// libdispatch exports these for `RunLoop`, and declares them in a header that toolchains do not install.
extern int _dispatch_get_main_queue_handle_4CF(void);
extern void _dispatch_main_queue_callback_4CF(void *unused);

void main_loop_run(void) {
    // The handle is an eventfd that never blocks, and is raised whenever the queue gains work.
    struct pollfd wakeup = {.fd = _dispatch_get_main_queue_handle_4CF(), .events = POLLIN};
    for (;;) {
        eventfd_t count;
        eventfd_read(wakeup.fd, &count);
        _dispatch_main_queue_callback_4CF(0);
        poll(&wakeup, 1, -1);
    }
}
