// Everything that runs inside a signal handler, where Swift may not.
#pragma once

#include <termios.h>

/// Until disarmed, a crash, a fatal signal or `exit` first writes `sequence` to standard output and gives
/// the terminal these settings. A sequence of more than 256 bytes is cut.
void terminal_rescue_arm(const char *sequence, const struct termios *settings);
void terminal_rescue_disarm(void);

/// The non-blocking descriptor from which relayed signals are read, one byte each; -1 on failure.
int terminal_relay_descriptor(void);

/// Relays HUP, INT, TERM, TSTP, CONT and WINCH in place of their usual action. A second INT or TERM
/// rescues the terminal and ends the process, so that a stuck program can still be stopped. After HUP, INT or TERM,
/// a terminal that takes no output is given up within two seconds, so that no write keeps the program from ending.
void terminal_relay_start(void);
void terminal_relay_stop(void);
