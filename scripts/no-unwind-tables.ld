/* Nothing in the program throws a C++ exception, and a debugger or a profiler can follow its frame pointers. */
SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;
