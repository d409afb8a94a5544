#include "term/wire.h"

#include <stdlib.h>
#include <string.h>

enum { ESC = 0x1b, SHIFT_IN = 0x0f, MIN_ERASED_RUN = 12 };
enum {
    SGR_BOLD = 1,
    SGR_UNDERLINE = 4,
    SGR_REVERSE = 7,
    SGR_NOT_BOLD = 22,
    SGR_NOT_UNDERLINE = 24,
    SGR_NOT_REVERSE = 27,
    SGR_FG = 30,
    SGR_BG = 40,
    SGR_EXTENDED = 8,
    SGR_DEFAULT = 9,
    SGR_BRIGHT = 60
};

static const Rendition RESET = {PALETTE_DEFAULT, PALETTE_DEFAULT, false, false, false};

void wire_init(Wire *wire, bool erases) {
    *wire = (Wire){.wanted = RESET, .erases = erases};
}

static int next_number(const char **text) {
    char *end = NULL;
    const int number = (int)strtol(*text, &end, 10);
    *text = *end == 'm' ? end : end + 1;
    return number;
}

// `code` counts from SGR_FG or SGR_BG.
static int read_color(int code, const char **text) {
    if (code == SGR_EXTENDED) {
        next_number(text);
        return next_number(text) % PALETTE_SIZE;
    }
    if (code == SGR_DEFAULT)
        return PALETTE_DEFAULT;
    return code >= SGR_BRIGHT ? code - SGR_BRIGHT + 8 : code;
}

static void follow_sgr(Rendition *rendition, const char *text) {
    do {
        const int code = next_number(&text);
        const int tens = code / 10 * 10;
        if (!code)
            *rendition = RESET;
        else if (code == SGR_BOLD || code == SGR_NOT_BOLD)
            rendition->bold = code == SGR_BOLD;
        else if (code == SGR_REVERSE || code == SGR_NOT_REVERSE)
            rendition->reverse = code == SGR_REVERSE;
        else if (code == SGR_UNDERLINE || code == SGR_NOT_UNDERLINE)
            rendition->underline = code == SGR_UNDERLINE;
        else if (tens == SGR_FG || tens == SGR_FG + SGR_BRIGHT)
            rendition->fg = read_color(code - SGR_FG, &text);
        else if (tens == SGR_BG || tens == SGR_BG + SGR_BRIGHT)
            rendition->bg = read_color(code - SGR_BG, &text);
    } while (*text != 'm');
}

static void add_color(Buffer *output, const Palette *palette, int base, int color) {
    const Color rgb = color >= 0 ? palette->slots[color] : 0;
    if (color < 8)
        buffer_format(output, "%d;", base + (color < 0 ? SGR_DEFAULT : color));
    else if (color < PALETTE_FIRST_SLOT)
        buffer_format(output, "%d;", base + SGR_BRIGHT + color - 8);
    else if (palette->depth == DEPTH_TRUE)
        buffer_format(output, "%d;2;%d;%d;%d;", base + SGR_EXTENDED, color_red(rgb),
                      color_green(rgb), color_blue(rgb));
    else
        buffer_format(output, "%d;5;%d;", base + SGR_EXTENDED, color);
}

// A blank shows only its background, so the rest can wait for a character that needs it.
static void catch_up(Wire *wire, const Palette *palette, bool blank, Buffer *output) {
    Rendition *sent = &wire->sent;
    Rendition wanted = wire->wanted;
    if (blank && !wanted.reverse && !sent->reverse && wire->known) {
        wanted.fg = sent->fg;
        wanted.bold = sent->bold;
    }
    if (wire->known && wanted.fg == sent->fg && wanted.bg == sent->bg &&
        wanted.bold == sent->bold && wanted.reverse == sent->reverse &&
        wanted.underline == sent->underline)
        return;
    buffer_add_text(output, "\033[");
    // A VT100 can end a style only by a reset.
    const bool ends_style = (sent->bold && !wanted.bold) || (sent->reverse && !wanted.reverse) ||
                            (sent->underline && !wanted.underline);
    if (!wire->known || (ends_style && wanted.bg == PALETTE_DEFAULT)) {
        buffer_add_text(output, "0;");
        *sent = RESET;
    }
    if (wanted.bold != sent->bold)
        buffer_format(output, "%d;", wanted.bold ? SGR_BOLD : SGR_NOT_BOLD);
    if (wanted.reverse != sent->reverse)
        buffer_format(output, "%d;", wanted.reverse ? SGR_REVERSE : SGR_NOT_REVERSE);
    if (wanted.underline != sent->underline)
        buffer_format(output, "%d;", wanted.underline ? SGR_UNDERLINE : SGR_NOT_UNDERLINE);
    if (wanted.fg != sent->fg)
        add_color(output, palette, SGR_FG, wanted.fg);
    if (wanted.bg != sent->bg)
        add_color(output, palette, SGR_BG, wanted.bg);
    output->data[output->size - 1] = 'm';
    *sent = wanted;
    wire->known = true;
}

// Returns how many bytes it took.
static size_t relay_escape(Wire *wire, const Palette *palette, const char *text, Buffer *output) {
    if (strncmp(text, "\033(B", 3) == 0)
        return 3; // leaves the line-drawing set, which is never entered
    if (text[1] != '[') {
        if (text[1] == 'M' || text[1] == 'D') // these may scroll a blank line in
            catch_up(wire, palette, true, output);
        const size_t size = 1 + strspn(text + 1, " !\"#$%&'()*+,-./");
        buffer_add(output, text, size + (text[size] != '\0'));
        return size + (text[size] != '\0');
    }
    const size_t numbers_end = 2 + strspn(text + 2, "0123456789;:");
    if (text[numbers_end] == 'm') {
        follow_sgr(&wire->wanted, text + 2);
        return numbers_end + 1;
    }
    const size_t final = numbers_end + strspn(text + numbers_end, "0123456789;<=>?$ ");
    // These erase, perhaps to the background colour.
    if (text[final] && strchr("JKX@PLMST", text[final]))
        catch_up(wire, palette, true, output);
    buffer_add(output, text, final + (text[final] != '\0'));
    return final + (text[final] != '\0');
}

// Returns how many it took. The last is written, so that at the margin the cursor ends as it would
// have.
static size_t relay_blanks(Wire *wire, const Palette *palette, const char *text, Buffer *output) {
    const size_t run = strspn(text, " ");
    catch_up(wire, palette, true, output);
    if (wire->erases && run >= MIN_ERASED_RUN && wire->sent.bg == PALETTE_DEFAULT &&
        !wire->sent.reverse)
        buffer_format(output, "\033[%zuX\033[%zuC ", run - 1, run - 1);
    else
        buffer_add(output, text, run);
    return run;
}

void wire_relay(Wire *wire, const Palette *palette, const Buffer *text, Buffer *output) {
    for (size_t at = 0; at < text->size;) {
        const unsigned char byte = (unsigned char)text->data[at];
        if (byte == ESC || byte == ' ') {
            at +=
                (byte == ESC ? relay_escape : relay_blanks)(wire, palette, text->data + at, output);
            continue;
        }
        if (byte == '\n' || (byte >= ' ' && (byte & 0xc0) != 0x80))
            catch_up(wire, palette, byte == '\n', output);
        if (byte != SHIFT_IN)
            buffer_add_byte(output, byte);
        at++;
    }
}

void wire_skip(Wire *wire, const Palette *palette, const Buffer *text) {
    Wire ahead = *wire;
    Buffer unsent = {0};
    wire_relay(&ahead, palette, text, &unsent);
    wire->wanted = ahead.wanted;
    buffer_free(&unsent);
}
