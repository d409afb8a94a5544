#include "arpg/term/terminal.h"

#include "arpg/base/memory.h"
#include "arpg/base/number.h"
#include "arpg/term/tty.h"

#include <math.h>
#include <string.h>

#define ASK_ATTRIBUTES "\033[c"

enum { READ_BYTES = 4096, SLICE_BYTES = 900, MIN_SYNCED_FRAME = 120, MUST_REDRAW = 1 << 16 };
static const double PING_SECONDS = 0.25;

static void flush(Terminal *terminal) {
    const size_t wrote = tty_write(terminal->unsent.data, terminal->unsent.size);
    buffer_drop_front(&terminal->unsent, wrote);
    if (wrote)
        terminal->last_progress_at = clock_now();
}

static void send_text(Terminal *terminal, const char *text) {
    if (!terminal->unsent.size)
        terminal->last_progress_at = clock_now();
    buffer_add_text(&terminal->unsent, text);
    flush(terminal);
}

static void send_mouse_on(Terminal *terminal) {
    send_text(terminal, terminal->mouse ? MOUSE_ON : "");
}

static void write_farewell(const Terminal *terminal, const char *last_words) {
    Buffer bytes = {0};
    modes_add_off(&terminal->facts, &bytes);
    buffer_add_text(&bytes, terminal->max_width ? SCROLL_ALL_ROWS : "");
    display_add_exit(terminal->display, &bytes);
    buffer_add_text(&bytes, last_words);
    tty_set_farewell(&bytes);
    buffer_free(&bytes);
}

static void measure(Terminal *terminal) {
    TerminalFacts *facts = &terminal->facts;
    tty_size(&facts->width, &facts->height);
    terminal->is_cropped = terminal->max_width && (facts->width > terminal->max_width ||
                                                   facts->height > terminal->max_height);
    if (terminal->is_cropped) {
        facts->width = int_min(facts->width, terminal->max_width);
        facts->height = int_min(facts->height, terminal->max_height);
    }
}

void terminal_limit_size(Terminal *terminal, int width, int height) {
    terminal->max_width = width;
    terminal->max_height = height;
}

static void take_screen(Terminal *terminal) {
    write_farewell(terminal, "");
    tty_make_raw();
    measure(terminal);
    display_add_entry(terminal->display, &terminal->unsent);
    modes_add_on(&terminal->facts, &terminal->unsent);
    send_mouse_on(terminal);
    display_forget(terminal->display);
}

// A last query flushes out any key release that is still on its way.
static void give_screen_back(Terminal *terminal) {
    Pacer *pacer = &terminal->pacer;
    const bool listening = pacer->answers && !terminal_is_stalled(terminal);
    const bool asks = listening && terminal->facts.releases != PROTOCOL_PLAIN;
    flush(terminal);
    buffer_truncate(&terminal->unsent, 0);
    write_farewell(terminal, asks ? ASK_ATTRIBUTES : "");
    tty_restore(listening ? pacer->probe_count + asks : 0);
    pacer->probe_count = 0;
    pacer->arrived = pacer->sent;
}

bool terminal_is_present(void) {
    return tty_is_present() && !detect_dumb();
}

Terminal *terminal_open(ColorDepth depth, bool forced, Problems *problems) {
    if (!tty_open()) {
        problems_add(
            problems, SEVERITY_ERROR, (Place){.file = "arpg"},
            "this needs a terminal for its input and output; over SSH, connect with ssh -t");
        return NULL;
    }
    Terminal *terminal = memory_new(1, sizeof *terminal);
    terminal->facts = (TerminalFacts){.depth = depth, .encoding = detect_encoding()};
    terminal->display =
        detect_display(terminal->facts.name, &terminal->facts.depth, forced, problems);
    if (!terminal->display) {
        tty_close();
        free(terminal);
        return NULL;
    }
    return terminal;
}

void terminal_start(Terminal *terminal) {
    take_screen(terminal);
    // The first frame covers whatever a terminal prints of these.
    terminal->decoder.cursor_replies_due = modes_add_queries(&terminal->facts, &terminal->unsent);
    send_text(terminal, ASK_ATTRIBUTES);
    terminal->pacer.remote = detect_remote();
    pacer_probed(&terminal->pacer, clock_now());
}

