#include "term/emulator.h"

#include "arpg/base/text.h"

#include <stdlib.h>
#include <string.h>

void emulator_init(Emulator *emulator, int width, int height, bool utf8) {
    *emulator = (Emulator){.vterm = vterm_new(height, width), .width = width, .height = height};
    vterm_set_utf8(emulator->vterm, utf8);
    vterm_screen_enable_altscreen(vterm_obtain_screen(emulator->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(emulator->vterm), true);
}

void emulator_free(Emulator *emulator) {
    vterm_free(emulator->vterm);
    buffer_free(&emulator->replies);
    buffer_free(&emulator->sequence);
    buffer_free(&emulator->text);
}

static void pass_on(const Emulator *emulator, const char *text) {
    vterm_input_write(emulator->vterm, text, strlen(text));
}

void emulator_resize(Emulator *emulator, int width, int height) {
    vterm_set_size(emulator->vterm, height, width);
    pass_on(emulator, "\033[r"); // libvterm 0.1 keeps the old margins, even outside the screen
    emulator->width = width;
    emulator->height = height;
}

static void follow_mode(Emulator *emulator, long mode, bool on) {
    switch (mode) {
    case 25: emulator->cursor_hidden = !on; break;
    case 1000: emulator->mouse = on; break;
    case 1004: emulator->focus_reports = on; break;
    case 1049: emulator->alternate_screen = on; break;
    case 2004: emulator->bracketed_paste = on; break;
    case 9001: emulator->win32_input = on; break;
    case 2026:
        emulator->frames += emulator->in_frame && !on;
        emulator->in_frame = on;
        break;
    default: break;
    }
}

static void follow_kitty(Emulator *emulator, char kind) {
    int *depth = &emulator->kitty_depth[emulator->alternate_screen];
    if (kind == '?')
        buffer_format(&emulator->replies, "\033[?%du", *depth ? emulator->kitty_flags : 0);
    *depth += (kind == '>') - (kind == '<' && *depth > 0);
}

static void take_csi(Emulator *emulator, const char *sequence, char final) {
    const char *body = sequence + 2;
    if (final == 'u') {
        if (emulator->kitty_flags)
            follow_kitty(emulator, body[0]);
    } else if (final == 'b') {
        for (long left = strtol(body, NULL, 10); left > 0; left--)
            vterm_input_write(emulator->vterm, &emulator->last_printed, 1);
    } else if (strcmp(body, "?2026$p") == 0) {
        buffer_add_text(&emulator->replies, "\033[?2026;2$y");
    } else if (strcmp(body, "?9001$p") == 0) {
        buffer_format(&emulator->replies, "\033[?9001;%d$y", emulator->has_win32_input ? 2 : 0);
    } else if (strcmp(body, "6n") == 0 && emulator->wide_ambiguous && emulator->printed_ambiguous) {
        buffer_add_text(&emulator->replies, "\033[1;3R");
    } else {
        if (body[0] == '?' && (final == 'h' || final == 'l'))
            follow_mode(emulator, strtol(body + 1, NULL, 10), final == 'h');
        emulator->queries += strcmp(body, "c") == 0;
        emulator->clears += final == 'J' && body[0] == '2';
        emulator->shifts += strchr("@PLM", final) != NULL;
        pass_on(emulator, sequence);
    }
    char reply[64];
    buffer_add(&emulator->replies, reply, vterm_output_read(emulator->vterm, reply, sizeof reply));
}

// Whether these bytes are a whole character or escape sequence.
static bool is_whole(const Buffer *bytes) {
    const unsigned char first = (unsigned char)bytes->data[0];
    const char last = bytes->data[bytes->size - 1];
    if (first != '\033')
        return bytes->size > (size_t)(first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    return bytes->size > 1 && (bytes->data[1] != '[' || (bytes->size > 2 && last >= '@'));
}

void emulator_feed(Emulator *emulator, const char *bytes, size_t size) {
    Buffer *sequence = &emulator->sequence;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\033')
            buffer_truncate(sequence, 0);
        buffer_add_byte(sequence, bytes[i]);
        if (!is_whole(sequence))
            continue;
        if (text_starts_with(sequence->data, "\033["))
            take_csi(emulator, sequence->data, bytes[i]);
        else
            pass_on(emulator, sequence->data);
        emulator->last_printed = bytes[i];
        emulator->printed_ambiguous = strcmp(sequence->data, "♣") == 0;
        buffer_truncate(sequence, 0);
    }
}

void emulator_scribble(Emulator *emulator) {
    Buffer bytes = {0};
    buffer_add_text(&bytes, "\0337\033[H\033[0;45m");
    for (int i = 0; i < emulator->width * emulator->height; i++)
        utf8_add(&bytes, SCRIBBLE);
    buffer_add_text(&bytes, "\0338");
    pass_on(emulator, bytes.data);
    buffer_free(&bytes);
}

static int color_of(const VTermColor *color) {
    if (VTERM_COLOR_IS_DEFAULT_FG(color) || VTERM_COLOR_IS_DEFAULT_BG(color))
        return SEEN_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(color))
        return color->indexed.idx;
    return SEEN_RGB | color->rgb.red << 16 | color->rgb.green << 8 | color->rgb.blue;
}

Seen emulator_cell(const Emulator *emulator, int x, int y) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), (VTermPos){y, x}, &cell);
    const bool has_glyph = cell.chars[0] && cell.chars[0] != UINT32_MAX;
    return (Seen){has_glyph ? cell.chars[0] : ' ', color_of(&cell.fg), color_of(&cell.bg),
                  cell.attrs.bold, cell.attrs.reverse};
}

bool seen_equal(Seen a, Seen b) {
    const bool blank = a.glyph == ' ' && !a.reverse;
    return a.glyph == b.glyph && a.bg == b.bg && a.reverse == b.reverse &&
           (blank || (a.fg == b.fg && a.bold == b.bold));
}

const char *emulator_text(Emulator *emulator) {
    buffer_truncate(&emulator->text, 0);
    for (int y = 0; y < emulator->height; y++) {
        for (int x = 0; x < emulator->width; x++)
            utf8_add(&emulator->text, emulator_cell(emulator, x, y).glyph);
        buffer_add_byte(&emulator->text, '\n');
    }
    return buffer_text(&emulator->text);
}

int emulator_find(const Emulator *emulator, uint32_t glyph) {
    for (int i = 0; i < emulator->width * emulator->height; i++)
        if (emulator_cell(emulator, i % emulator->width, i / emulator->width).glyph == glyph)
            return i;
    return -1;
}
