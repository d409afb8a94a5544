// A board belongs to one version of its level and of the rules, so that like is ranked with like.
#pragma once

#include "arpg/host/name.h"
#include "arpg/host/result.h"

// Of one of the host's own levels.
typedef struct LevelName {
    char text[PLAYER_NAME_BYTES];
} LevelName;

typedef struct Season {
    Board board;
    uint64_t version; // a hash of the level's text, or of the generator and its data
    int rules;
    LevelName
        level; // or "". Its board is ranked as the quest's is, or with one life the dungeon's.
} Season;

// What this program offers.
Season season_now(Board board);
// What release 1.1 offered, which is season 1 on every host.
Season season_first(Board board);
bool season_is_same(Season a, Season b);
// Whether the run's level is the season's. An earlier generator cannot be run again, so any dungeon
// passes for one of its own.
bool season_has_level(Season season, const Run *run);

// As in "daily", or for one of the host's own levels, "quest:NAME".
typedef struct BoardKey {
    char text[16 + sizeof(LevelName)];
} BoardKey;
typedef ARRAY(BoardKey) BoardKeyArray;

BoardKey board_key(Board board, const LevelName *level);
bool board_key_parse(const char *key, Board *board, LevelName *level);
