// Starting another program, with the parts of posix_spawn that glibc hides from Swift.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/// Starts `arguments[0]` with default signals and no descriptor above 2, and returns 0 or an error number.
/// A detached program has a session of its own, and /dev/null for its three streams. Unless `input` is NULL, the
/// program reads that text from its standard input. Unless they are -1, it writes to `output` and `errors`.
int spawn_program(
    char *const arguments[], bool is_detached, const char *input, int output, int errors, pid_t *process);

/// Whether a program has ended. Its status is left to be collected, and so its id stays its own.
bool spawn_has_ended(pid_t process, bool waits);

/// Waits for a program to end, and returns its exit code, or 128 plus the signal that ended it.
int spawn_wait(pid_t process);

/// The same for a program that has the terminal: ^C and ^\ are left to it, and when it stops, so does the whole job.
int spawn_wait_in_foreground(pid_t process);
