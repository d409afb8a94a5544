#include "arpg/game/party.h"
#include "view/editor/parts.h"

#include "arpg/view/ui/prose.h"

#include <stdio.h>

enum { BOTTOM_ROWS = 3, MAX_MESSAGE_ROWS = 3 };

void editor_view_free(EditorView *view) {
    array_free(&view->buttons);
    scene_free(&view->scene);
}

// It jumps rather than scrolls, which is cheap over a slow line.
void editor_view_follow(EditorView *view, const Canvas *screen, Vec cursor) {
    Camera *camera = &view->camera;
    view->picture =
        (Rect){0, 1, screen->area.width, int_max(1, screen->area.height - 1 - BOTTOM_ROWS)};
    const bool is_reshaped =
        camera->width != view->picture.width || camera->height != view->picture.height;
    camera->width = view->picture.width;
    camera->height = view->picture.height;
    Camera centered = *camera;
    camera_center(&centered, cursor);
    const Spot spot = camera_spot(camera, cursor);
    camera->x = is_reshaped || spot.x < 0 || spot.x >= camera->width ? centered.x : camera->x;
    camera->y = is_reshaped || spot.y < 0 || spot.y >= camera->height ? centered.y : camera->y;
}

// Returns the column after it, or `x` if it does not fit.
static int draw_button(EditorView *view, const Canvas *line, int x, ToolbarButton button,
                       Look look) {
    const Rect place = {x, 0, prose_width(line, button.text), 1};
    if (x + place.width > line->area.width)
        return x;
    prose_line(line, x, 0, look, button.text);
    if (button.text == view->tools[view->tool].text)
        canvas_reverse(line, place);
    array_push(&view->buttons,
               (PlacedButton){{line->area.x + x, line->area.y, place.width, 1}, button.id});
    return x + place.width + 2;
}

static void draw_buttons(EditorView *view, const Canvas *line, const ToolbarButton *buttons) {
    canvas_panel(line);
    for (int x = 1; buttons->text; buttons++)
        x = draw_button(view, line, x, *buttons, LOOK_TEXT);
}

static void draw_top_line(EditorView *view, Canvas line, const Editor *editor) {
    canvas_panel(&line);
    const Canvas menu = canvas_take_right(&line, prose_width(&line, view->menu.text) + 1);
    draw_button(view, &menu, 0, view->menu, LOOK_TEXT);
    if (editor->findings.count) {
        char text[64];
        snprintf(text, sizeof text, "%s %d finding%s", view->findings.text, editor->findings.count,
                 editor->findings.count == 1 ? "" : "s");
        const Canvas findings = canvas_take_right(&line, prose_width(&line, text) + 2);
        draw_button(view, &findings, 0, (ToolbarButton){text, view->findings.id}, LOOK_BAD);
    }
    const Vec at = aabb_center(editor_square_at(editor, editor->cursor));
    Buffer text = {0};
    buffer_format(&text, "%.8g, %.8g  ", at.x, at.y);
    if (editor_grid(editor) != 1)
        buffer_format(&text, "snap %g  ", editor->snap);
    const Canvas place = canvas_take_right(&line, (int)text.size);
    prose_line(&place, 0, 0, LOOK_FAINT, text.data);
    buffer_truncate(&text, 0);
    editor_describe_tool(editor, &text);
    line.keys = NULL;
    line.area.width = int_max(0, line.area.width - 1);
    const int x =
        prose_format(&line, 1, 0, LOOK_ACCENT, "%s%s", view->has_changes ? "*" : "", view->name);
    prose_line(&line, x + 2, 0, LOOK_TEXT, text.data);
    buffer_free(&text);
}

// A long one grows up over the picture.
static void draw_message(const EditorView *view, Canvas *above, const Editor *editor) {
    const Finding *finding = editor->gesture == GESTURE_NONE ? editor_finding_here(editor) : NULL;
    Buffer text = {0};
    if (view->notice || finding)
        buffer_add_text(&text, view->notice ? view->notice : finding->text);
    else
        editor_describe_place(editor, &text);
    const int rows = prose_height(above, above->area.width - 2, buffer_text(&text));
    const Canvas strip = canvas_take_bottom(above, int_clamp(rows, 1, MAX_MESSAGE_ROWS));
    const Canvas inside =
        canvas_part(&strip, (Rect){1, 0, strip.area.width - 2, strip.area.height});
    canvas_panel(&strip);
    prose_wrap(&inside, 0, finding && !view->notice ? LOOK_BAD : LOOK_INFO, buffer_text(&text));
    buffer_free(&text);
}

void editor_view_draw(EditorView *view, const Canvas *screen, const Editor *editor) {
    const World *world = editor->preview.world;
    const Canvas picture = canvas_part(screen, view->picture);
    view->scene.shows_all = true;
    scene_draw(&view->scene, &picture, &view->camera, world, party_first(world));
    if (view->shows_grid && !editor->preview.omits_walls)
        draw_soldiers_grid(&view->scene);
    draw_unseen(&view->scene, editor);
    draw_trail(&view->scene, view->trail, view->origin);
    draw_marks(&view->scene, editor);
    screen->frame->focus_row = view->picture.y + camera_spot(&view->camera, editor->cursor).y;

    Canvas rest = *screen;
    view->buttons.count = 0;
    draw_top_line(view, canvas_take_top(&rest, 1), editor);
    const Canvas tools = canvas_take_bottom(&rest, 1);
    const Canvas commands = canvas_take_bottom(&rest, 1);
    draw_buttons(view, &tools, view->tools);
    draw_buttons(view, &commands, view->commands);
    draw_message(view, &rest, editor);
}

int editor_view_button_at(const EditorView *view, int x, int y) {
    ARRAY_EACH (const PlacedButton, button, &view->buttons)
        if (rect_holds(button->place, x, y))
            return button->id;
    return NO_BUTTON;
}

int editor_view_handle_at(const EditorView *view, const Editor *editor, int x, int y) {
    VecArray spots = {0};
    list_handle_spots(&view->camera, editor, &spots);
    int handle = NO_HANDLE;
    // A polyline's point wins over a middle in the same cell.
    for (int i = 0; i < spots.count; i++)
        if ((int)spots.items[i].x == x - view->picture.x &&
            (int)spots.items[i].y == y - view->picture.y && (handle == NO_HANDLE || i % 2 == 0))
            handle = i;
    array_free(&spots);
    return handle;
}
