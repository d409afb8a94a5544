#include "view/palettes.h"

// In true colour. Ground is dark and sparse, so that it is cheap to send and whatever stands on it
// shows.
const InkSpec INK_SPECS[LOOK_COUNT] = {
    [LOOK_VOID] = {" ", " ", 0, 0x444444, BLACK, NULL},
    [LOOK_GRASS] = {"\",'\"", ".,'\"", 17, 0x4a9428, 0x172614, NULL},
    [LOOK_FLOWERS] = {"·,'˚", ".,'", 34, 0xaf6f9f, 0x172614, NULL},
    [LOOK_MOSS] = {",.`", ",.`", 20, 0x3f875f, 0x0b1610, NULL},
    [LOOK_PATH] = {".·:", ".:", 42, 0xaf875f, 0x372e22, NULL},
    [LOOK_SAND] = {".:·", ".:", 22, 0xd7c787, 0x453d28, NULL},
    [LOOK_FIELD] = {"\"'\"", "\"'\"", 70, 0xd7af5f, 0x2e2812, NULL},
    [LOOK_FLOOR] = {"_.", "_.", 14, 0x875f3f, 0x2e2218, NULL},
    [LOOK_FLAGSTONE] = {"·.", ".", 16, 0x6c7080, 0x24262c, NULL},
    [LOOK_CARPET] = {"·:", ":", 40, 0xaf87d7, 0x480f56, NULL},
    [LOOK_CAVE] = {".,·", ".,", 24, 0x9e8e7a, 0x241f1a, NULL},
    [LOOK_BRIDGE] = {"=", "=", 100, 0xaf875f, 0x4e3620, NULL},

    [LOOK_WALL] = {"#", "#", 100, 0x84848c, 0x6a6a72, NULL},
    [LOOK_CLIFF] = {"^▲^", "^", 100, 0xffd7af, 0x7d5a1e, NULL},
    [LOOK_BUSH] = {"%", "%", 100, 0x87d75f, 0x1e3a16, NULL},
    [LOOK_TREE] = {"♣♠♣", "&", 70, 0x3faf4f, 0x0a5216, NULL},
    [LOOK_WATER] = {"~≈~", "~", 26, 0x5fafd7, 0x0a3d75, NULL},
    [LOOK_ROOF] = {"^", "^", 100, 0xd7875f, 0x7d2418, NULL},
    [LOOK_TIMBER] = {"#", "#", 100, 0x5f3f1f, 0xaf875f, NULL},
    [LOOK_ROCK] = {"#%#", "#", 100, 0x80766c, 0x645c56, NULL},
    [LOOK_RUIN] = {"#:#", "#", 100, 0x8f9a7c, 0x6c7866, NULL},
    [LOOK_FENCE] = {"┼", "+", 100, 0xc79a6a, SEE_THROUGH, NULL},
    [LOOK_FURNITURE] = {"π", "=", 100, 0xffd7af, 0x6b4626, NULL},
    [LOOK_POT] = {"Θ", "0", 100, 0xffaf5f, SEE_THROUGH, NULL},
    [LOOK_DOOR] = {"+", "+", 100, 0xffd75f, 0x875f00, "door"},
    [LOOK_GATE] = {"╫", "H", 100, 0xd7d7ff, 0x303048, "gate"},
    [LOOK_BLOCK] = {"▓", "#", 100, 0xd787ff, 0x5f0087, NULL},
    [LOOK_TORCH] = {"Ψ", "Y", 100, 0xffd700, 0x5f2f00, NULL},

    [LOOK_PORTAL] = {"∩", ">", 100, 0xffd787, BLACK, "way through"},
    [LOOK_DOORWAY] = {"░", ":", 100, 0x585858, BLACK, NULL},
    [LOOK_SWITCH] = {"○", "o", 100, 0x5fffff, 0x005f5f, "switch"},
    [LOOK_PRESSED] = {"●", "_", 100, 0x5f8787, 0x303030, NULL},
    [LOOK_SHRINE] = {"Ω", "^", 100, 0xafffff, 0x005f87, "shrine"},
    [LOOK_SIGN] = {"¶", "?", 100, 0xffd7af, 0x6b4626, "sign"},
    [LOOK_HEART] = {"♥", "+", 100, 0xff5f5f, SEE_THROUGH, "heart"},
    [LOOK_KEY] = {"╖", "-", 100, 0xffd700, SEE_THROUGH, "key"},
    [LOOK_COIN] = {"$", "$", 100, 0xffd700, SEE_THROUGH, "coin"},
    [LOOK_ITEM] = {"♦", "*", 100, 0x87ffff, SEE_THROUGH, "something"},
    [LOOK_HIDDEN] = {" ", " ", 0, BLACK, SEE_THROUGH, NULL},

    [LOOK_PLAYER] = {"@", "@", 100, WHITE, SEE_THROUGH, "you"},
    [LOOK_NPC] = {"☺", "N", 100, 0x87d7ff, SEE_THROUGH, "stranger"},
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
    [LOOK_THREAT] = {"×", "x", 100, 0xff8787, 0x5f0000, NULL},

    [LOOK_IMMINENT] = {"X", "X", 100, 0xffd7d7, 0xd70000, NULL},
    [LOOK_OPEN] = {"*", "*", 100, 0x87ff87, SEE_THROUGH, NULL},
    [LOOK_CRACKED] = {"╳", "X", 100, 0xffd7af, 0x87705f, "cracked wall"},
    [LOOK_ARROW] = {"↑", "^", 100, 0xd7ffaf, SEE_THROUGH, "arrows"},
    [LOOK_BOMB] = {"ó", "o", 100, 0xd7d7ff, SEE_THROUGH, "bomb"},
    [LOOK_SHIELDBEARER] = {"D", "D", 100, 0x87d7d7, SEE_THROUGH, "shieldbearer"},
    [LOOK_CHARGER] = {"R", "R", 100, 0xffd7af, SEE_THROUGH, "ram"},
    [LOOK_SWARM] = {"w", "w", 100, 0xffd7ff, SEE_THROUGH, "moth"},
    [LOOK_SUMMONER] = {"M", "M", 100, 0xd787ff, SEE_THROUGH, "summoner"},
    [LOOK_BOMBER] = {"B", "B", 100, 0xffaf00, SEE_THROUGH, "bomber"},
    [LOOK_TEXT] = {" ", " ", 0, 0xdadada, 0x1c1c24, NULL},
    [LOOK_FAINT] = {" ", " ", 0, 0x949494, SEE_THROUGH, NULL},
    [LOOK_ACCENT] = {" ", " ", 0, 0xffd75f, SEE_THROUGH, NULL},
    [LOOK_GOOD] = {" ", " ", 0, 0x87d787, SEE_THROUGH, NULL},
    [LOOK_BAD] = {" ", " ", 0, 0xff5f5f, SEE_THROUGH, NULL},
    [LOOK_INFO] = {" ", " ", 0, 0x5fd7ff, SEE_THROUGH, NULL},
};

