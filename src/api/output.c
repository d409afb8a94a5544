// What the library gives as text: a recording, and the screen.
#include "api/handle.h"
#include "arpg/view/export.h"
#include "arpg/view/view.h"

enum { MAX_SIDE = 1000 };

void arpg_record(arpg_world *world) {
    const Run run = handle_run(world);
    const bool is_under_way = run.world->tick > 0;
    recording_free(&world->recording);
    world->recording = recording_begin(&run, is_under_way);
    if (!is_under_way)
        recording_keep_level(&world->recording, &run.text);
    world->is_recording = true;
}

char *arpg_get_recording(const arpg_world *world) {
    if (!world->is_recording || !recording_fits(&world->recording))
        return NULL;
    Recording recording = recording_clone(&world->recording);
    Buffer text = {0};
    const LocaleSwap locale = locale_swap_begin();
    recording_add_hash(&recording, world->world);
    recording_format(&recording, &text);
    locale_swap_end(locale);
    recording_free(&recording);
    return text.data;
}

char *arpg_draw(const arpg_world *world, int columns, int rows) {
    static const KeyLabel NO_KEYS[] = {{0}};
    if (columns < MIN_COLUMNS || rows < MIN_ROWS || columns > MAX_SIDE || rows > MAX_SIDE)
        return NULL;
    const LocaleSwap locale = locale_swap_begin();
    Theme theme;
    View view;
    Frame frame = {0};
    Buffer text = {0};
    theme_init(&theme, (ThemeOptions){.colorless = true});
    view_init(&view);
    frame_resize(&frame, columns, rows);
    const Canvas canvas = {&frame, {0, 0, columns, rows}, &theme, NO_KEYS};
    canvas_clear(&canvas, BLACK);
    view_draw(&view, &canvas, world->world);
    canvas_finish(&canvas);
    export_text(&frame, false, &text);
    frame_free(&frame);
    view_free(&view);
    locale_swap_end(locale);
    return text.data;
}
