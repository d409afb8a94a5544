#include "arpg/term/detect.h"

#include "arpg/base/text.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static bool has_word(const char *text, const char *const *words) {
    for (; *words; words++)
        if (strstr(text, *words))
            return true;
    return false;
}

static bool promises_true_color(const char *term) {
    static const char *const KNOWN[] = {"direct", "kitty",   "ghostty", "alacritty",
                                        "foot",   "wezterm", NULL};
    // GNU screen inherits COLORTERM, and misreads such colours. tmux may use its TERM.
    if (*variable("STY") || (text_starts_with(term, "screen") && !*variable("TMUX")))
        return false;
    return text_same_name(variable("COLORTERM"), "truecolor") ||
           text_same_name(variable("COLORTERM"), "24bit") || has_word(term, KNOWN);
}

static Display *try_name(char name[TERM_NAME_BYTES], const char *stem, size_t stem_length,
                         const char *ending) {
    snprintf(name, TERM_NAME_BYTES, "%.*s%s", (int)stem_length, stem, ending);
    return display_open(name);
}

// The same family with 256 colours if there is one, and else what nearly every terminal imitates.
static Display *try_likely_names(char name[TERM_NAME_BYTES], const char *term) {
    static const char *const COMMON[] = {"xterm-256color", "xterm", "vt100"};
    Display *display = try_name(name, term, strcspn(term, "-."), "-256color");
    if (!display && text_starts_with(term, "tmux"))
        display = try_name(name, "", 0, "screen-256color");
    for (size_t i = 0; !display && i < sizeof COMMON / sizeof *COMMON; i++)
        display = try_name(name, "", 0, COMMON[i]);
    return display;
}

static ColorDepth depth_of(const Display *display) {
    const int colors = display_color_count(display);
    return (ColorDepth)((colors >= 8) + (colors >= 16) + (colors >= 256));
}

bool detect_dumb(void) {
    return strcmp(variable("TERM"), "dumb") == 0;
}

bool detect_remote(void) {
    return *variable("SSH_CONNECTION") || *variable("SSH_TTY");
}

Display *detect_display(char name[TERM_NAME_BYTES], ColorDepth *depth, bool forced,
                        Problems *problems) {
    const char *term = variable("TERM");
    const Place place = {.file = "arpg"};
    if (detect_dumb()) {
        problems_add(problems, SEVERITY_ERROR, place,
                     "TERM is dumb, which cannot move its cursor; use a full terminal, and over "
                     "SSH connect with ssh -t");
        return NULL;
    }
    Display *display = *term && !strchr(term, '/') ? try_name(name, term, strlen(term), "") : NULL;
    const bool known = display != NULL;
    if (!forced) {
        const bool colorless = *variable("NO_COLOR") || (display && !display_color_count(display));
        *depth = promises_true_color(term) ? DEPTH_TRUE : (display ? depth_of(display) : DEPTH_256);
        *depth = colorless ? DEPTH_NONE : *depth;
    }
    // A direct-colour entry has no palette, and a small one cannot spell the colours that are
    // wanted.
    if (display && (display_color_count(display) > PALETTE_SIZE ||
                    (*depth > depth_of(display) && depth_of(display) < DEPTH_256))) {
        display_close(display);
        display = NULL;
    }
    display = display ? display : try_likely_names(name, strchr(term, '/') ? "" : term);
    if (!display) {
        problems_add(problems, SEVERITY_ERROR, place,
                     "terminfo knows neither TERM=%.60s nor xterm; install ncurses-base", term);
        return NULL;
    }
    if (!known)
        problems_add(problems, SEVERITY_WARNING, place, "TERM=%.60s is unknown here, so %s is used",
                     term, name);
    if (depth_of(display) < DEPTH_256 && *depth > depth_of(display))
        *depth = depth_of(display);
    return display;
}

Encoding detect_encoding(void) {
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        return ENCODING_ASCII; // this host has no UTF-8 locale for ncurses to write it with
    const char *name = *variable("LC_ALL") ? variable("LC_ALL") : variable("LC_CTYPE");
    name = *name ? name : variable("LANG");
    const locale_t locale = *name ? newlocale(LC_CTYPE_MASK, name, (locale_t)0) : (locale_t)0;
    if (!locale)
        return ENCODING_UNKNOWN;
    const bool utf8 = strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;
    freelocale(locale);
    return utf8 ? ENCODING_UTF8 : ENCODING_ASCII;
}