// Nothing rests on red against green: danger is orange and bright, safety is blue.
const Recolor COLORBLIND_COLORS[] = {
    {LOOK_GRASS, 0x5f8787, 0x121a1c},      {LOOK_FLOWERS, 0xd7d7ff, 0x121a1c},
    {LOOK_MOSS, 0x4f7080, 0x0c1216},       {LOOK_BUSH, 0x5fd7af, 0x123a34},
    {LOOK_TREE, 0x00af87, 0x00423a},       {LOOK_WATER, 0x87afff, 0x00008f},
    {LOOK_ROOF, 0xd7afd7, 0x5f3a5f},       {LOOK_CARPET, 0xaf87d7, 0x3a1f5f},
    {LOOK_HEART, 0xffaf00, SEE_THROUGH},   {LOOK_SOLDIER, 0xffaf00, SEE_THROUGH},
    {LOOK_ARCHER, 0xffff5f, SEE_THROUGH},  {LOOK_PATROL, WHITE, SEE_THROUGH},
    {LOOK_CHASING, 0xffaf00, SEE_THROUGH}, {LOOK_THREAT, BLACK, 0xd78700},
    {LOOK_GOOD, 0x5fafff, SEE_THROUGH},    {LOOK_BAD, 0xff8700, SEE_THROUGH},
    {LOOK_ACCENT, 0xffff87, SEE_THROUGH},  {LOOK_IMMINENT, BLACK, 0xffd700},
    {LOOK_OPEN, 0x87d7ff, SEE_THROUGH},    {0},
};

