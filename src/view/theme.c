#include "arpg/view/theme.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"

enum { PLAIN_GROUND_DENSITY = 1 };

// Ground is dark and sparse, so that it is cheap to send and whatever stands on it shows. Walls'
// backgrounds are near colours of the 256-colour cube, which is what most terminals will get.
static const struct {
    const char *unicode;
    const char *ascii;
    int density;
    Color fg, bg;
    const char *title;
} PALETTE[LOOK_COUNT] = {
    [LOOK_VOID] = {" ", " ", 0, 0x444444, BLACK, NULL},
    [LOOK_GRASS] = {".,'\"", ".,'\"", 9, 0x4a9428, 0x172614, NULL},
    [LOOK_FLOWERS] = {"·,'˚", ".,'", 34, 0xaf6f9f, 0x172614, NULL},
    [LOOK_MOSS] = {",.`", ",.`", 11, 0x3f875f, 0x0b1610, NULL},
    [LOOK_PATH] = {".·", ".:", 22, 0xaf875f, 0x372e22, NULL},
    [LOOK_SAND] = {".:·", ".:", 22, 0xd7c787, 0x453d28, NULL},
    [LOOK_FIELD] = {"\"'\"", "\"'\"", 70, 0xd7af5f, 0x2e2812, NULL},
    [LOOK_FLOOR] = {"_.", "_.", 16, 0x875f3f, 0x2e2218, NULL},
    [LOOK_FLAGSTONE] = {"·.", ".", 16, 0x6c7080, 0x24262c, NULL},
    [LOOK_CARPET] = {"·:", ":", 40, 0xaf87d7, 0x480f56, NULL},
    [LOOK_CAVE] = {".,·", ".,", 24, 0x9e8e7a, 0x241f1a, NULL},
    [LOOK_BRIDGE] = {"=", "=", 100, 0xaf875f, 0x4e3620, NULL},

    [LOOK_WALL] = {"#", "#", 100, 0xb2b2b8, 0x55555c, NULL},
    [LOOK_CLIFF] = {"^▲^", "^", 100, 0xffd7af, 0x7d5a1e, NULL},
    [LOOK_BUSH] = {"%", "%", 100, 0x87d75f, 0x1e3a16, NULL},
    [LOOK_TREE] = {"♣♠♣", "&", 55, 0x3faf4f, 0x064a12, NULL},
    [LOOK_WATER] = {"~≈~", "~", 26, 0x5fafd7, 0x0a3d75, NULL},
    [LOOK_ROOF] = {"^", "^", 100, 0xd7875f, 0x7d2418, NULL},
    [LOOK_TIMBER] = {"#", "#", 100, 0x5f3f1f, 0xaf875f, NULL},
    [LOOK_ROCK] = {"#", "#", 100, 0x9a9490, 0x585452, NULL},
    [LOOK_RUIN] = {"#:#", "#", 100, 0xd0d7af, 0x5f6a5c, NULL},
    [LOOK_FENCE] = {"┼", "+", 100, 0xc79a6a, SEE_THROUGH, NULL},
    [LOOK_FURNITURE] = {"π", "=", 100, 0xffd7af, 0x6b4626, NULL},
    [LOOK_POT] = {"Θ", "0", 100, 0xffaf87, 0x4e2c1c, NULL},
    [LOOK_DOOR] = {"+", "+", 100, 0xffd75f, 0x875f00, "door"},
    [LOOK_GATE] = {"╫", "H", 100, 0xd7d7ff, 0x303048, "gate"},
    [LOOK_BLOCK] = {"▓", "#", 100, 0xd787ff, 0x5f0087, NULL},
    [LOOK_TORCH] = {"¡", "!", 100, 0xffd700, 0x875f00, NULL},

    [LOOK_PORTAL] = {"∩", ">", 100, 0xffd787, BLACK, "way through"},
    [LOOK_DOORWAY] = {"░", ":", 100, 0x585858, BLACK, NULL},
    [LOOK_SWITCH] = {"○", "o", 100, 0x5fffff, 0x005f5f, "switch"},
    [LOOK_PRESSED] = {"●", "_", 100, 0x5f8787, 0x303030, NULL},
    [LOOK_SHRINE] = {"Ω", "^", 100, 0xafffff, 0x005f87, "shrine"},
    [LOOK_SIGN] = {"¶", "?", 100, 0xffd7af, 0x6b4626, "sign"},
    [LOOK_HEART] = {"♥", "+", 100, 0xff5f5f, SEE_THROUGH, "heart"},
    [LOOK_KEY] = {"¥", "k", 100, 0xffd700, SEE_THROUGH, "key"},
    [LOOK_COIN] = {"$", "$", 100, 0xffd700, SEE_THROUGH, "coin"},
    [LOOK_ITEM] = {"♦", "*", 100, 0x87ffff, SEE_THROUGH, "something"},
    [LOOK_HIDDEN] = {" ", " ", 0, BLACK, SEE_THROUGH, NULL},

    [LOOK_PLAYER] = {"@", "@", 100, WHITE, SEE_THROUGH, "you"},
    [LOOK_NPC] = {"N", "N", 100, 0x87d7ff, SEE_THROUGH, "stranger"},
    [LOOK_SOLDIER] = {"S", "S", 100, 0xff875f, SEE_THROUGH, "soldier"},
    [LOOK_ARCHER] = {"A", "A", 100, 0xd7d75f, SEE_THROUGH, "archer"},
    [LOOK_KNIGHT] = {"K", "K", 100, 0xafafff, SEE_THROUGH, "knight"},
    [LOOK_BEAST] = {"b", "b", 100, 0xd7af87, SEE_THROUGH, "beast"},
    [LOOK_BOSS] = {"W", "W", 100, 0xff87ff, SEE_THROUGH, "warlord"},
    [LOOK_SWORD] = {"†", "/", 100, 0xd7ffff, SEE_THROUGH, NULL},
    [LOOK_BOLT] = {"*", "*", 100, 0xffff87, SEE_THROUGH, NULL},

    [LOOK_PATROL] = {"?", "?", 100, 0xffd75f, SEE_THROUGH, NULL},
    [LOOK_CHASING] = {"!", "!", 100, 0xff5f5f, SEE_THROUGH, NULL},
    [LOOK_SLEEP] = {"z", "z", 100, 0x87afff, SEE_THROUGH, NULL},
    [LOOK_THREAT] = {"×", "x", 100, 0xff8787, 0x870000, NULL},

    [LOOK_TEXT] = {" ", " ", 0, 0xdadada, 0x1c1c24, NULL},
    [LOOK_FAINT] = {" ", " ", 0, 0x949494, SEE_THROUGH, NULL},
    [LOOK_ACCENT] = {" ", " ", 0, 0xffd75f, SEE_THROUGH, NULL},
    [LOOK_GOOD] = {" ", " ", 0, 0x87d787, SEE_THROUGH, NULL},
    [LOOK_BAD] = {" ", " ", 0, 0xff5f5f, SEE_THROUGH, NULL},
    [LOOK_INFO] = {" ", " ", 0, 0x5fd7ff, SEE_THROUGH, NULL},
};

