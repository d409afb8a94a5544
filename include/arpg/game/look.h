// Names for how things look. Levels and arpg.ini use them; the theme gives each its glyphs and
// colours. No rule depends on one.
#pragma once

// clang-format off
#define EACH_LOOK(X)                                                                               \
    /* ground */                                                                                   \
    X(VOID, "void") X(GRASS, "grass") X(FLOWERS, "flowers") X(MOSS, "moss") X(PATH, "path")        \
    X(SAND, "sand") X(FIELD, "field") X(FLOOR, "floor") X(FLAGSTONE, "flagstone")                  \
    X(CARPET, "carpet") X(CAVE, "cave") X(BRIDGE, "bridge") X(HAY, "hay") X(ASH, "ash")            \
    X(PUDDLE, "puddle") X(ICE, "ice") X(GAS, "gas") X(EMBERS, "embers") X(FIRE, "fire")            \
    X(TRAP, "trap") X(SPIKES, "spikes")                                                            \
    /* obstacles */                                                                                \
    X(WALL, "wall") X(CLIFF, "cliff") X(BUSH, "bush") X(TREE, "tree") X(WATER, "water")            \
    X(ROOF, "roof") X(TIMBER, "timber") X(ROCK, "rock") X(RUIN, "ruin") X(FENCE, "fence")          \
    X(FURNITURE, "furniture") X(POT, "pot") X(DOOR, "door") X(GATE, "gate") X(BLOCK, "block")      \
    X(TORCH, "torch") X(CRACKED, "cracked") X(PIT, "pit")                                          \
    /* things */                                                                                   \
    X(PORTAL, "portal") X(DOORWAY, "doorway") X(SWITCH, "switch") X(PRESSED, "pressed")            \
    X(SHRINE, "shrine") X(SIGN, "sign") X(HEART, "heart") X(KEY, "key") X(COIN, "coin")            \
    X(ITEM, "item") X(HIDDEN, "hidden") X(ARROW, "arrow") X(BOMB, "bomb") X(CRATE, "crate")        \
    X(KEG, "keg") X(BLADE, "blade") X(BEAM, "beam") X(PLATE, "plate")                              \
    /* actors */                                                                                   \
    X(PLAYER, "player") X(NPC, "npc") X(SOLDIER, "soldier") X(ARCHER, "archer")                    \
    X(KNIGHT, "knight") X(BEAST, "beast") X(BOSS, "boss") X(SWORD, "sword") X(BOLT, "bolt")        \
    X(SHIELDBEARER, "shieldbearer") X(CHARGER, "charger") X(SWARM, "swarm")                        \
    X(SUMMONER, "summoner") X(BOMBER, "bomber")                                                    \
    /* states, and the screen's furniture */                                                       \
    X(PATROL, "patrol") X(CHASING, "chasing") X(SLEEP, "sleep") X(THREAT, "threat")                \
    X(TEXT, "text") X(FAINT, "faint") X(ACCENT, "accent") X(GOOD, "good") X(BAD, "bad")            \
    X(INFO, "info") X(OPEN, "open") X(IMMINENT, "imminent")
// clang-format on

#define LOOK_ENUMERATOR(id, name) LOOK_##id,
typedef enum Look { EACH_LOOK(LOOK_ENUMERATOR) LOOK_COUNT } Look;
#undef LOOK_ENUMERATOR

extern const char *const LOOK_NAMES[LOOK_COUNT + 1];
