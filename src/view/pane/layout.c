// The pane's place on the screen, and its parts: a heading, the map, the legend and the text.
#include "view/pane/parts.h"

#include "arpg/view/ui/hud.h"

enum { TEXT_COLUMNS = 39, MIN_WIDTH_BESIDE = 76, MIN_WIDTH_FOR_TWO_MAPS = 150 };
enum { TALL_ROWS = 32, TALL_TEXT_ROWS = 12, MAX_LEGEND_ROWS = 2 };

static bool compares(const Pane *pane) {
    return pane->compared && layers_have(pane->layers, LAYER_SEARCH);
}

static PaneLayout layout_in_use(const Pane *pane, int width, int height) {
    if (pane->layout != LAYOUT_AUTO)
        return pane->layout;
    if (compares(pane) && width < MIN_WIDTH_FOR_TWO_MAPS)
        return LAYOUT_FULL;
    return width >= MIN_WIDTH_BESIDE && width >= 2 * height ? LAYOUT_BESIDE : LAYOUT_BELOW;
}

PaneLayout pane_next_layout(const Pane *pane, int width, int height) {
    return (PaneLayout)(layout_in_use(pane, width, height) % LAYOUT_FULL + 1);
}

Canvas pane_take_room(const Pane *pane, Canvas *game) {
    const Rect area = game->area;
    const PaneLayout layout = layout_in_use(pane, game->frame->width, game->frame->height);
    if (layout == LAYOUT_FULL)
        return canvas_take_right(game, area.width);
    if (layout == LAYOUT_BESIDE)
        return canvas_take_right(
            game, int_max(area.width / 2, int_min(TEXT_COLUMNS + 3, area.width - 10)));
    return canvas_take_bottom(game, area.height * 3 / 5);
}

// Returns the column after its words.
static int draw_rule_and_tick(const Canvas *canvas, const World *world) {
    for (int x = 0; x < canvas->area.width; x++)
        canvas_put(canvas, x, 0, U'─', theme_color(canvas->theme, LOOK_FAINT));
    return prose_format(canvas, 0, 0, LOOK_ACCENT, "Debug  tick %lld ", (long long)world->tick);
}

static void draw_heading(const Canvas *canvas, const Pane *pane, const World *world) {
    const int x = draw_rule_and_tick(canvas, world);
    if (pane->has_cursor)
        prose_format(canvas, x, 0, LOOK_TEXT, " cursor %.1f, %.1f ", pane->cursor.x,
                     pane->cursor.y);
    else
        prose_format(canvas, x, 0, LOOK_FAINT, " %.0f units across ",
                     aabb_size(camera_view(&pane->camera)).x);
}

static void take_left_edge(Canvas *canvas) {
    const Canvas edge = canvas_take_left(canvas, 1);
    for (int y = 0; y < edge.area.height; y++)
        canvas_put(&edge, 0, y, U'│', theme_color(canvas->theme, LOOK_FAINT));
}

// The legend is drawn after the map, since it depends on the zoom that the map settles on.
static Canvas take_legend(Canvas *canvas, const Pane *pane, int max_rows) {
    const Canvas measure = canvas_part(canvas, (Rect){0, 0, canvas->area.width, 0});
    return canvas_take_bottom(canvas, int_min(draw_legend(&measure, pane), max_rows));
}

// A text that takes the inspector's place, or in a tall pane goes under it.
typedef struct Section {
    void (*explain)(Canvas *rest, Pane *pane, const World *world);
    int rows;
} Section;

enum { MAX_SECTIONS = 5 };

// The most urgent first. Returns how many there are.
static int list_sections(const Pane *pane, Section sections[MAX_SECTIONS]) {
    const struct {
        bool wanted;
        Section section;
    } all[MAX_SECTIONS] = {
        {layers_have(pane->layers, LAYER_SAT), {explain_sat, 7}},
        {pane->has_cursor, {explain_cursor_cell, 4}},
        {layers_have(pane->layers, LAYER_SEARCH), {explain_search, 5}},
        {layers_have(pane->layers, LAYER_EVENTS), {explain_events, 5}},
        {layers_have(pane->layers, LAYER_CANDIDATES), {explain_candidates, 4}},
    };
    int count = 0;
    for (int i = 0; i < MAX_SECTIONS; i++)
        if (all[i].wanted)
            sections[count++] = all[i].section;
    return count;
}

