#include "arpg/app/play/entry_games.h"

#include "arpg/app/play/games.h"
#include "arpg/host/daily.h"
#include "arpg/io/builtin.h"

static Run *open_run(const Entry *entry, const Recording *recording, Problems *problems) {
    Buffer text = {0};
    const char *name = entry->result.board == BOARD_QUEST ? BUILTIN_QUEST : BUILTIN_DUNGEON;
    Run *run = recording_level_text(recording, &text) ||
                       problems_fail(problems, "entry", "its level is damaged")
                   ? run_from_text(name, &text, (Start){0}, recording->tick_rate, recording->seed,
                                   problems)
                   : NULL;
    buffer_free(&text);
    if (run)
        world_set_difficulty(run->world, recording->difficulty);
    return run;
}

// The entry's game at its start, or a ghost with no run. Free it either way.
static Ghost open_entry(const Login *login, int64_t id, Entry *entry, Problems *problems) {
    Buffer text = {0};
    Ghost ghost = {.recording = recording_empty()};
    const bool read =
        scores_read(login->folder, id, entry, &text, problems) &&
        recording_parse(&ghost.recording,
                        &(Source){.name = "entry", .text = &text, .problems = problems});
    buffer_free(&text);
    if (read && !daily_may_watch(login->folder, &login->name, entry->result.day))
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"},
                     "you can see this once your own ranked try at that daily dungeon is over");
    else if (read)
        ghost.run = open_run(entry, &ghost.recording, problems);
    if (ghost.run) {
        ghost.name = entry->name;
        ghost.run->world->rules = int_clamp(ghost.recording.rules, 1, RULES_VERSION);
    }
    return ghost;
}

bool entry_games_replay(Play *play, int64_t id, Problems *problems) {
    Entry entry;
    Ghost ghost = open_entry(&play->app->login, id, &entry, problems);
    if (!ghost.run) {
        ghost_free(&ghost);
        return false;
    }
    session_start_replay(&play->session, ghost.run, ghost.recording);
    play_show_session(play);
    return true;
}

bool entry_games_race(Play *play, int64_t id, Problems *problems) {
    Entry entry;
    Ghost ghost = open_entry(&play->app->login, id, &entry, problems);
    Run *run = ghost.run ? open_run(&entry, &ghost.recording, problems) : NULL;
    if (!run) {
        ghost_free(&ghost);
        return false;
    }
    // A slot of its own, so that his quest and his run stay where they are.
    const bool begun = games_start_run(play, run, "race", problems);
    play->ghost = ghost;
    play->session.recording.daily = entry.result.day;
    if (run->level.one_life)
        session_mark_practice(&play->session, PRACTICE_KNOWN);
    return begun;
}
