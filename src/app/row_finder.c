#include "app/row_finder.h"

#include "arpg/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// From the worst to the best.
typedef enum Likeness {
    LIKE_NOT,
    LIKE_ITS_NOTE,
    LIKE_INSIDE,
    LIKE_A_WORD,
    LIKE_ITS_START,
    LIKE_ALL
} Likeness;

static Likeness likeness_of(const char *label, const char *typed) {
    if (text_starts_with(label, typed))
        return label[strlen(typed)] ? LIKE_ITS_START : LIKE_ALL;
    Likeness best = LIKE_NOT;
    for (const char *at = label; *at && best < LIKE_A_WORD; at++)
        if (text_starts_with(at + 1, typed))
            best = isalpha((unsigned char)*at) ? LIKE_INSIDE : LIKE_A_WORD;
    return best;
}

static int find(const Popup *popup, const char *typed) {
    int found = NO_ROW;
    Likeness best = LIKE_NOT;
    for (int row = 0; row < popup->rows.count; row++) {
        Likeness likeness = likeness_of(popup->rows.items[row].left, typed);
        if (!likeness && likeness_of(popup->rows.items[row].right, typed) >= LIKE_A_WORD)
            likeness = LIKE_ITS_NOTE;
        found = likeness > best ? row : found;
        best = likeness > best ? likeness : best;
    }
    return found;
}

bool row_finder_take_key(RowFinder *finder, const Popup *popup, const KeyPress *press,
                         bool is_choosing, int *selected) {
    const Key key = key_typed(&press->raw);
    size_t size = strlen(finder->typed);
    // Braces would be taken for the name of a key in the footer.
    const bool is_text =
        (key > ' ' || (key == ' ' && size)) && key < 0x7f && key != '{' && key != '}';
    if (!is_text && key != KEY_NAMED_BACKSPACE) {
        // The row that is marked is not the one that was asked for.
        const bool is_refused = is_choosing && finder->has_failed;
        *finder = (RowFinder){.is_on = true};
        return is_refused;
    }
    if (!is_text)
        size -= size > 0;
    else if (size + 1 < sizeof finder->typed)
        finder->typed[size++] = (char)key;
    finder->typed[size] = '\0';
    const int found = size ? find(popup, finder->typed) : *selected;
    finder->has_failed = found == NO_ROW;
    *selected = finder->has_failed ? *selected : found;
    return true;
}

void row_finder_show(RowFinder *finder, Popup *popup) {
    if (!finder->is_on)
        return;
    if (*finder->typed)
        snprintf(finder->footer, sizeof finder->footer, "%s: %s_  %s",
                 finder->has_failed ? "no row has" : "find", finder->typed, popup->footer);
    else
        snprintf(finder->footer, sizeof finder->footer, "type to find  %s", popup->footer);
    popup->footer = finder->footer;
}
