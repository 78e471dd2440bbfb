#pragma once

/// Runs Dispatch's main queue on the calling thread, which must be the main one, until the process ends.
_Noreturn void main_loop_run(void);
