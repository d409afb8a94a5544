#include "arpg/term/display.h"

#include "arpg/base/memory.h"
#include "arpg/base/number.h"
#include "term/shift.h"
#include "term/wire.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MEMO_SIZE = 1024, SHIFT_COST_PER_ROW = 2, FRAMES_BETWEEN_PALETTES = 120 };
enum { MAX_BYTES_PER_CELL = 16, MAX_PARTS_NEAR_FOCUS = 6 };

typedef struct PairMemo {
    uint64_t colors; // 0 for an empty entry
    int pair;
    bool bright;
} PairMemo;

struct Display {
    SCREEN *curses;
    FILE *sink;
    bool has_default_colors;
    Palette palette;
    int palette_age;
    PairMemo memo[MEMO_SIZE];
    Wire wire;
    Picture shown, next, shifted;
    Frame converted;       // what `next` was made from
    uint64_t converted_at; // by that frame's clock
    bool *pending;         // the rows in which `next` may differ from the terminal
    Buffer raw;
    int partial_frames; // in a row
    bool is_cropped, was_cropped;
};

static FILE *open_sink(void) {
#ifdef MFD_CLOEXEC
    const int file = memfd_create("arpg-frame", MFD_CLOEXEC);
    if (file >= 0)
        return fdopen(file, "w+");
#endif
    return tmpfile();
}

// Moves what ncurses has written into `raw`.
static void collect(Display *display) {
    const int file = fileno(display->sink);
    fflush(display->sink);
    const size_t size = (size_t)lseek(file, 0, SEEK_CUR);
    buffer_truncate(&display->raw, 0);
    buffer_reserve(&display->raw, size);
    const ssize_t got = pread(file, display->raw.data, size, 0);
    display->raw.size = got > 0 ? (size_t)got : 0;
    display->raw.data[display->raw.size] = '\0';
    lseek(file, 0, SEEK_SET);
}

Display *display_open(const char *term_name) {
    Display *display = memory_new(1, sizeof *display);
    display->sink = open_sink();
    use_env(false);   // LINES and COLUMNS are often stale; each frame brings its own size
    use_tioctl(true); // or an entry with no size of its own, such as linux, would be refused
    display->curses = display->sink ? newterm(term_name, display->sink, display->sink) : NULL;
    if (!display->curses || !tigetstr("cup")) {
        display_close(display);
        return NULL;
    }
    if (has_colors() && start_color() == OK)
        display->has_default_colors = use_default_colors() == OK;
    typeahead(-1);
    leaveok(stdscr, true);
    idcok(stdscr, false);
    refresh(); // its opening bytes are dropped: display_add_entry gives ours, as often as needed
    collect(display);
    // Terminals with colour can erase characters, though the entries of tmux and screen omit it.
    // With xenl, ncurses never lets a run wrap onto the next line.
    wire_init(&display->wire, display->has_default_colors && tigetflag("xenl") > 0);
    return display;
}

void display_close(Display *display) {
    if (!display)
        return;
    if (display->curses) {
        endwin();
        delscreen(display->curses);
    }
    if (display->sink)
        fclose(display->sink);
    free(display->shown.cells);
    free(display->next.cells);
    free(display->shifted.cells);
    frame_free(&display->converted);
    free(display->pending);
    buffer_free(&display->raw);
    free(display);
}

int display_color_count(const Display *display) {
    (void)display;
    return has_colors() ? COLORS : 0;
}

void display_add_entry(const Display *display, Buffer *output) {
    (void)display;
    add_capability(output, "smcup", 0, 0);
    add_capability(output, "civis", 0, 0);
    add_capability(output, "home", 0, 0);
}

void display_add_exit(const Display *display, Buffer *output) {
    (void)display;
    add_capability(output, "sgr0", 0, 0);
    if (!tigetstr("ich"))
        add_capability(output, "rmir", 0, 0); // a frame may have been cut short in insert mode
    if (!tigetstr("smcup"))
        add_capability(output, "clear", 0, 0); // there is no other screen to go back to
    add_capability(output, "cnorm", 0, 0);
    add_capability(output, "rmcup", 0, 0);
    add_capability(output, "sgr0", 0, 0); // that can bring back colours saved with the cursor
}

static void restart_palette(Display *display, ColorDepth depth, bool plain) {
    palette_init(&display->palette, depth, plain);
    memset(display->memo, 0, sizeof display->memo);
    display->palette_age = 0;
    display_forget(display);
}

void display_set_colors(Display *display, ColorDepth depth, bool plain) {
    plain = plain && display->has_default_colors;
    if (depth != display->palette.depth || plain != display->palette.plain)
        restart_palette(display, depth, plain);
}

