#include "arpg/view/theme.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "view/palettes.h"

enum { PLAIN_GROUND_DENSITY = 1, LEAN_GROUND_DENSITY = 5, LEAN_WALL_DENSITY = 25 };

static bool is_ground(Look look) {
    return look < LOOK_HAY; // surfaces act, so they are never thinned out
}

static bool fits_one_column(const Theme *theme, uint32_t glyph) {
    return text_code_width(glyph) == 1 && (glyph < 0x80 || !theme->options.ascii);
}

static void set_texture(Ink *ink, const char *glyphs, int density) {
    ink->density = density;
    for (ink->glyph_count = 0; *glyphs;)
        ink->glyphs[ink->glyph_count++] = utf8_next(&glyphs);
}

static void recolor(Theme *theme, const Recolor *change) {
    for (; change->look != LOOK_VOID; change++) {
        theme->inks[change->look].fg = change->fg;
        theme->inks[change->look].bg = change->bg;
    }
}

// A run of one glyph costs a few bytes however long it is.
static void make_lean(Ink *ink, Look look, ThemeOptions options) {
    if (ink->density == 100)
        ink->glyph_count = 1;
    else if (!options.colorless)
        ink->density =
            int_min(ink->density, is_ground(look) ? LEAN_GROUND_DENSITY : LEAN_WALL_DENSITY);
}

static void make_plain(Ink *ink, Look look) {
    if (is_ground(look) && look != LOOK_BRIDGE) {
        ink->density = int_min(ink->density, PLAIN_GROUND_DENSITY);
        ink->fg = WHITE;
    }
    ink->fg = look == LOOK_TIMBER ? ink->bg : ink->fg;
    ink->bg = ink->bg == SEE_THROUGH ? SEE_THROUGH : BLACK;
}

static void set_inks(Theme *theme) {
    const ThemeOptions options = theme->options;
    for (Look look = 0; look < LOOK_COUNT; look++) {
        const InkSpec *spec = &INK_SPECS[look];
        const bool one_byte = options.ascii || (options.plain && look < LOOK_HEART);
        theme->inks[look] = (Ink){.fg = spec->fg, .bg = spec->bg, .title = spec->title};
        set_texture(&theme->inks[look], one_byte ? spec->ascii : spec->unicode, spec->density);
    }
    if (!options.plain && options.palette != PALETTE_FULL)
        recolor(theme, options.palette == PALETTE_256 ? COLORS_256 : BASIC_COLORS);
    if (options.colorblind)
        recolor(theme, COLORBLIND_COLORS);
    for (const Retexture *bare = BARE_TEXTURES; options.colorless && bare->look != LOOK_VOID;
         bare++)
        set_texture(&theme->inks[bare->look], bare->glyphs, bare->density);
}

void theme_init(Theme *theme, ThemeOptions options) {
    *theme = (Theme){.options = options};
    set_inks(theme);
    for (Look look = 0; look < LOOK_COUNT; look++) {
        Ink *ink = &theme->inks[look];
        if ((options.plain || options.colorless) && !is_ground(look) && ink->density)
            ink->density = 100; // with no background, a gap would look like ground
        if (options.plain && look != LOOK_THREAT && look != LOOK_IMMINENT)
            make_plain(ink, look);
        else if (options.lean)
            make_lean(ink, look, options);
    }
}

void theme_set_glyphs(Theme *theme, Look look, const uint32_t *glyphs) {
    Ink *ink = &theme->inks[look];
    int count = 0;
    for (; *glyphs && count < INK_GLYPHS; glyphs++)
        if (fits_one_column(theme, *glyphs))
            ink->glyphs[count++] = *glyphs;
    ink->own_glyph |= count > 0;
    ink->glyph_count = count ? count : ink->glyph_count;
}

Ink theme_ink(const Theme *theme, const Appearance *appearance) {
    Ink ink = theme->inks[appearance->look];
    if (appearance->glyph && fits_one_column(theme, appearance->glyph)) {
        ink.glyphs[0] = appearance->glyph;
        ink.glyph_count = 1;
        ink.own_glyph = true;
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

Look look_of_friend(int number) {
    static const Look LOOKS[MAX_PLAYERS] = {LOOK_ACCENT, LOOK_GOOD, LOOK_INFO, LOOK_NPC};
    return LOOKS[number];
}

uint32_t glyph_of_facing(Facing facing) {
    return U"◂▸▴▾◤◥◣◢"[facing];
}

uint32_t ink_glyph_at(const Ink *ink, int x, int y) {
    const uint32_t noise = hash_point(x, y);
    return noise % 100 < (uint32_t)ink->density
               ? ink->glyphs[noise / 100 % (uint32_t)ink->glyph_count]
               : ' ';
}
