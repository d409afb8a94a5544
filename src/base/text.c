#include "arpg/base/text.h"

#include "arpg/base/number.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>
#include <wchar.h>

enum { MAX_COMPARED_BYTES = 40, MAX_NAMES_LISTED = 16 };

uint32_t utf8_next(const char **text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &code);
    *text += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)code : UTF8_INVALID;
}

void utf8_add(Buffer *buffer, uint32_t code) {
    utf8proc_uint8_t bytes[4];
    buffer_add(buffer, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)code, bytes));
}

bool text_is_printable(uint32_t code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = code == 0x61c || code == 0x200e || code == 0x200f ||
                          (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders && utf8proc_codepoint_valid((utf8proc_int32_t)code);
}

bool text_is_blank(uint32_t code) {
    if (code < 0x80)
        return code == ' ' || code == '\t' || code == '\f' || code == '\v';
    return code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f || code == 0x3000 ||
           code == 0xfeff;
}

bool text_is_letter(uint32_t code) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

uint32_t text_small_letter(uint32_t code) {
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)code);
}

uint32_t text_capital(uint32_t code) {
    return (uint32_t)utf8proc_toupper((utf8proc_int32_t)code);
}

int text_code_width(uint32_t code) {
    if (!text_is_printable(code))
        return -1;
    return code < 0x80 ? 1 : wcwidth((wchar_t)code);
}

int text_add_cut(Buffer *buffer, const char *text, int columns) {
    int used = 0;
    for (const char *next = text; *text; text = next) {
        const int width = abs(text_code_width(utf8_next(&next)));
        if (used + width > columns)
            break;
        buffer_add(buffer, text, (size_t)(next - text));
        used += width;
    }
    return used;
}

void text_add_column(Buffer *buffer, const char *text, int columns) {
    const int used = text_add_cut(buffer, text, columns);
    buffer_format(buffer, "%*s", columns - used + 1, "");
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

bool text_same_name(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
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
                                 cost[i - 1][j - 1] + (strncasecmp(&a[i - 1], &b[j - 1], 1) != 0));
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

// strtod is safe here because LC_NUMERIC is "C", in the game and while the library loads.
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
