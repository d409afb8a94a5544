#include "app/report.h"

#include "arpg/keys/keymap.h"
#include "arpg/level/check.h"
#include "arpg/view/pane/layers.h"

void level_warnings_add(const Level *level, Source source) {
    check_level(level, &source);

    const char *labels[ACTION_COUNT + 3] = {"walk", "run"};
    for (Action action = 0; ACTIONS[action].section != KEYS_EDITOR; action++)
        labels[action + 2] = ACTIONS[action].name;
    check_key_labels(&source, labels);

    if (level->lesson_layers && !layers_parse(level->lesson_layers, &(Layers){0}))
        source_report(&source, SEVERITY_WARNING, 0,
                      "\"layers\" names an unknown layer; arpg --help lists them");
    if (level->lesson_zoom && !pane_zoom_parse(level->lesson_zoom, &(int){0}))
        source_report(&source, SEVERITY_WARNING, 0, "\"zoom\" is one such as 4x2, 1/2 or world");
}