void display_set_cropped(Display *display, bool is_cropped) {
    display->is_cropped = is_cropped;
}

void display_forget(Display *display) {
    display->shown.width = 0;
}

static Shown convert(Display *display, const Cell *cell) {
    // A blank's foreground does not show, so all blanks on one background are alike.
    const bool blank =
        cell->glyph == ' ' && !cell->accent && !(cell->style & (STYLE_REVERSE | STYLE_UNDERLINE));
    const Color fg = blank ? 0xc0c0c0 : cell->fg;
    const uint64_t colors = (uint64_t)1 << 63 | (uint64_t)fg << 24 | cell->bg;
    PairMemo *memo = &display->memo[(colors * 0x9e3779b97f4a7c15U >> 40) % MEMO_SIZE];
    if (memo->colors != colors) {
        const ColorPair pair = palette_pair(&display->palette, fg, cell->bg);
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
                         (cell.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                         (cell.style & STYLE_UNKNOWN ? A_BLINK : 0);
    cchar_t character;
    setcchar(&character, text, style, 0, &cell.pair);
    mvwadd_wch(window, y, x, &character);
}

static int count_changes(const Display *display, const Picture *a, const Picture *b) {
    int changes = 0;
    for (int y = 0; y < a->height; y++)
        for (int i = y * a->width, end = display->pending[y] ? i + a->width : i; i < end; i++)
            changes += memcmp(&a->cells[i], &b->cells[i], sizeof(Shown)) != 0;
    return changes;
}

// Puts into `window`, which holds `from`, the cells that differ in `to`.
static void put_changes(const Display *display, WINDOW *window, const Picture *from,
                        const Picture *to) {
    for (int y = 0; y < to->height; y++)
        for (int i = y * to->width, end = display->pending[y] ? i + to->width : i; i < end; i++)
            if (memcmp(&from->cells[i], &to->cells[i], sizeof(Shown)) != 0)
                put(window, i % to->width, y, to->cells[i]);
}

static void resize_picture(Picture *picture, const Frame *frame) {
    *picture = (Picture){
        frame->width, frame->height,
        memory_resize(picture->cells, (size_t)frame->width * (size_t)frame->height, sizeof(Shown))};
}

// Has ncurses believe that the cursor is at the top left, and sends nothing. The caller puts it
// there. Saving the cursor in the terminal instead would lose, in some, where the shell had it.
static void pretend_cursor_is_home(Display *display) {
    leaveok(stdscr, false);
    move(0, 0);
    refresh();
    leaveok(stdscr, true);
    collect(display);
    wire_skip(&display->wire, &display->palette, &display->raw);
}

static void start_afresh(Display *display, const Frame *frame, Buffer *output) {
    resize_picture(&display->shown, frame);
    resize_picture(&display->next, frame);
    resize_picture(&display->shifted, frame);
    frame_resize(&display->converted, frame->width, frame->height);
    memset(display->converted.cells, 0xff,
           (size_t)frame->width * (size_t)frame->height * sizeof(Cell)); // like no real cell
    display->converted_at = 0;
    display->pending = memory_resize(display->pending, (size_t)frame->height, sizeof(bool));
    resize_term(frame->height, frame->width);
    erase();
    pretend_cursor_is_home(display);
    for (int i = 0; i < frame->width * frame->height; i++) {
        display->shown.cells[i] = (Shown){.glyph = '?', .style = STYLE_UNKNOWN};
        put(curscr, i % frame->width, i / frame->width, display->shown.cells[i]);
    }
    buffer_add_text(output, display->was_cropped ? SCROLL_ALL_ROWS : "");
    if (display->is_cropped) { // ncurses takes the frame's last row for the one that scrolls
        add_capability(output, "sgr0", 0, 0);
        add_capability(output, "clear", 0, 0);
        add_capability(output, "csr", 0, frame->height - 1);
    }
    display->was_cropped = display->is_cropped;
    add_capability(output, "cup", 0, 0);
    display->wire.known = false;
}

// `curscr` is ncurses' idea of the terminal, so it is told of the move and sends only the rest.
// Returns whether it did; `shifted` is then what the terminal shows.
static bool shift_if_it_pays(Display *display, Scroll scroll, int changes, Buffer *output) {
    if (display->is_cropped || !shift_is_possible(&display->shown, scroll))
        return false;
    memset(display->pending, true, (size_t)display->shown.height * sizeof(bool));
    memcpy(display->shifted.cells, display->shown.cells,
           (size_t)display->shown.width * (size_t)display->shown.height * sizeof(Shown));
    shift_picture(&display->shifted, scroll);
    if (count_changes(display, &display->shifted, &display->next) +
            SHIFT_COST_PER_ROW * scroll.area.height >=
        changes)
        return false;
    // It keeps hashes of its lines, and would see the same scroll in them and send it again. So it
    // draws a vertical one itself, into the bytes that are dropped.
    if (!scroll.dx)
        put_changes(display, stdscr, &display->shown, &display->shifted);
    pretend_cursor_is_home(display);
    shift_add_bytes(display->shown.width, scroll, output);
    put_changes(display, curscr, &display->shown, &display->shifted);
    return true;
}

static void send_changes(Display *display, Buffer *output) {
    refresh();
    collect(display);
    wire_relay(&display->wire, &display->palette, &display->raw, output);
}

static void swap(Picture *a, Picture *b) {
    const Picture old = *a;
    *a = *b;
    *b = old;
}

static void send_row(Display *display, int y, Buffer *output) {
    const int width = display->shown.width;
    Shown *shown = &display->shown.cells[(ptrdiff_t)y * width];
    const Shown *next = &display->next.cells[(ptrdiff_t)y * width];
    if (memcmp(shown, next, (size_t)width * sizeof *shown) == 0)
        return;
    for (int x = 0; x < width; x++)
        put(stdscr, x, y, shown[x] = next[x]);
    send_changes(display, output);
}

// Outward from the focus. If that part never holds still, the far rows get every other turn.
static bool send_rows(Display *display, int focus, size_t end, Buffer *output) {
    const Picture *shown = &display->shown;
    for (int i = 0; i < shown->width * shown->height; i++)
        put(stdscr, i % shown->width, i / shown->width, shown->cells[i]);
    const bool inward =
        display->partial_frames > MAX_PARTS_NEAR_FOCUS && display->partial_frames % 2;
    const int steps = 2 * shown->height;
    const size_t start = output->size;
    focus = int_clamp(focus, 0, shown->height - 1);
    for (int step = 0; step < steps && (output->size < end || output->size == start); step++) {
        const int away = inward ? steps - 1 - step : step;
        const int y = focus + (away % 2 ? (away + 1) / 2 : -away / 2);
        if (y >= 0 && y < shown->height)
            send_row(display, y, output);
    }
    return !count_changes(display, shown, &display->next);
}

// Brings `next` up to date.
static void convert_changes(Display *display, const Frame *frame) {
    for (int y = 0; y < frame->height; y++)
        for (int left = 0; left < frame->width; left += STRIP_COLUMNS) {
            const int end = frame_strip_end(frame, left);
            const size_t size = (size_t)(end - left) * sizeof(Cell);
            Cell *old = frame_at(&display->converted, left, y);
            if (*frame_drawn_at(frame, left, y) < display->converted_at ||
                memcmp(frame_at(frame, left, y), old, size) == 0)
                continue;
            memcpy(old, frame_at(frame, left, y), size);
            for (int x = left; x < end; x++)
                display->next.cells[y * frame->width + x] = convert(display, frame_at(frame, x, y));
            display->pending[y] = true;
        }
    display->converted_at = frame->clock;
}

static void note_all_sent(Display *display) {
    const int width = display->shown.width;
    for (int y = 0; y < display->shown.height; y++) {
        if (display->pending[y])
            memcpy(&display->shown.cells[(ptrdiff_t)y * width],
                   &display->next.cells[(ptrdiff_t)y * width], (size_t)width * sizeof(Shown));
        display->pending[y] = false;
    }
}

bool display_draw(Display *display, const Frame *frame, Scroll scroll, size_t budget,
                  Buffer *output) {
    const size_t start = output->size;
    if (display->palette.overflowed && display->palette_age > FRAMES_BETWEEN_PALETTES)
        restart_palette(display, display->palette.depth, display->palette.plain);
    if (frame->width != display->shown.width || frame->height != display->shown.height)
        start_afresh(display, frame, output);
    convert_changes(display, frame);
    const int changes = count_changes(display, &display->shown, &display->next);
    if (!changes)
        return true;
    const bool shifted = shift_if_it_pays(display, scroll, changes, output);
    bool whole = true;
    if ((size_t)changes <= budget / MAX_BYTES_PER_CELL) {
        put_changes(display, stdscr, shifted && !scroll.dx ? &display->shifted : &display->shown,
                    &display->next);
        send_changes(display, output);
        note_all_sent(display);
    } else {
        if (shifted)
            swap(&display->shown, &display->shifted);
        whole = send_rows(display, frame->focus_row, start + budget, output);
    }
    display->partial_frames = whole ? 0 : display->partial_frames + 1;
    display->palette_age++;
    return whole;
}