void terminal_close(Terminal *terminal) {
    give_screen_back(terminal);
    display_close(terminal->display);
    tty_close();
    array_free(&terminal->inputs);
    buffer_free(&terminal->unsent);
    free(terminal);
}

void terminal_suspend(Terminal *terminal) {
    give_screen_back(terminal);
    tty_stop_job();
    take_screen(terminal);
}

void terminal_set_depth(Terminal *terminal, ColorDepth depth, bool forced) {
    Problems ignored = {0};
    display_close(terminal->display);
    terminal->facts.depth = depth;
    terminal->display =
        detect_display(terminal->facts.name, &terminal->facts.depth, forced, &ignored);
    problems_free(&ignored);
    if (!terminal->display)
        abort(); // terminfo has gone from under us; the handler puts the terminal back
}

void terminal_set_mouse(Terminal *terminal, bool on, bool for_editor) {
    terminal->decoder.for_editor = for_editor;
    if (on == terminal->mouse)
        return;
    send_text(terminal, terminal->mouse ? MOUSE_OFF : "");
    terminal->mouse = on;
    send_mouse_on(terminal);
}

void terminal_ring(Terminal *terminal) {
    send_text(terminal, "\a");
}

bool terminal_wait(Terminal *terminal, double deadline, const struct pollfd *others,
                   int other_count) {
    const bool is_other_ready = tty_wait(real_min(deadline, decoder_deadline(&terminal->decoder)),
                                         terminal->unsent.size > 0, others, other_count);
    flush(terminal);
    char bytes[READ_BYTES];
    const size_t size = tty_read(bytes, sizeof bytes);
    decoder_feed(&terminal->decoder, bytes, size, clock_now(), &terminal->inputs);
    decoder_expire(&terminal->decoder, clock_now(), &terminal->inputs);
    terminal->news |= tty_take_news();
    return is_other_ready;
}

static bool take_news(Terminal *terminal, int news) {
    const bool has = terminal->news & news;
    terminal->news &= ~news;
    return has;
}

static bool next_news(Terminal *terminal, EventKind *kind) {
    if (take_news(terminal, TTY_TERMINATED)) {
        *kind = EVENT_TERMINATE;
    } else if (take_news(terminal, TTY_HUNG_UP)) {
        *kind = EVENT_HANG_UP;
    } else if (take_news(terminal, TTY_INTERRUPTED)) {
        *kind = EVENT_INTERRUPT;
    } else if (take_news(terminal, TTY_STOP_ASKED)) {
        *kind = EVENT_SUSPEND;
    } else if (take_news(terminal, TTY_CONTINUED)) {
        tty_make_raw(); // after SIGSTOP, the shell will have put its own modes back
        terminal->news |= MUST_REDRAW;
        *kind = EVENT_RESUMED;
    } else if (take_news(terminal, TTY_RESIZED | MUST_REDRAW)) {
        measure(terminal);
        display_forget(terminal->display);
        *kind = EVENT_CHANGED;
    } else {
        return false;
    }
    return true;
}

static bool is_pressed(const Input *input, Key key) {
    return input->kind == INPUT_KEY && input->key.phase == KEY_PRESSED &&
           (input->key.key == key || input->key.latin == key);
}

// Returns whether the caller should hear of it.
static bool digest(Terminal *terminal, Event *event) {
    const Input *input = &event->input;
    const ConnectionSpeed speed = terminal->pacer.speed;
    const bool answered = terminal->pacer.answers;
    event->kind = EVENT_CHANGED;
    if (input->kind == INPUT_ATTRIBUTES_REPLY) {
        pacer_replied(&terminal->pacer, clock_now());
        return terminal->pacer.speed != speed || !answered;
    }
    if (modes_take_reply(&terminal->facts, input, &terminal->unsent)) {
        write_farewell(terminal, "");
        flush(terminal);
        if (input->kind == INPUT_CURSOR_REPLY && terminal->facts.wide_ambiguous)
            display_forget(terminal->display); // what was drawn so far has sheared
        return true;
    }
    if (is_pressed(input, KEY_MOD_CTRL | 'l'))
        display_forget(terminal->display);
    else if (is_pressed(input, KEY_MOD_CTRL | 'c'))
        event->kind = EVENT_INTERRUPT;
    else
        event->kind = is_pressed(input, KEY_MOD_CTRL | 'z') ? EVENT_SUSPEND : EVENT_INPUT;
    return true;
}

