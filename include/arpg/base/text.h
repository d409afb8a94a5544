// UTF-8, and the names that people type.
#pragma once

#include "arpg/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

enum { UTF8_INVALID = 0xfffd };

// The code point at `*text`, moving past it. A bad byte gives UTF8_INVALID.
uint32_t utf8_next(const char **text);
void utf8_add(Buffer *buffer, uint32_t code);

// False for whatever could steer a terminal or reorder its text.
bool text_is_printable(uint32_t code);
// Spaces of every width, none included, and tabs; not line ends.
bool text_is_blank(uint32_t code);
// Columns taken: 0, 1 or 2, and -1 for what cannot be shown. Follows LC_CTYPE beyond ASCII.
int text_code_width(uint32_t code);
// Adds as much of `text` as fits in so many columns, and returns how many that took.
int text_add_cut(Buffer *buffer, const char *text, int columns);
// Likewise, and then blanks, to one column more than that.
void text_add_column(Buffer *buffer, const char *text, int columns);
// Adds `text` with all that is not printable spelt out, as in \x1b.
void text_add_escaped(Buffer *buffer, const char *text);

// Equal but for the case of ASCII letters.
bool text_same_name(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
// Lists of names end in NULL. These give an index into one, or -1.
int text_find_name(const char *name, const char *const *names);
int text_nearest_name(const char *name, const char *const *names);
// Adds "a, b or c".
void text_add_names(Buffer *buffer, const char *const *names);
// Adds `did you mean "x"?`, or else the names to choose from.
void text_add_suggestion(Buffer *buffer, const char *name, const char *const *names);

// These accept the whole of `text` or nothing. A whole number may be written as 60.0.
bool text_to_real(const char *text, double *value);
bool text_to_long(const char *text, int64_t low, int64_t high, int64_t *value);
bool text_to_bits(const char *text, int base, uint64_t *value);

bool text_is_letter(uint32_t code);
// Each gives the same code if it has no such form.
uint32_t text_small_letter(uint32_t code);
uint32_t text_capital(uint32_t code);