// Nothing rests on red against green: danger is orange and bright, safety is blue.
static const struct {
    Look look;
    Color fg, bg;
} COLORBLIND[] = {
    {LOOK_GRASS, 0x5f8787, 0x121a1c},      {LOOK_FLOWERS, 0xd7d7ff, 0x121a1c},
    {LOOK_MOSS, 0x4f7080, 0x0c1216},       {LOOK_BUSH, 0x5fd7af, 0x123a34},
    {LOOK_TREE, 0x00af87, 0x00423a},       {LOOK_WATER, 0x87afff, 0x00008f},
    {LOOK_ROOF, 0xd7afd7, 0x5f3a5f},       {LOOK_CARPET, 0xaf87d7, 0x3a1f5f},
    {LOOK_HEART, 0xffaf00, SEE_THROUGH},   {LOOK_SOLDIER, 0xffaf00, SEE_THROUGH},
    {LOOK_ARCHER, 0xffff5f, SEE_THROUGH},  {LOOK_PATROL, WHITE, SEE_THROUGH},
    {LOOK_CHASING, 0xffaf00, SEE_THROUGH}, {LOOK_THREAT, BLACK, 0xd78700},
    {LOOK_GOOD, 0x5fafff, SEE_THROUGH},    {LOOK_BAD, 0xff8700, SEE_THROUGH},
    {LOOK_ACCENT, 0xffff87, SEE_THROUGH},
};

