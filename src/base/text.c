#include "arpg/base/text.h"

#include "arpg/base/number.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { MAX_COMPARED_BYTES = 40, MAX_NAMES_LISTED = 16 };

uint32_t utf8_next(const char **text) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return UTF8_INVALID;
    const int following = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fU >> following);
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < SMALLEST[following] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return UTF8_INVALID;
    *text += following;
    return code;
}

void utf8_add(Buffer *buffer, uint32_t code) {
    static const uint32_t LEAD[] = {0, 0xc0, 0xe0, 0xf0};
    const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    buffer_add_byte(buffer, (int)(LEAD[following] | code >> (6 * following)));
    for (int i = following - 1; i >= 0; i--)
        buffer_add_byte(buffer, (int)(0x80 | (code >> (6 * i) & 0x3f)));
}

bool text_is_printable(uint32_t code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = code == 0x61c || code == 0x200e || code == 0x200f ||
                          (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return !control && !reorders && !surrogate && code <= 0x10ffff;
}

bool text_is_blank(uint32_t code) {
    if (code < 0x80)
        return code == ' ' || code == '\t' || code == '\f' || code == '\v';
    return code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f || code == 0x3000 ||
           code == 0xfeff;
}

int text_code_width(uint32_t code) {
    if (!text_is_printable(code))
        return -1;
    return code < 0x80 ? 1 : wcwidth((wchar_t)code);
}

void text_add_escaped(Buffer *buffer, const char *text) {
    while (*text) {
        const char *start = text;
        const uint32_t code = utf8_next(&text);
        if (code != UTF8_INVALID && text_is_printable(code))
            buffer_add(buffer, start, (size_t)(text - start));
        else
            for (; start < text; start++)
                buffer_format(buffer, "\\x%02x", (unsigned char)*start);
    }
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same_name(const char *a, const char *b) {
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return lower(*a) == lower(*b);
}

bool text_starts_with(const char *text, const char *prefix) {
    for (; *prefix && lower(*text) == lower(*prefix); prefix++)
        text++;
    return !*prefix;
}

int text_find_name(const char *name, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (text_same_name(name, names[i]))
            return i;
    return -1;
}

// Letters to add, drop, change or swap to turn one name into the other.
static int edit_distance(const char *a, const char *b) {
    const int a_length = (int)strnlen(a, MAX_COMPARED_BYTES);
    const int b_length = (int)strnlen(b, MAX_COMPARED_BYTES);
    int cost[MAX_COMPARED_BYTES + 1][MAX_COMPARED_BYTES + 1] = {{0}};
    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a_length][b_length];
}

int text_nearest_name(const char *name, const char *const *names) {
    int nearest = -1;
    int least = (int)strnlen(name, MAX_COMPARED_BYTES) / 3 + 2;
    for (int i = 0; names[i]; i++) {
        const int distance = edit_distance(name, names[i]);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void text_add_names(Buffer *buffer, const char *const *names) {
    for (int i = 0; names[i]; i++) {
        if (i == MAX_NAMES_LISTED) {
            buffer_add_text(buffer, " and so on");
            return;
        }
        if (i)
            buffer_add_text(buffer, names[i + 1] ? ", " : " or ");
        buffer_add_text(buffer, names[i]);
    }
}

void text_add_suggestion(Buffer *buffer, const char *name, const char *const *names) {
    const int nearest = text_nearest_name(name, names);
    if (nearest >= 0) {
        buffer_format(buffer, "did you mean \"%s\"?", names[nearest]);
        return;
    }
    buffer_add_text(buffer, names[0] ? "use " : "there are none to choose from");
    text_add_names(buffer, names);
}

// strtod is safe here because the program never sets LC_NUMERIC.
bool text_to_real(const char *text, double *value) {
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && !*end && isfinite(*value) && !strpbrk(text, "xX");
}

bool text_to_long(const char *text, int64_t low, int64_t high, int64_t *value) {
    double real = 0;
    if (!text_to_real(text, &real) || real != floor(real) || real < (double)low ||
        real > (double)high)
        return false;
    *value = (int64_t)real;
    return true;
}

bool text_to_bits(const char *text, int base, uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, base);
    return end != text && !*end && !errno && !strchr(text, '-');
}
