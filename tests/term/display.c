// display.c, shift.c and wire.c together: whatever they leave unsent, the terminal shows the frame.
#include "arpg/term/display.h"

#include "arpg/base/memory.h"
#include "arpg/base/random.h"
#include "support/suite.h"
#include "term/emulator.h"

#include <locale.h>

SUITE(display);

enum { WIDTH = 50, HEIGHT = 20, FRAMES = 250 };

typedef struct Bench {
    Display *display;
    Emulator emulator;
    Palette palette;
    Frame frame;
    bool swaps_for_reverse; // as ncurses does if the entry forbids reverse with colour
} Bench;

static Bench open_bench(const char *term, ColorDepth depth, bool plain) {
    cr_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    Bench bench = {.display = display_open(term), .swaps_for_reverse = strstr(term, "putty")};
    cr_assert(bench.display, "terminfo lacks %s", term);
    display_set_colors(bench.display, depth, plain);
    palette_init(&bench.palette, depth, plain);
    emulator_init(&bench.emulator, WIDTH, HEIGHT, true);
    emulator_scribble(&bench.emulator);
    frame_resize(&bench.frame, WIDTH, HEIGHT);
    return bench;
}

static void close_bench(Bench *bench) {
    display_close(bench->display);
    emulator_free(&bench->emulator);
    frame_free(&bench->frame);
}

// Patches of colour with runs, blanks and empty rows, as a map has.
static Cell ground_at(int x, int y) {
    static const uint32_t GLYPHS[] = {' ', ' ', ' ', '.', '#', U'≈', U'♣', '~'};
    static const Color COLORS[] = {0, 0x111d11, 0x0a3d75, 0xd7af87, 0x870000, 0xffffff, 0x5fd7ff};
    const uint32_t patch = hash_point((x + 9000) / 11, (y + 9000) / 3);
    const uint32_t speck = patch % 3 ? hash_point(x, y) : patch / 3;
    if (hash_point(0, y) % 7 == 0)
        return (Cell){.glyph = ' '};
    return (Cell){.glyph = GLYPHS[speck % COUNT_OF(GLYPHS)],
                  .fg = COLORS[patch / 8 % COUNT_OF(COLORS)],
                  .bg = COLORS[patch / 64 % COUNT_OF(COLORS)],
                  .style = speck / 8 % 9 < 4 ? speck / 8 % 9 : STYLE_PLAIN};
}

static void paint(const Frame *frame, Rect area, int camera_x, int camera_y) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            *frame_at(frame, x, y) =
                rect_holds(area, x, y) ? ground_at(camera_x + x, camera_y + y) : ground_at(x, y);
}

static int expected_color(const Palette *palette, int color) {
    return palette->depth == DEPTH_TRUE && color >= PALETTE_FIRST_SLOT
               ? SEEN_RGB | (int)palette->slots[color]
               : color;
}

static void assert_shows_frame(Bench *bench) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Cell *cell = &bench->frame.cells[i];
        const ColorPair pair = palette_pair(&bench->palette, cell->fg, cell->bg);
        Seen wanted = {cell->glyph, expected_color(&bench->palette, pair.fg),
                       expected_color(&bench->palette, pair.bg),
                       cell->style & STYLE_BOLD || pair.bright, cell->style & STYLE_REVERSE};
        if (bench->swaps_for_reverse && wanted.reverse)
            wanted = (Seen){wanted.glyph, wanted.bg, wanted.fg, wanted.bold, false};
        const Seen seen = emulator_cell(&bench->emulator, i % WIDTH, i / WIDTH);
        if (!seen_equal(wanted, seen))
            cr_assert_fail("at %d,%d: wanted U+%x in %x on %x, saw U+%x in %x on %x\n%s", i % WIDTH,
                           i / WIDTH, wanted.glyph, wanted.fg, wanted.bg, seen.glyph, seen.fg,
                           seen.bg, emulator_text(&bench->emulator));
    }
}

static size_t show(Bench *bench, Scroll scroll) {
    Buffer bytes = {0};
    display_draw(bench->display, &bench->frame, scroll, SIZE_MAX, &bytes);
    emulator_feed(&bench->emulator, bytes.data, bytes.size);
    const size_t size = bytes.size;
    buffer_free(&bytes);
    assert_shows_frame(bench);
    return size;
}

static void wander(const char *term, ColorDepth depth, bool plain) {
    static const Rect AREAS[] = {{0, 0, WIDTH, HEIGHT},
                                 {0, 1, WIDTH, HEIGHT - 3},
                                 {0, 1, WIDTH - 14, HEIGHT - 3},
                                 {9, 4, WIDTH - 20, HEIGHT - 4}};
    Bench bench = open_bench(term, depth, plain);
    int x = 0;
    int y = 0;
    for (int i = 0; i < FRAMES; i++) {
        const int reach = i % 10 ? 1 : 12;
        const Scroll scroll = {AREAS[i / 20 % COUNT_OF(AREAS)],
                               (int)(hash_point(i, 1) % (uint32_t)(2 * reach + 1)) - reach,
                               (int)(hash_point(i, 2) % (uint32_t)(2 * reach + 1)) - reach};
        paint(&bench.frame, scroll.area, x += scroll.dx, y += scroll.dy);
        if (i % 60 == 59) {
            emulator_scribble(&bench.emulator);
            display_forget(bench.display);
        }
        show(&bench, i % 4 ? scroll : (Scroll){0}); // with no hint, ncurses scrolls by itself
    }
    cr_assert_eq(bench.emulator.clears, 0);
    close_bench(&bench);
}

