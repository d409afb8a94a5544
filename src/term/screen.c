#include "arpg/term/screen.h"

#include "arpg/base/memory.h"
#include "arpg/term/wire.h"
#include "shift.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MEMO_SIZE = 1024, SHIFT_COST_PER_ROW = 2, FRAMES_BETWEEN_PALETTES = 120 };

typedef struct PairMemo {
    uint64_t colors; // 0 for an empty entry
    int pair;
    bool bright;
} PairMemo;

struct Screen {
    SCREEN *curses;
    FILE *sink;
    bool has_default_colors;
    Palette palette;
    int palette_age;
    PairMemo memo[MEMO_SIZE];
    Wire wire;
    Picture shown, next, shifted;
    Buffer raw;
};

static FILE *open_sink(void) {
#ifdef HAVE_MEMFD_CREATE
    const int file = memfd_create("arpg-frame", MFD_CLOEXEC);
    if (file >= 0)
        return fdopen(file, "w+");
#endif
    return tmpfile();
}

// Moves what ncurses has written into `raw`.
static void collect(Screen *screen) {
    const int file = fileno(screen->sink);
    fflush(screen->sink);
    const size_t size = (size_t)lseek(file, 0, SEEK_CUR);
    buffer_truncate(&screen->raw, 0);
    buffer_reserve(&screen->raw, size);
    const ssize_t got = pread(file, screen->raw.data, size, 0);
    screen->raw.size = got > 0 ? (size_t)got : 0;
    screen->raw.data[screen->raw.size] = '\0';
    lseek(file, 0, SEEK_SET);
}

Screen *screen_open(const char *term_name) {
    Screen *screen = memory_new(1, sizeof *screen);
    screen->sink = open_sink();
    use_env(false);   // LINES and COLUMNS are often stale; each frame brings its own size
    use_tioctl(true); // or an entry with no size of its own, such as linux, would be refused
    screen->curses = screen->sink ? newterm(term_name, screen->sink, screen->sink) : NULL;
    if (!screen->curses || !tigetstr("cup")) {
        screen_close(screen);
        return NULL;
    }
    if (has_colors() && start_color() == OK)
        screen->has_default_colors = use_default_colors() == OK;
    typeahead(-1);
    leaveok(stdscr, true);
    idcok(stdscr, false);
    refresh(); // its opening bytes are dropped: screen_add_entry gives ours, as often as needed
    collect(screen);
    // Terminals with colour can erase characters, though the entries of tmux and screen omit it.
    // With xenl, ncurses never lets a run wrap onto the next line.
    wire_init(&screen->wire, screen->has_default_colors && tigetflag("xenl") > 0);
    return screen;
}

void screen_close(Screen *screen) {
    if (!screen)
        return;
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
    if (screen->sink)
        fclose(screen->sink);
    free(screen->shown.cells);
    free(screen->next.cells);
    free(screen->shifted.cells);
    buffer_free(&screen->raw);
    free(screen);
}

int screen_color_count(const Screen *screen) {
    (void)screen;
    return has_colors() ? COLORS : 0;
}

void screen_add_entry(const Screen *screen, Buffer *output) {
    (void)screen;
    add_capability(output, "smcup", 0, 0);
    add_capability(output, "civis", 0, 0);
    add_capability(output, "home", 0, 0);
}

void screen_add_exit(const Screen *screen, Buffer *output) {
    (void)screen;
    add_capability(output, "sgr0", 0, 0);
    if (!tigetstr("smcup"))
        add_capability(output, "clear", 0, 0); // there is no other screen to go back to
    add_capability(output, "cnorm", 0, 0);
    add_capability(output, "rmcup", 0, 0);
    add_capability(output, "sgr0", 0, 0); // that can bring back colours saved with the cursor
}

static void restart_palette(Screen *screen, ColorDepth depth, bool plain) {
    palette_init(&screen->palette, depth, plain);
    memset(screen->memo, 0, sizeof screen->memo);
    screen->palette_age = 0;
    screen_forget(screen);
}

void screen_set_colors(Screen *screen, ColorDepth depth, bool plain) {
    plain = plain && screen->has_default_colors;
    if (depth != screen->palette.depth || plain != screen->palette.plain)
        restart_palette(screen, depth, plain);
}

void screen_forget(Screen *screen) {
    screen->shown.width = 0;
}

static Shown convert(Screen *screen, const Cell *cell) {
    // A blank's foreground does not show, so all blanks on one background are alike.
    const bool blank = cell->glyph == ' ' && !cell->accent && !(cell->style & STYLE_REVERSE);
    const Color fg = blank ? 0xc0c0c0 : cell->fg;
    const uint64_t colors = (uint64_t)1 << 63 | (uint64_t)fg << 24 | cell->bg;
    PairMemo *memo = &screen->memo[(colors * 0x9e3779b97f4a7c15U >> 40) % MEMO_SIZE];
    if (memo->colors != colors) {
        const ColorPair pair = palette_pair(&screen->palette, fg, cell->bg);
        const int number = pair.fg == PALETTE_DEFAULT && pair.bg == PALETTE_DEFAULT
                               ? 0
                               : alloc_pair(pair.fg, pair.bg);
        *memo = (PairMemo){colors, number < 0 ? 0 : number, pair.bright};
    }
    const uint32_t style = cell->style | (memo->bright ? STYLE_BOLD : 0U);
    return (Shown){cell->glyph, cell->accent, memo->pair, blank ? 0 : style};
}