static bool is_ground(Look look) {
    return look < LOOK_WALL;
}

static bool fits_one_column(const Theme *theme, uint32_t glyph) {
    return text_code_width(glyph) == 1 && (glyph < 0x80 || !theme->options.ascii);
}

void theme_init(Theme *theme, ThemeOptions options) {
    *theme = (Theme){.options = options};
    for (Look look = 0; look < LOOK_COUNT; look++) {
        Ink *ink = &theme->inks[look];
        *ink = (Ink){.density = PALETTE[look].density,
                     .fg = PALETTE[look].fg,
                     .bg = PALETTE[look].bg,
                     .title = PALETTE[look].title};
        const bool one_byte = options.ascii || (options.plain && look < LOOK_HEART);
        for (const char *glyphs = one_byte ? PALETTE[look].ascii : PALETTE[look].unicode; *glyphs;)
            ink->glyphs[ink->glyph_count++] = utf8_next(&glyphs);
    }
    for (int i = 0; options.colorblind && i < COUNT_OF(COLORBLIND); i++) {
        theme->inks[COLORBLIND[i].look].fg = COLORBLIND[i].fg;
        theme->inks[COLORBLIND[i].look].bg = COLORBLIND[i].bg;
    }
    for (Look look = 0; look < LOOK_COUNT; look++) {
        Ink *ink = &theme->inks[look];
        if ((options.plain || options.colorless) && !is_ground(look) && ink->density)
            ink->density = 100; // with no background, a gap would look like ground
        if (!options.plain || look == LOOK_THREAT)
            continue;
        if (is_ground(look) && look != LOOK_BRIDGE) {
            ink->density = int_min(ink->density, PLAIN_GROUND_DENSITY);
            ink->fg = WHITE;
        }
        ink->fg = look == LOOK_TIMBER ? ink->bg : ink->fg;
        ink->bg = ink->bg == SEE_THROUGH ? SEE_THROUGH : BLACK;
    }
}

void theme_set_glyphs(Theme *theme, Look look, const uint32_t *glyphs) {
    Ink *ink = &theme->inks[look];
    int count = 0;
    for (; *glyphs && count < INK_GLYPHS; glyphs++)
        if (fits_one_column(theme, *glyphs))
            ink->glyphs[count++] = *glyphs;
    ink->glyph_count = count ? count : ink->glyph_count;
}

Ink theme_ink(const Theme *theme, const Appearance *appearance) {
    Ink ink = theme->inks[appearance->look];
    if (appearance->glyph && fits_one_column(theme, appearance->glyph)) {
        ink.glyphs[0] = appearance->glyph;
        ink.glyph_count = 1;
    }
    ink.fg = appearance->colored ? appearance->color : ink.fg;
    ink.title = appearance->title ? appearance->title : ink.title;
    return ink;
}

Look look_of_state(SoldierState state) {
    static const Look LOOKS[] = {[SOLDIER_PATROL] = LOOK_PATROL,
                                 [SOLDIER_CHASING] = LOOK_CHASING,
                                 [SOLDIER_SLEEP] = LOOK_SLEEP};
    return LOOKS[state];
}

uint32_t ink_glyph_at(const Ink *ink, int x, int y) {
    const uint32_t noise = hash_point(x, y);
    return noise % 100 < (uint32_t)ink->density
               ? ink->glyphs[noise / 100 % (uint32_t)ink->glyph_count]
               : ' ';
}
