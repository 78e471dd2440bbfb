#include <sqlite3.h>

/// Makes closing leave the file and its log as they are. Swift cannot call the variadic function behind it.
static inline int sqlite3_skip_checkpoint_on_close(sqlite3 *database) {
    return sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)0);
}

/// Stops SQLite from counting its memory, for which every allocation takes a lock. It must come before any other call.
static inline int sqlite3_skip_memory_statistics(void) {
    return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}
