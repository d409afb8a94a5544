// Pictures of a run, at even steps from its start to its end.
#include "app/site/site.h"

#include "app/app.h"
#include "app/playback.h"
#include "arpg/game/party.h"
#include "arpg/host/daily.h"
#include "arpg/view/export.h"

#include <inttypes.h>

enum { COLUMNS = 64, ROWS = 20 };

// The folder may have been another host's, whose entries have the same numbers.
void stills_add_name(Buffer *name, const Entry *entry, int still) {
    buffer_format(name, "arpg-run-%" PRId64 "-%" PRIx64 "-%d.svg", entry->id,
                  (uint64_t)entry->ended_at, still + 1);
}

static void draw_all(Site *site, App *app, const Entry *entry, const Playback *playback) {
    World *world = playback->run->world;
    View view;
    view_init(&view);
    view.hints = view.status = "";
    view.name = entry->season.level.text;
    view.hides_hints = view.under_popup = true;
    for (int still = 0; still < STILLS_A_RUN; still++) {
        Buffer name = {0};
        Buffer picture = {0};
        recording_replay(&playback->recording, world,
                         playback->recording.inputs.end * (still + 1) / STILLS_A_RUN, NULL);
        frame_resize(&app->frame, COLUMNS, ROWS);
        const Canvas canvas = app_canvas(app);
        view.player = party_first(world)->number;
        view_track(&view, &canvas, world);
        view_draw(&view, &canvas, world);
        export_svg(&app->frame, &picture);
        stills_add_name(&name, entry, still);
        site_write_file(site, name.data, &picture);
        buffer_free(&picture);
        buffer_free(&name);
    }
    view_free(&view);
}

static bool are_there(Site *site, const Entry *entry) {
    bool is_there = true;
    for (int still = 0; is_there && still < STILLS_A_RUN; still++) {
        Buffer name = {0};
        stills_add_name(&name, entry, still);
        is_there = site_keep_file(site, name.data);
        buffer_free(&name);
    }
    return is_there;
}

bool stills_write(Site *site, const Entry *entry) {
    // Pictures of a daily that is still open would give it away.
    if (*entry->result.day.text && !daily_is_closed(entry->result.day, time(NULL)))
        return false;
    if (are_there(site, entry))
        return true;
    App app;
    Buffer text = {0};
    Problems ignored = {0}; // the entry is listed without pictures
    Playback playback = {.recording = recording_empty(), .path = "entry"};
    const Options options = {.verb = VERB_RENDER, .format = FORMAT_SVG, .config = "/dev/null"};
    const bool is_open = app_init(&app, &options, (Clock){0}, &ignored) &&
                         scores_read(site->scores, entry->id, &(Entry){0}, &text, &ignored) &&
                         recording_parse_quietly(&playback.recording, &text) &&
                         playback.recording.packed_level.size &&
                         playback_start(&playback, &options, NULL, 0, &ignored);
    if (is_open) {
        appearance_update(&app);
        draw_all(site, &app, entry, &playback);
    }
    playback_free(&playback);
    problems_free(&ignored);
    buffer_free(&text);
    app_free(&app);
    return is_open;
}

void stills_write_leaders(Site *site, const void *context) {
    (void)context;
    BoardKeyArray boards = {0};
    Problems ignored = {0}; // listing all the entries finds them too
    scores_list_boards(site->scores, &boards, &ignored);
    ARRAY_EACH (const BoardKey, board, &boards) {
        IntArray seasons = {0};
        EntryArray leaders = {0};
        if (scores_list_seasons(site->scores, *board, &seasons, &ignored) && seasons.count)
            scores_list(site->scores, *board, seasons.items[0], 0, PICTURED_RUNS, &leaders,
                        &ignored);
        ARRAY_EACH (const Entry, entry, &leaders)
            if (entry->section <= SECTION_ADDED)
                stills_write(site, entry);
        array_free(&leaders);
        array_free(&seasons);
    }
    array_free(&boards);
    problems_free(&ignored);
}