bool terminal_has_only_replies(const Terminal *terminal) {
    ARRAY_EACH (const Input, input, &terminal->inputs)
        if (input->kind != INPUT_ATTRIBUTES_REPLY)
            return false;
    return terminal->inputs.count && !terminal->news;
}

bool terminal_next_event(Terminal *terminal, Event *event) {
    while (terminal->next_input < terminal->inputs.count) {
        event->input = terminal->inputs.items[terminal->next_input++];
        if (digest(terminal, event))
            return true;
    }
    terminal->inputs.count = terminal->next_input = 0;
    return next_news(terminal, &event->kind);
}

bool terminal_is_ready(const Terminal *terminal) {
    return !terminal->unsent.size && pacer_has_room(&terminal->pacer, clock_now());
}

// Until the connection has been measured, a big frame has queries among its bytes. On a serial line
// their replies measure it sooner, and show that it is only slow and has not stalled.
static void send_frame(Terminal *terminal, const Buffer *bytes) {
    Pacer *pacer = &terminal->pacer;
    const bool measured = pacer_bytes_per_second(pacer) > 0;
    const double now = clock_now();
    for (size_t done = 0, size; done < bytes->size; done += size) {
        const char *rest = bytes->data + done;
        const char *cut = measured || bytes->size - done < (size_t)2 * SLICE_BYTES
                              ? NULL
                              : strchr(rest + SLICE_BYTES, '\033');
        size = cut ? (size_t)(cut - rest) : bytes->size - done;
        buffer_add(&terminal->unsent, rest, size);
        if (pacer_sent(pacer, (int64_t)size, now))
            buffer_add_text(&terminal->unsent, ASK_ATTRIBUTES);
    }
    terminal->last_progress_at = now;
    flush(terminal);
}

void terminal_show(Terminal *terminal, const Frame *frame, Scroll scroll, bool plain) {
    Buffer bytes = {0};
    buffer_add_text(&bytes, SYNC_BEGIN);
    display_set_colors(terminal->display, terminal->facts.depth, plain);
    display_set_cropped(terminal->display, terminal->is_cropped);
    terminal->frame_is_partial = !display_draw(terminal->display, frame, scroll,
                                               pacer_frame_budget(&terminal->pacer), &bytes);
    const size_t size = terminal->last_frame_bytes = bytes.size - strlen(SYNC_BEGIN);
    // A small frame arrives in one piece anyway.
    if (size && terminal->facts.synchronized &&
        (size >= MIN_SYNCED_FRAME || terminal->pacer.speed == CONNECTION_FAST))
        buffer_add_text(&bytes, SYNC_END);
    else
        buffer_drop_front(&bytes, strlen(SYNC_BEGIN));
    send_frame(terminal, &bytes);
    buffer_free(&bytes);
}

bool terminal_picture_lags(const Terminal *terminal) {
    return terminal->frame_is_partial || pacer_may_lag(&terminal->pacer, clock_now());
}

void terminal_ping(Terminal *terminal) {
    Pacer *pacer = &terminal->pacer;
    if (pacer->answers && !pacer->probe_count &&
        clock_now() - pacer->last_probe_at >= PING_SECONDS) {
        pacer_probed(pacer, clock_now());
        send_text(terminal, ASK_ATTRIBUTES);
    }
}

bool terminal_is_stalled(const Terminal *terminal) {
    const double now = clock_now();
    return now >= pacer_stall_time(&terminal->pacer) ||
           (terminal->unsent.size && now - terminal->last_progress_at >= STALL_SECONDS);
}
