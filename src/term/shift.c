#include "term/shift.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

static const Shown UNKNOWN = {.glyph = '?', .style = STYLE_UNKNOWN};

void add_capability(Buffer *output, const char *name, int first, int second) {
    const char *text = tigetstr(name);
    if (text && strstr(text, "%p"))
        text = tiparm(text, first, second);
    for (; text && *text; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>'))
            text = strchr(text, '>'); // a delay, for hardware of long ago
        else
            buffer_add_byte(output, *text);
    }
}

bool shift_is_possible(const Picture *picture, Scroll scroll) {
    static const char *const NEEDED[] = {"home", "dch", "dl", "il"};
    const Rect area = scroll.area;
    if ((!scroll.dx && !scroll.dy) || abs(scroll.dx) >= area.width ||
        abs(scroll.dy) >= area.height || area.x + area.width > picture->width ||
        area.y + area.height > picture->height)
        return false;
    for (size_t i = 0; i < sizeof NEEDED / sizeof *NEEDED; i++)
        if (!tigetstr(NEEDED[i]))
            return false;
    if (!tigetstr("ich") && !(tigetstr("smir") && tigetstr("rmir")))
        return false;
    for (int i = area.y * picture->width; i < (area.y + area.height) * picture->width; i++)
        if (picture->cells[i].glyph == GLYPH_CONTINUED)
            return false; // terminals differ on what becomes of a wide character cut in two
    return true;
}

// Moves `count` cells back by `by` places, which may be negative.
static void slide(Shown *cells, int count, int by) {
    const int kept = count - abs(by);
    memmove(by > 0 ? cells : cells - by, by > 0 ? cells + by : cells, (size_t)kept * sizeof *cells);
    for (int i = 0; i < abs(by); i++)
        cells[by > 0 ? kept + i : i] = UNKNOWN;
}

void shift_picture(const Picture *picture, Scroll scroll) {
    const Rect area = scroll.area;
    const int first = area.y * picture->width;
    slide(picture->cells + first, area.height * picture->width, scroll.dy * picture->width);
    for (int row = 0; row < area.height; row++)
        slide(&picture->cells[first + row * picture->width + area.x], area.width, scroll.dx);
}

// PuTTY's entries have no ich, so there blanks are typed in insert mode.
static void add_insertion(int count, Buffer *output) {
    if (tigetstr("ich"))
        add_capability(output, "ich", count, 0);
    else
        buffer_format(output, "%*s", count, "");
}

// Inserts or deletes `count` cells at column `x` of each row.
static void add_column_change(Rect area, int x, int count, bool inserting, Buffer *output) {
    const bool types = inserting && !tigetstr("ich");
    if (types)
        add_capability(output, "smir", 0, 0);
    for (int row = 0; row < area.height; row++) {
        add_capability(output, row && !types && tigetstr("cud1") ? "cud1" : "cup", area.y + row, x);
        if (inserting)
            add_insertion(count, output);
        else
            add_capability(output, "dch", count, 0);
    }
    if (types)
        add_capability(output, "rmir", 0, 0);
}

// Deleting comes first, so that nothing beyond the area is ever pushed off the screen.
void shift_add_bytes(int screen_width, Scroll scroll, Buffer *output) {
    const Rect area = scroll.area;
    if (scroll.dy) {
        const int far = area.y + area.height - abs(scroll.dy);
        add_capability(output, "cup", scroll.dy > 0 ? area.y : far, 0);
        add_capability(output, "dl", abs(scroll.dy), 0);
        add_capability(output, "cup", scroll.dy > 0 ? far : area.y, 0);
        add_capability(output, "il", abs(scroll.dy), 0);
    }
    const int far = area.x + area.width - abs(scroll.dx);
    const bool to_edge = area.x + area.width == screen_width;
    for (int inserting = 0; inserting <= 1 && scroll.dx; inserting++) {
        const bool at_far_end = inserting == (scroll.dx > 0);
        if (!at_far_end || !to_edge)
            add_column_change(area, at_far_end ? far : area.x, abs(scroll.dx), inserting, output);
    }
    add_capability(output, "home", 0, 0);
}