// Each is a colour of xterm's cube or ramp. The cube has no dark colours, so ground is a dark grey
// and has its colour in its grain. Whatever has a coloured or a light background is in the way.
const Recolor COLORS_256[] = {
    {LOOK_GRASS, 0x5faf00, 0x1c1c1c},     {LOOK_FLOWERS, 0xaf87af, 0x1c1c1c},
    {LOOK_MOSS, 0x00875f, 0x1c1c1c},      {LOOK_PATH, 0xaf875f, 0x303030},
    {LOOK_SAND, 0xafaf5f, 0x262626},      {LOOK_FIELD, 0xd7af5f, 0x262626},
    {LOOK_FLOOR, 0x875f00, 0x1c1c1c},     {LOOK_FLAGSTONE, 0x6c6c6c, 0x262626},
    {LOOK_CARPET, 0x875faf, 0x262626},    {LOOK_CAVE, 0x87875f, 0x1c1c1c},
    {LOOK_BRIDGE, 0xaf875f, 0x303030},    {LOOK_WALL, 0x8a8a8a, 0x767676},
    {LOOK_BUSH, 0x87d75f, SEE_THROUGH},   {LOOK_TREE, 0x00af5f, 0x005f00},
    {LOOK_WATER, 0x5f87d7, 0x00005f},     {LOOK_ROOF, 0xd7875f, 0x870000},
    {LOOK_TIMBER, 0x875f00, 0xd7af87},    {LOOK_ROCK, 0x808080, 0x626262},
    {LOOK_RUIN, 0xafaf87, 0x87875f},      {LOOK_FENCE, 0xd7af87, SEE_THROUGH},
    {LOOK_FURNITURE, 0xffd7af, 0x875f00}, {LOOK_DOOR, 0xffd75f, 0x875f00},
    {LOOK_TORCH, 0xffff5f, 0xaf5f00},     {LOOK_CRACKED, 0x000000, 0xaf875f},
    {LOOK_GATE, 0xd7d7ff, 0x5f5f87},      {0},
};

// For 8 and 16 colours, where a background is black unless it is vivid. Ground is never bright, so
// that whatever is bright matters.
const Recolor BASIC_COLORS[] = {
    {LOOK_GRASS, 0x00aa00, BLACK},
    {LOOK_FLOWERS, 0x00aa00, BLACK},
    {LOOK_MOSS, 0x00aa00, BLACK},
    {LOOK_PATH, 0xaaaa00, BLACK},
    {LOOK_SAND, 0xaaaa00, BLACK},
    {LOOK_FIELD, 0xaaaa00, BLACK},
    {LOOK_FLOOR, 0xaaaa00, BLACK},
    {LOOK_CAVE, 0xaaaaaa, BLACK},
    {LOOK_CARPET, 0xaa00aa, BLACK},
    {LOOK_TREE, 0x00aa00, BLACK},
    {LOOK_ROOF, 0xaa0000, BLACK},
    {LOOK_TIMBER, 0xaaaa00, BLACK},
    {LOOK_BUSH, 0x55ff55, BLACK},
    {LOOK_DOOR, BLACK, 0xaaaa00},
    {LOOK_SOLDIER, 0xffff55, SEE_THROUGH},
    {LOOK_THREAT, 0xff5555, BLACK},
    {LOOK_WALL, 0xb2b2b2, BLACK},
    {LOOK_ROCK, 0xb2b2b2, BLACK},
    {LOOK_RUIN, 0xb2b2b2, BLACK},
    {LOOK_CRACKED, BLACK, 0xaaaa00},
    {0},
};

// Without backgrounds a road must be drawn, and flowers must not look like people.
const Retexture BARE_TEXTURES[] = {
    {LOOK_GRASS, ".,'", 9},
    {LOOK_MOSS, ",.`", 11},
    {LOOK_PATH, ":", 100},
    {LOOK_FLOWERS, ",'", 14},
    {LOOK_SAND, ".", 14},
    {LOOK_FLOOR, ".", 16},
    {0},
};