static void put(WINDOW *window, int x, int y, Shown cell) {
    if (cell.glyph == GLYPH_CONTINUED)
        return;
    const wchar_t text[] = {(wchar_t)cell.glyph, (wchar_t)cell.accent, 0};
    const attr_t style = (cell.style & STYLE_BOLD ? A_BOLD : 0) |
                         (cell.style & STYLE_REVERSE ? A_REVERSE : 0) |
                         (cell.style & STYLE_UNKNOWN ? A_BLINK : 0);
    cchar_t character;
    setcchar(&character, text, style, 0, &cell.pair);
    mvwadd_wch(window, y, x, &character);
}

static int count_changes(const Picture *a, const Picture *b) {
    int changes = 0;
    for (int i = 0; i < a->width * a->height; i++)
        changes += memcmp(&a->cells[i], &b->cells[i], sizeof(Shown)) != 0;
    return changes;
}

// Puts into `window`, which holds `from`, the cells that differ in `to`.
static void put_changes(WINDOW *window, const Picture *from, const Picture *to) {
    for (int i = 0; i < to->width * to->height; i++)
        if (memcmp(&from->cells[i], &to->cells[i], sizeof(Shown)) != 0)
            put(window, i % to->width, i / to->width, to->cells[i]);
}

static void resize_picture(Picture *picture, const Frame *frame) {
    *picture = (Picture){
        frame->width, frame->height,
        memory_resize(picture->cells, (size_t)frame->width * (size_t)frame->height, sizeof(Shown))};
}

// Has ncurses believe that the cursor is at the top left, and sends nothing. The caller puts it
// there. Saving the cursor in the terminal instead would lose, in some, where the shell had it.
static void pretend_cursor_is_home(Screen *screen) {
    leaveok(stdscr, false);
    move(0, 0);
    refresh();
    leaveok(stdscr, true);
    collect(screen);
    wire_skip(&screen->wire, &screen->palette, &screen->raw);
}

static void start_afresh(Screen *screen, const Frame *frame, Buffer *output) {
    resize_picture(&screen->shown, frame);
    resize_picture(&screen->next, frame);
    resize_picture(&screen->shifted, frame);
    resize_term(frame->height, frame->width);
    erase();
    pretend_cursor_is_home(screen);
    for (int i = 0; i < frame->width * frame->height; i++) {
        screen->shown.cells[i] = (Shown){.glyph = '?', .style = STYLE_UNKNOWN};
        put(curscr, i % frame->width, i / frame->width, screen->shown.cells[i]);
    }
    add_capability(output, "cup", 0, 0);
    screen->wire.known = false;
}

// `curscr` is ncurses' idea of the terminal, so it is told of the move and sends only the rest.
static void shift_if_it_pays(Screen *screen, Scroll scroll, int changes, Buffer *output) {
    if (!shift_is_possible(&screen->shown, scroll))
        return;
    memcpy(screen->shifted.cells, screen->shown.cells,
           (size_t)screen->shown.width * (size_t)screen->shown.height * sizeof(Shown));
    shift_picture(&screen->shifted, scroll);
    if (count_changes(&screen->shifted, &screen->next) + SHIFT_COST_PER_ROW * scroll.area.height >=
        changes)
        return;
    pretend_cursor_is_home(screen);
    shift_add_bytes(screen->shown.width, scroll, output);
    put_changes(curscr, &screen->shown, &screen->shifted);
}

void screen_draw(Screen *screen, const Frame *frame, Scroll scroll, Buffer *output) {
    if (screen->palette.overflowed && screen->palette_age > FRAMES_BETWEEN_PALETTES)
        restart_palette(screen, screen->palette.depth, screen->palette.plain);
    if (frame->width != screen->shown.width || frame->height != screen->shown.height)
        start_afresh(screen, frame, output);
    for (int i = 0; i < frame->width * frame->height; i++)
        screen->next.cells[i] = convert(screen, &frame->cells[i]);
    const int changes = count_changes(&screen->shown, &screen->next);
    if (!changes)
        return;
    shift_if_it_pays(screen, scroll, changes, output);
    put_changes(stdscr, &screen->shown, &screen->next);
    refresh();
    collect(screen);
    wire_relay(&screen->wire, &screen->palette, &screen->raw, output);
    screen->palette_age++;

    const Picture old = screen->shown;
    screen->shown = screen->next;
    screen->next = old;
}
