// Every finished game, in one SQLite file: the boards, and each player's own bests.
#pragma once

#include "arpg/host/name.h"
#include "arpg/host/progress.h"
#include "arpg/host/season.h"
#include "arpg/host/standing.h"
#include "arpg/host/stills.h"

enum { MAX_BEST_RUNS = 10, MAX_PRACTICE_RUNS = 3 };

// Which file, and how to use it.
typedef struct Scores {
    const char *folder; // borrowed; "" if there is no home
    bool is_patient;    // for a command; a player's screen gives up on a busy file at once
} Scores;

// The parts of a board, in their order. The database holds these numbers.
typedef enum Section {
    SECTION_PLAYED,
    SECTION_ADDED,     // from a recording, which proves that a game is possible, and no more
    SECTION_SET_ASIDE, // it failed to verify
    SECTION_OWN,       // on no board: practice, or a time on another level
} Section;

typedef struct Entry {
    int64_t id;
    uint64_t game; // its identity, or 0
    PlayerName name;
    char friends[(MAX_PLAYERS - 1) * PLAYER_NAME_BYTES]; // their names, with a tab between two
    Result result;
    uint64_t level; // the hash of its text
    Season season;
    int season_number; // from 1; 0 on no board
    Section section;
    int rank; // in its season, section and size of party, and for the daily on its day; equals
              // share one
    Practice practice;
    time_t ended_at;
    bool is_verified;
    char reason[REASON_BYTES]; // why it was set aside
} Entry;
typedef ARRAY(Entry) EntryArray;

// boards.c

static inline BoardKey entry_board(const Entry *entry) {
    return board_key(entry->result.board, &entry->season.level);
}
// The three that every host has, and then one for each level that it has ever offered.
bool scores_list_boards(Scores scores, BoardKeyArray *boards, Problems *problems);
// Opens the season, unless it is there already, and keeps its level's text.
bool scores_offer(Scores scores, Season season, const Buffer *level, Problems *problems);

// scores.c

// Upgrades the file, and notes the seasons that this program offers. With a name, it also takes in
// the best runs and times that release 1.1 kept in that player's folder.
bool scores_prepare(Scores scores, const PlayerName *name, const char *save_folder,
                    Problems *problems);
// Whether there is a file, or anything in that folder to put in one.
bool scores_are_in_use(Scores scores, const char *save_folder);

// Writes the entry, and fills in its id, season number and rank. A game that is there already gives
// the entry that it has. The recording is text that holds its level, or is empty.
bool scores_enter(Scores scores, Entry *entry, const Buffer *recording, Problems *problems);
// Gives that text back. It is empty if the entry has none, or a damaged one.
bool scores_read(Scores scores, int64_t id, Entry *entry, Buffer *recording, Problems *problems);

// The numbers of the board's seasons that have entries, the latest first.
bool scores_list_seasons(Scores scores, BoardKey board, IntArray *numbers, Problems *problems);
// By section, then the smallest party, then the latest day first, then the best first. A `most` of
// -1 is no limit.
bool scores_list(Scores scores, BoardKey board, int season_number, int skipped, int most,
                 EntryArray *entries, Problems *problems);
// Of every board and season.
bool scores_list_all(Scores scores, EntryArray *entries, Problems *problems);

// Takes it off its board, and leaves it among its player's own.
bool scores_remove(Scores scores, int64_t id, Entry *entry, Problems *problems);

// These five give nothing if the file cannot be read.

// The player's best runs of one life, then the best of practice. The entry `also` is among them.
EntryArray scores_best_runs(Scores scores, const PlayerName *name, int64_t also);
// The player's best time on the level with that hash, or 0.
double scores_best_time(Scores scores, const PlayerName *name, uint64_t level,
                        Difficulty difficulty);
// Whether the player has finished a game on that level.
bool scores_has_finished(Scores scores, const PlayerName *name, uint64_t level);

// Whether any entry is under that name.
bool scores_has_name(Scores scores, const PlayerName *name);
// That the player's recordings take.
int64_t scores_bytes_of(Scores scores, const PlayerName *name);

// Finds a season of this host's, under those rules, that had the level with that hash, and its
// text.
bool scores_find_level(Scores scores, uint64_t level, int rules, Season *season, Buffer *text,
                       Problems *problems);
// An entry to verify, or 0: any, or with a name, that player's, a party's, or one that has been
// left behind.
int64_t scores_find_unverified(Scores scores, const PlayerName *name, Problems *problems);
// Marks it as verified, or with a reason sets it aside.
bool scores_settle(Scores scores, int64_t id, const char *reason, Problems *problems);

// leaders.c: the first three of each ranking, which the web site has stills of.

// Those of each board's latest season, and of the daily's last two days. Their ranks are left at 0.
bool leaders_list(Scores scores, EntryArray *entries, Problems *problems);
// Does nothing unless the entry leads. Stills can be taken again, so neither reports a failure.
void leaders_keep_stills(Scores scores, int64_t id, const Buffer *stills);
bool leaders_read_stills(Scores scores, int64_t id, Buffer *stills);

// added.c: entries that the host adds from a recording, and that were not played here.

// Verifies the recording at `path`, and enters it under that name, or says why not.
bool added_enter(Scores scores, const char *path, const PlayerName *name, StillPainter *paint,
                 Entry *entry, Problems *problems);

// adoption.c: ranked games that were under way in release 1.1, whose saves have no identity.

// An identity that all the saves of that game have in common.
uint64_t adoption_game(const Recording *recording, const PlayerName *name);
// Writes the progress of such a game, as far as the furthest of its saves in the folder, unless the
// host has it already.
void adoption_adopt(Scores scores, const Recording *recording, const PlayerName *name,
                    const char *save_folder);

// Takes the friends' names from the recording.
void entry_name_friends(Entry *entry, const Recording *recording);
// The other way, since the operator may have changed a name.
void entry_name_recording(const Entry *entry, Recording *recording);
// As in "Ann, Bob, Cy".
void entry_add_names(const Entry *entry, Buffer *text);

// entry_json.c: entries as `arpg scores --json` prints them: a list, with one on each line.
void entry_json_write(const EntryArray *entries, Buffer *text);
// entry_csv.c: and as `arpg scores --csv` does.
void entry_csv_write(const EntryArray *entries, Buffer *sheet);