Test(display, scrolling_stays_true_under_xterm_in_true_colour) {
    wander("xterm-256color", DEPTH_TRUE, false);
}

Test(display, scrolling_stays_true_under_tmux) {
    wander("tmux-256color", DEPTH_256, false);
}

Test(display, scrolling_stays_true_in_the_plain_look) {
    wander("tmux-256color", DEPTH_256, true);
    wander("xterm-256color", DEPTH_256, true);
}

Test(display, scrolling_stays_true_in_sixteen_colours) {
    wander("screen-256color", DEPTH_16, false);
}

Test(display, scrolling_stays_true_in_eight_colours) {
    wander("xterm", DEPTH_8, false);
    wander("linux", DEPTH_8, false);
    wander("screen", DEPTH_8, false);
}

Test(display, scrolling_stays_true_with_no_colour) {
    wander("vt100", DEPTH_NONE, false);
    wander("vt220", DEPTH_NONE, false);
    wander("xterm-256color", DEPTH_NONE, false);
}

Test(display, an_unchanged_frame_costs_nothing) {
    Bench bench = open_bench("tmux-256color", DEPTH_256, false);
    paint(&bench.frame, (Rect){0}, 0, 0);
    cr_assert_gt(show(&bench, (Scroll){0}), 0);
    cr_assert_eq(show(&bench, (Scroll){0}), 0);
    close_bench(&bench);
}

Test(display, a_step_sideways_costs_a_fraction_of_a_redraw) {
    const Rect all = {0, 0, WIDTH, HEIGHT};
    Bench bench = open_bench("tmux-256color", DEPTH_256, false);
    paint(&bench.frame, all, 0, 0);
    const size_t whole = show(&bench, (Scroll){0});
    paint(&bench.frame, all, 1, 0);
    cr_assert_lt(show(&bench, (Scroll){all, 1, 0}), whole / 4);
    close_bench(&bench);
}

Test(display, colours_stay_true_after_thousands_of_pairs) {
    Bench bench = open_bench("xterm-256color", DEPTH_256, false);
    paint(&bench.frame, (Rect){0}, 0, 0);
    for (int i = 0; i < 10; i++) {
        for (int cell = WIDTH; cell < WIDTH * HEIGHT; cell++)
            bench.frame.cells[cell] = (Cell){.glyph = 'x',
                                             .fg = hash_point(cell, i) & 0xffffff,
                                             .bg = hash_point(i, -cell) & 0xffffff};
        show(&bench, (Scroll){0});
    }
    close_bench(&bench);
}

Test(display, scrolling_stays_true_under_putty) {
    wander("putty-256color", DEPTH_256, false);
}

static size_t bytes_of_a_walk(const char *term) {
    Bench bench = open_bench(term, DEPTH_256, false);
    const Rect area = {0, 0, WIDTH, HEIGHT};
    size_t bytes = 0;
    for (int i = 0, x = 0; i < 40; i++) {
        const int step = i < 20 ? 1 : -1;
        paint(&bench.frame, area, x += step, 0);
        bytes += show(&bench, (Scroll){area, step, 0});
    }
    close_bench(&bench);
    return bytes;
}

Test(display, scrolling_costs_little_more_without_ich) {
    cr_assert_lt(bytes_of_a_walk("putty-256color"), bytes_of_a_walk("xterm-256color") * 3 / 2);
}

Test(display, frames_that_go_in_parts_stay_small_and_end_as_the_whole_picture) {
    enum { BUDGET = 300, MAX_ROW_BYTES = 25 * WIDTH };
    Bench bench = open_bench("tmux-256color", DEPTH_256, false);
    const Rect area = {0, 1, WIDTH, HEIGHT - 3};
    int parts = 0;
    for (int i = 0, x = 0, y = 0; i < 100; i++) {
        Scroll scroll = {area, (int)(hash_point(i, 1) % 25) - 12, (int)(hash_point(i, 2) % 9) - 4};
        paint(&bench.frame, area, x += scroll.dx, y += scroll.dy);
        bench.frame.focus_row = i % HEIGHT;
        // Two in three are overtaken by the next before they are whole.
        for (bool goes_on = true; goes_on; scroll = (Scroll){0}, parts++) {
            Buffer bytes = {0};
            goes_on =
                !display_draw(bench.display, &bench.frame, scroll, BUDGET, &bytes) && i % 3 == 0;
            cr_assert_lt(bytes.size, BUDGET + MAX_ROW_BYTES, "%zu bytes in frame %d", bytes.size,
                         i);
            emulator_feed(&bench.emulator, bytes.data, bytes.size);
            cr_assert_eq(emulator_find(&bench.emulator, '?'), -1);
            buffer_free(&bytes);
        }
        if (i % 3 == 0)
            assert_shows_frame(&bench);
        if (i % 10 == 5)
            show(&bench, (Scroll){0});
    }
    cr_assert_gt(parts, 200);
    close_bench(&bench);
}

Test(display, a_step_up_or_down_is_scrolled_only_once) {
    Bench bench = open_bench("tmux-256color", DEPTH_256, false);
    const Rect area = {0, 1, WIDTH, HEIGHT - 3};
    paint(&bench.frame, area, 0, 0);
    const size_t redraw = show(&bench, (Scroll){0});
    for (int y = 1; y < 10; y++) {
        paint(&bench.frame, area, 0, y);
        cr_assert_lt(show(&bench, (Scroll){area, 0, 1}), redraw / 5);
    }
    close_bench(&bench);
}
