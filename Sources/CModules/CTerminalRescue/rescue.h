#pragma once

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/// Restores the terminal if the rescue is armed. Async-signal-safe.
void terminal_rescue_restore(void);

/// From now until the process ends, gives up on standard output or error once it takes no more. Async-signal-safe.
void terminal_watch_for_stalls(void);

/// From a handler: has the signal take its default action as soon as the handler returns.
void terminal_rescue_reraise(int number);
