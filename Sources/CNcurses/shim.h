// ncursesw, with functions for the macros, globals and wide-character calls that Swift cannot import.
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <locale.h>
#include <stdint.h>
#include <sys/ioctl.h>
#include <wchar.h>

// <wchar.h> declares this only under a feature macro, which a module cannot set for itself.
extern int wcwidth(wchar_t);

static const attr_t curses_bold = A_BOLD;
static const attr_t curses_dim = A_DIM;
static const attr_t curses_invisible = A_INVIS;
static const attr_t curses_italic = A_ITALIC;
static const attr_t curses_underline = A_UNDERLINE;
static const attr_t curses_reverse = A_REVERSE;

static inline SCREEN *curses_open(const char *type) { return newterm(type, stdout, stdin); }
static inline WINDOW *curses_window(void) { return stdscr; }
static inline int curses_color_count(void) { return COLORS; }

/// A terminfo string, or NULL when the terminal lacks it.
static inline const char *curses_capability(const char *name) {
    const char *value = tigetstr(name);
    return value == (char *)-1 ? NULL : value;
}

/// A character and up to three combining marks; zero stands for no mark.
static inline cchar_t curses_cell(
    uint32_t base, uint32_t first, uint32_t second, uint32_t third, attr_t attributes, int pair
) {
    const wchar_t text[] = {(wchar_t)base, (wchar_t)first, (wchar_t)second, (wchar_t)third, 0};
    cchar_t cell = {0};
    setcchar(&cell, text, attributes, 0, &pair);
    return cell;
}

/// All zero when the descriptor has no size.
static inline struct winsize curses_window_size(int descriptor) {
    struct winsize size = {0};
    ioctl(descriptor, TIOCGWINSZ, &size);
    return size;
}

static inline locale_t curses_character_locale(const char *name) {
    return newlocale(LC_CTYPE_MASK, name, (locale_t)0);
}

/// `wcwidth` in the given locale, whatever the process's own is.
static inline int curses_scalar_width(uint32_t scalar, locale_t locale) {
    locale_t previous = uselocale(locale);
    int width = wcwidth((wchar_t)scalar);
    uselocale(previous);
    return width;
}

// <term.h> declares this, but it also makes macros of everyday words.
extern int setupterm(const char *, int, int *);

/// Loads a terminal's description and leaves the terminal alone. False if there is none.
static inline bool curses_describe(const char *type) {
    int status;
    return setupterm(type, fileno(stdout), &status) == OK;
}
