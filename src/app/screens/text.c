// A question whose answer is typed.
#include "arpg/base/text.h"
#include "app/questions.h"
#include "arpg/base/memory.h"
#include "arpg/view/ui/text_box.h"

#include <string.h>

enum { MAX_TYPED_BYTES = 20000 };

typedef struct TextScreen {
    Screen screen;
    char *title, *about, *complaint;
    Buffer text;
    size_t caret;
    bool is_selected;
    Rect buttons;
    TextTaken *taken;
    void *context;
} TextScreen;

static void add_escaped(Buffer *typed, const char *text) {
    for (; *text; text++)
        if (*text == '\n' || (text[0] == '\\' && text[1] && strchr("n\\\n", text[1])))
            buffer_add_text(typed, *text == '\n' ? "\\n" : "\\\\");
        else
            buffer_add_byte(typed, *text);
}

// Any other backslash stands for itself.
static void add_unescaped(Buffer *text, const char *typed) {
    for (; *typed; typed++)
        if (typed[0] == '\\' && (typed[1] == 'n' || typed[1] == '\\'))
            buffer_add_byte(text, *++typed == 'n' ? '\n' : '\\');
        else
            buffer_add_byte(text, *typed);
}

static void replace(TextScreen *screen, size_t start, size_t end, const char *with) {
    const char *old = buffer_text(&screen->text);
    Buffer text = {0};
    buffer_add(&text, old, screen->is_selected ? 0 : start);
    buffer_add_text(&text, with);
    screen->caret = text.size;
    buffer_add_text(&text, screen->is_selected ? "" : old + end);
    buffer_free(&screen->text);
    screen->text = text;
}

// Where the character before or after the caret starts.
static size_t beside_caret(const TextScreen *screen, bool after) {
    size_t at = screen->caret;
    if (after ? at == screen->text.size : !at)
        return at;
    do
        at = after ? at + 1 : at - 1;
    while (at && (screen->text.data[at] & 0xc0) == 0x80);
    return at;
}

static void type(TextScreen *screen, Key key) {
    Buffer letter = {0};
    if (key == KEY_NAMED_ENTER)
        buffer_add_text(&letter, "\\n");
    else if (key < KEY_NAMED_UP)
        utf8_add(&letter, key);
    if (letter.size && screen->text.size < MAX_TYPED_BYTES)
        replace(screen, screen->caret, screen->caret, letter.data);
    buffer_free(&letter);
}

// It closes first, since the answer may open another screen.
static void accept(TextScreen *screen) {
    App *app = screen->screen.app;
    Buffer text = {0};
    add_unescaped(&text, buffer_text(&screen->text));
    screen_pop(&screen->screen);
    app_clear_notice(app);
    if (!screen->taken(screen->context, buffer_text(&text))) {
        text_screen_push(app, screen->title, screen->about, buffer_text(&text), screen->taken,
                         screen->context);
        ((TextScreen *)app->screens.top)->complaint =
            memory_copy_string(buffer_text(&app->notice.text));
        app_clear_notice(app);
    }
    buffer_free(&text);
}

static void take_key(TextScreen *screen, Key key) {
    switch (key) {
    case KEY_NAMED_ENTER: accept(screen); break;
    case KEY_NAMED_ESCAPE: screen_pop(&screen->screen); break;
    case KEY_NAMED_LEFT: screen->caret = beside_caret(screen, false); break;
    case KEY_NAMED_RIGHT: screen->caret = beside_caret(screen, true); break;
    case KEY_MOD_CTRL | 'a':
    case KEY_NAMED_HOME: screen->caret = 0; break;
    case KEY_MOD_CTRL | 'e':
    case KEY_NAMED_END: screen->caret = screen->text.size; break;
    case KEY_NAMED_BACKSPACE:
        replace(screen, beside_caret(screen, false), screen->caret, "");
        break;
    case KEY_NAMED_DELETE: replace(screen, screen->caret, beside_caret(screen, true), ""); break;
    case KEY_MOD_CTRL | 'u': replace(screen, 0, screen->caret, ""); break;
    default: type(screen, key); break;
    }
}

static void input(Screen *base, const ScreenInput *input, double now) {
    TextScreen *screen = (TextScreen *)base;
    const Rect buttons = screen->buttons;
    (void)now;
    if (input->kind == INPUT_PASTED)
        type(screen, key_typed(&input->key.raw));
    else if (input->kind == INPUT_KEY && input->key.raw.phase != KEY_RELEASED)
        take_key(screen, key_typed(&input->key.raw));
    else if (input->kind == INPUT_CLICK && rect_holds(buttons, input->x, input->y))
        take_key(screen,
                 input->x < buttons.x + buttons.width / 2 ? KEY_NAMED_ENTER : KEY_NAMED_ESCAPE);
    else
        return;
    screen->is_selected = false;
}

static void draw(Screen *base, const Canvas *canvas) {
    TextScreen *screen = (TextScreen *)base;
    screen->buttons = text_box_draw(
        canvas, &(TextBox){screen->title, screen->about, screen->complaint ? screen->complaint : "",
                           buffer_text(&screen->text), screen->caret, screen->is_selected});
}

static void free_screen(Screen *base) {
    TextScreen *screen = (TextScreen *)base;
    free(screen->title);
    free(screen->about);
    free(screen->complaint);
    buffer_free(&screen->text);
}

static const ScreenType TEXT = {.input = input,
                                .draw_front = draw,
                                .takes_mouse = true,
                                .takes_pasted_text = true,
                                .free = free_screen};

void text_screen_push(App *app, const char *title, const char *about, const char *text,
                      TextTaken *taken, void *context) {
    TextScreen *screen = screen_push(app, &TEXT, sizeof *screen);
    screen->title = memory_copy_string(title);
    screen->about = memory_copy_string(about);
    add_escaped(&screen->text, text);
    screen->caret = screen->text.size;
    screen->is_selected = true;
    screen->taken = taken;
    screen->context = context;
}

bool text_screen_is_open(const App *app) {
    return app->screens.top->type == &TEXT;
}
