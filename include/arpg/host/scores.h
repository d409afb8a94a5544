// The boards: the quest by time, the dungeon by score, and each day's dungeon by score.
#pragma once

#include "arpg/host/name.h"
#include "arpg/host/result.h"

typedef struct Entry {
    int64_t id;
    int rank; // on its board, and for the daily on its day; equals share one
    PlayerName name;
    Result result;
    Day entered; // by UTC
    bool is_verified;
} Entry;
typedef ARRAY(Entry) EntryArray;

// Writes the entry, and fills in its id and rank. The same result again changes nothing. A daily
// one ends his ranked try, and is refused if that is over.
bool scores_enter(const char *host_folder, Entry *entry, const Recording *recording,
                  Problems *problems);
// The best first, and the latest day first. A `most` of -1 is no limit.
bool scores_list(const char *host_folder, Board board, int skipped, int most, EntryArray *entries,
                 Problems *problems);
// Its recording, as text, which holds its level.
bool scores_read(const char *host_folder, int64_t id, Entry *entry, Buffer *recording,
                 Problems *problems);

// An entry to verify, or 0: any, or with a name, one of his or one that its player has left behind.
int64_t scores_find_unverified(const char *host_folder, const PlayerName *name, Problems *problems);
// Marks it as verified, or else removes it.
bool scores_settle(const char *host_folder, int64_t id, bool is_good, Problems *problems);
