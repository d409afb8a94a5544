#include "app/games/games.h"

#include "app/playback.h"
#include "arpg/host/daily.h"

// The entry's game at its start. Free it either way.
static bool open_entry(const Login *login, int64_t id, Entry *entry, Playback *playback,
                       Problems *problems) {
    Buffer text = {0};
    *playback = (Playback){.recording = recording_empty(), .path = "entry"};
    const bool opened =
        scores_read(login_scores(login), id, entry, &text, problems) &&
        (daily_may_watch(login->folder, &login->name, entry->result.day) ||
         problems_refuse(
             problems, "arpg",
             "you can see this once your own ranked try at that daily dungeon is over")) &&
        ((recording_parse_quietly(&playback->recording, &text) &&
          (playback->recording.packed_level.size || playback->recording.save.size)) ||
         problems_refuse(problems, "arpg", "the recording of that entry is damaged")) &&
        playback_start(playback, &(Options){0}, NULL, 0, problems);
    if (opened)
        entry_name_recording(entry, &playback->recording);
    buffer_free(&text);
    return opened;
}

bool entry_games_replay(App *app, int64_t id, Problems *problems) {
    Entry entry;
    Playback playback;
    if (!open_entry(&app->login, id, &entry, &playback, problems)) {
        playback_free(&playback);
        return false;
    }
    match_start_replay(&app->match, playback.run, playback.recording);
    seat_take(&app->seat);
    return true;
}

static Run *open_again(const Run *run, Problems *problems) {
    Buffer text = {0};
    buffer_add(&text, run->text.data, run->text.size);
    Run *again =
        run_from_text(run->name, &text, run->start, run->world->tick_rate, run->seed, problems);
    if (again) {
        world_set_rules(again->world, run->world->rules.version);
        world_set_difficulty(again->world, run->world->difficulty);
    }
    return again;
}

bool entry_games_race(App *app, int64_t id, Problems *problems) {
    Entry entry;
    Playback playback;
    Run *run = open_entry(&app->login, id, &entry, &playback, problems) &&
                       limits_have_room(&app->login, problems)
                   ? open_again(playback.run, problems)
                   : NULL;
    if (!run) {
        playback_free(&playback);
        return false;
    }
    // A slot of its own, so that the player's quest and run stay where they are.
    const bool begun =
        games_start_run(app, run, "race", entry.result.day,
                        run->level.one_life ? PRACTICE_KNOWN : PRACTICE_NONE, problems);
    app->match.ghost = (Ghost){playback.run, playback.recording, .name = entry.name};
    return begun;
}