static void draw_text(Canvas text, Pane *pane, const World *world, const Timings *timings) {
    Section sections[MAX_SECTIONS];
    const int count = list_sections(pane, sections);
    const bool explains = pane->layers & EXPLAINING_LAYERS;
    // Turning the page shows the inspector even where a section would leave it no room.
    const int kept = pane->page != PAGE_BODY && !explains ? inspector_rows(pane) : 0;
    for (int i = 0; i < count && text.area.height - kept >= (i || kept ? sections[i].rows : 1);
         i++) {
        const bool takes_the_rest = i == count - 1 && explains;
        Canvas part = canvas_take_top(&text, takes_the_rest ? text.area.height : sections[i].rows);
        sections[i].explain(&part, pane, world);
    }
    if (text.area.height > 1)
        draw_inspector(&text, pane, world, timings);
}

static int text_rows(const Pane *pane, int height) {
    Section sections[MAX_SECTIONS];
    const int count = list_sections(pane, sections);
    const bool explains = pane->layers & EXPLAINING_LAYERS;
    if (height < TALL_ROWS)
        return int_min(count && (explains || pane->page == PAGE_BODY) ? sections[0].rows
                                                                      : inspector_rows(pane),
                       height / 2);
    int rows = TALL_TEXT_ROWS;
    for (int i = 0; i < count && !explains; i++)
        rows += sections[i].rows;
    return int_min(rows, height * 2 / 5);
}

static void draw_two_searches(Canvas left, Pane *pane, const World *world) {
    const Canvas legend = take_legend(&left, pane, 1);
    Canvas right = canvas_take_right(&left, left.area.width - (left.area.width - 1) / 2);
    take_left_edge(&right);
    canvas_take_right(&right, right.area.width - left.area.width);
    Canvas *const halves[] = {&right, &left}; // the left last, so that the mouse works there
    const ShownSearch *const searches[] = {&pane->path_debug.compared, &pane->path_debug.own};
    for (int i = 0; i < 2; i++) {
        Canvas text = canvas_take_bottom(halves[i], 2);
        explain_one_of_two(&text, pane, searches[i]);
        draw_map(pane, halves[i], world, searches[i]);
    }
    draw_legend(&legend, pane);
}

static void draw_map_and_text(Canvas map, Pane *pane, const World *world, const Timings *timings) {
    const int height = map.area.height;
    const bool text_beside = map.area.width >= 2 * TEXT_COLUMNS && map.area.width >= 3 * height;
    Canvas text = text_beside ? canvas_take_right(&map, TEXT_COLUMNS + 1)
                              : canvas_take_bottom(&map, text_rows(pane, height));
    canvas_take_left(&text, text_beside);
    const bool has_room = text_beside || height >= TALL_ROWS;
    const Canvas legend = take_legend(text_beside ? &text : &map, pane,
                                      has_room ? height / 4 : int_min(MAX_LEGEND_ROWS, height / 8));
    draw_map(pane, &map, world, &pane->path_debug.own);
    draw_legend(&legend, pane);
    draw_text(text, pane, world, timings);
}

void pane_draw(Pane *pane, const Canvas *canvas, const World *world, const Timings *timings) {
    pane_settle(pane, world);
    canvas_panel(canvas);
    Canvas rest = *canvas;
    if (canvas->area.x > 0)
        take_left_edge(&rest);
    const Canvas heading = canvas_take_top(&rest, 1);
    if (compares(pane))
        draw_two_searches(rest, pane, world);
    else
        draw_map_and_text(rest, pane, world, timings);
    draw_heading(&heading, pane, world);
}

void pane_draw_seen(const Pane *pane, const Canvas *canvas, const World *world) {
    static const char NOTE[] = "Ranked: the pane shows only the map.";
    canvas_panel(canvas);
    Canvas rest = *canvas;
    if (canvas->area.x > 0)
        take_left_edge(&rest);
    const Canvas heading = canvas_take_top(&rest, 1);
    const Canvas note = canvas_take_bottom(&rest, prose_height(&rest, rest.area.width, NOTE));
    draw_rule_and_tick(&heading, world);
    prose_wrap(&note, 0, LOOK_INFO, NOTE);
    if (rest.area.height > 0)
        hud_world_map(&rest, world, pane_player(pane, world));
}
