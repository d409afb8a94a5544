// Glyphs and colours for every look.
#pragma once

#include "arpg/game/actors/soldier.h"
#include "arpg/game/facing.h"
#include "arpg/tui/cell.h"

enum { INK_GLYPHS = 8 };
#define SEE_THROUGH ((Color)0x1000000) // as a background: keep what is there
#define BLACK ((Color)0)
#define WHITE ((Color)0xffffff)

typedef struct Ink {
    uint32_t glyphs[INK_GLYPHS]; // variants, picked by place; an actor takes the first
    int glyph_count;
    int density; // percent of cells that get a glyph
    Color fg, bg;
    bool own_glyph;    // the player or the level chose it, so no sprite replaces it
    const char *title; // for the sidebar, where the level gives none
} Ink;

// Terminals with fewer colours get their own, chosen by eye: the nearest are nearly all grey.
typedef enum PaletteChoice { PALETTE_FULL, PALETTE_256, PALETTE_BASIC } PaletteChoice;

typedef struct ThemeOptions {
    bool ascii;
    bool keeps_wide_text; // though `ascii`: Chinese and the like take two cells everywhere
    bool plain;           // few bytes: no backgrounds, little texture
    bool colorless;       // whatever matters must show in the glyphs
    bool colorblind;
    bool lean;   // backgrounds, but less texture and motion, for a camera that jumps
    bool blocks; // edges finer than a cell
    PaletteChoice palette;
} ThemeOptions;

typedef struct Theme {
    ThemeOptions options;
    Ink inks[LOOK_COUNT];
} Theme;

void theme_init(Theme *theme, ThemeOptions options);
// `glyphs` ends in 0. Those that cannot be shown in one column here are passed over.
void theme_set_glyphs(Theme *theme, Look look, const uint32_t *glyphs);
// The look's ink, with the level's own glyph and colour if it gives any.
Ink theme_ink(const Theme *theme, const Appearance *appearance);
Look look_of_state(SoldierState state);
// Another player is drawn as that player's number, in this look's colour.
Look look_of_friend(int number);
uint32_t glyph_of_facing(Facing facing);
// The glyph for the cell at that place in the world, so that texture moves with the ground.
uint32_t ink_glyph_at(const Ink *ink, int x, int y);

static inline Color theme_color(const Theme *theme, Look look) {
    return theme->inks[look].fg;
}
