#include "app/site/still.h"

#include "app/app.h"
#include "arpg/game/party.h"
#include "arpg/host/levels.h"
#include "arpg/view/export.h"

enum { COLUMNS = 64, ROWS = 20 };

void still_paint(const Run *run, Buffer *picture) {
    static const Options DEFAULTS = {
        .verb = VERB_RENDER, .format = FORMAT_SVG, .config = "/dev/null"};
    const LevelName name = host_levels_name_in(run->name);
    App app; // for its theme, and its keys' labels
    Problems ignored = {0};
    app_init(&app, &DEFAULTS, (Clock){0}, &ignored);
    appearance_update(&app);
    frame_resize(&app.frame, COLUMNS, ROWS);

    View view;
    const Canvas canvas = app_canvas(&app);
    view_init(&view);
    view.name = name.text;
    view.player = party_first(run->world)->number;
    view.hides_hints = view.under_popup = true;
    view_draw(&view, &canvas, run->world);
    export_svg(&app.frame, picture);

    view_free(&view);
    problems_free(&ignored);
    app_free(&app);
}
