// The tables that a theme is made from.
#pragma once

#include "arpg/view/theme.h"

typedef struct InkSpec {
    const char *unicode;
    const char *ascii;
    int density;
    Color fg, bg;
    const char *title;
} InkSpec;
extern const InkSpec INK_SPECS[LOOK_COUNT];

// Changes to those. LOOK_VOID ends each list.
typedef struct Recolor {
    Look look;
    Color fg, bg;
} Recolor;
extern const Recolor COLORS_256[], BASIC_COLORS[], COLORBLIND_COLORS[];

typedef struct Retexture {
    Look look;
    const char *glyphs;
    int density;
} Retexture;
extern const Retexture BARE_TEXTURES[];
