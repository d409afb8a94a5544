// What is drawn round an actor's letter: its figure at the closer zooms, the whole body of a big
// one, armour, a shield, and the way that the player faces.
#include "view/scene/parts.h"

#include "arpg/base/text.h"

enum { ZOOMS = 3, BODY_DARKER_PERCENT = 72 };
static const Color BODY_IN_256 = 0x444444; // black would look like a pit

// The letter goes in the middle, where the space or the @ is. No figure has a letter of its own,
// which would read as another enemy.
static const char *usual_drawing(Look look, const Camera *camera) {
    static const char *const PLAYER[ZOOMS] = {"@", "•\n/@\\\n", "(\")\n/|@|\\\n/ \\"};
    static const char *const PERSON[ZOOMS] = {"@", "•\n(@)\n", "(\")\n/(@)\\\n/_\\"};
    static const char *const ARMED[ZOOMS] = {"@", "▴\n[@]\n", "/=\\\n-[@]-\n| |"};
    static const char *const BEAST[ZOOMS] = {"@", "^ ^\n<@>\n", "^   ^\n<(@)>\n\" \""};
    static const char *const SMALL[ZOOMS] = {"@", "@", "\\@/"};
    static const char *const BOSS[ZOOMS] = {"[@]", "\\^/\n=[@]=\n/ \\", "\\_^_/\n<=[@]=>\n/| |\\"};
    static const char *const THING[ZOOMS] = {"@", "[@]", "___\n[ @ ]\n|"};
    const int zoom = (camera->rows_per_unit > 1) + (camera->rows_per_unit > 2);
    switch (look) {
    case LOOK_PLAYER: return PLAYER[zoom];
    case LOOK_NPC: return PERSON[zoom];
    case LOOK_SOLDIER:
    case LOOK_ARCHER:
    case LOOK_SHIELDBEARER:
    case LOOK_BOMBER:
    case LOOK_SUMMONER:
    case LOOK_KNIGHT: return ARMED[zoom];
    case LOOK_SWARM: return SMALL[zoom];
    case LOOK_CHARGER:
    case LOOK_BEAST: return BEAST[zoom];
    case LOOK_BOSS: return BOSS[zoom];
    default: return THING[zoom];
    }
}

static int row_width(const char *row) {
    int width = 0;
    for (; *row && *row != '\n'; utf8_next(&row))
        width++;
    return width;
}

// In columns and rows.
static Spot size_of(const char *drawing) {
    Spot size = {0, 0};
    for (const char *row = drawing; row; row = strchr(row, '\n') ? strchr(row, '\n') + 1 : NULL)
        size = (Spot){int_max(size.x, row_width(row)), size.y + 1};
    return size;
}

static void put_if_free(const Scene *scene, Spot spot, uint32_t glyph, Color color) {
    uint8_t *mark = scene_mark(scene, spot.x, spot.y);
    if (!mark || *mark & (MARK_WALL | MARK_ACTOR))
        return;
    canvas_put_bold(scene->canvas, spot.x, spot.y, glyph, color);
    *mark |= MARK_ACTOR;
}

// Each row is centred.
static void draw_drawing(const Scene *scene, const char *drawing, Spot middle, Color color) {
    Spot spot = {middle.x - row_width(drawing) / 2, middle.y - size_of(drawing).y / 2};
    while (*drawing) {
        const uint32_t glyph = utf8_next(&drawing);
        if (glyph == '\n') {
            spot = (Spot){middle.x - row_width(drawing) / 2, spot.y + 1};
            continue;
        }
        if (glyph != ' ' && glyph != '@')
            put_if_free(scene, spot, text_code_width(glyph) == 1 ? glyph : '?', color);
        spot.x++;
    }
}

// The cells that its collider covers.
static Spot room_of(const Scene *scene, const Entity *entity) {
    const Vec half = entity->body->box.half;
    const double rows = scene->camera->rows_per_unit;
    return (Spot){(int)ceil(4 * half.x * rows), (int)ceil(2 * half.y * rows)};
}

// The biggest of the level's own that fits, or NULL.
static const char *own_drawing(const Scene *scene, const Entity *entity) {
    const Drawings drawings = entity_appearance(entity)->figures;
    const Spot room = room_of(scene, entity);
    const char *best = NULL;
    for (int i = 0; i < drawings.count; i++) {
        const Spot size = size_of(drawings.items[i]);
        if (size.x <= room.x && size.y <= room.y && (!best || size.x > size_of(best).x))
            best = drawings.items[i];
    }
    return best;
}

// It fills its collider, in its own posture.
static void draw_big_body(const Scene *scene, const Placed *placed) {
    const ThemeOptions options = scene->canvas->theme->options;
    const Spot room = room_of(scene, placed->entity);
    const char *drawing = own_drawing(scene, placed->entity);
    const Cell posture = placed->posture;
    const Color ground = options.palette == PALETTE_FULL && !options.plain
                             ? color_mix(posture.fg, BLACK, BODY_DARKER_PERCENT)
                         : options.palette == PALETTE_256 && !options.plain ? BODY_IN_256
                                                                            : BLACK;
    const Cell body = {.glyph = drawing ? ' ' : U'░',
                       .fg = posture.fg,
                       .bg = ground,
                       .style = posture.style & STYLE_REVERSE};
    for (int i = 0; i < room.x * room.y; i++) {
        const Spot spot = {placed->spot.x - room.x / 2 + i % room.x,
                           placed->spot.y - room.y / 2 + i / room.x};
        if (scene_mark(scene, spot.x, spot.y) &&
            !scene_marked(scene, spot.x, spot.y, MARK_WALL | MARK_ACTOR))
            *canvas_at(scene->canvas, spot.x, spot.y) = body;
    }
    if (drawing)
        draw_drawing(scene, drawing, placed->spot, posture.fg);
    for (int i = 0; i < room.x * room.y; i++) {
        const Spot spot = {placed->spot.x - room.x / 2 + i % room.x,
                           placed->spot.y - room.y / 2 + i / room.x};
        Cell *cell = canvas_at(scene->canvas, spot.x, spot.y);
        if (!cell || cell->fg != posture.fg || scene_marked(scene, spot.x, spot.y, MARK_WALL))
            continue;
        cell->style |= body.style;
        cell->bg = ground;
        *scene_mark(scene, spot.x, spot.y) |= MARK_ACTOR;
    }
}

// Brighter while walking, so that a key shows at once, before the player has crossed a cell.
static void draw_facing(const Scene *scene, const Actor *actor, Spot spot, Spot size) {
    const Vec way = facing_vector(actor->facing);
    const int down = way.y < 0 ? 1 + size.y / 2 : 1 + (scene->camera->rows_per_unit > 2);
    put_if_free(
        scene,
        (Spot){spot.x + real_sign(way.x) * (size.x / 2 + 1), spot.y + real_sign(way.y) * down},
        glyph_of_facing(actor->facing),
        theme_color(scene->canvas->theme,
                    actor->motion.dx || actor->motion.dy ? LOOK_ACCENT : LOOK_FAINT));
}

static void draw_dash(const Scene *scene, const Entity *link) {
    const Vec back = vec_scale(vec_toward((Vec){0, 0}, link->actor->motion.forced_velocity), -0.5);
    for (int i = 1; i <= 3; i++)
        put_if_free(scene,
                    camera_spot(scene->camera, vec_add(entity_position(link), vec_scale(back, i))),
                    raster_slope_glyph(back), theme_color(scene->canvas->theme, LOOK_INFO));
}

static void draw_shield(const Scene *scene, const Soldier *soldier, Spot spot, Spot size) {
    const Vec way = soldier_shield_direction(soldier);
    const Color color = theme_color(scene->canvas->theme, LOOK_SWORD);
    const Spot edge = {spot.x + real_sign(way.x) * (size.x / 2 + 1),
                       spot.y + real_sign(way.y) * (size.y / 2 + 1)};
    const int half = fabs(way.x) > fabs(way.y) ? int_max(1, size.y / 2) : int_max(1, size.x / 2);
    for (int i = -half; i <= half; i++)
        if (fabs(way.x) > fabs(way.y))
            put_if_free(scene, (Spot){edge.x, spot.y + i}, way.x < 0 ? '(' : ')', color);
        else
            put_if_free(scene, (Spot){spot.x + i, edge.y}, '=', color);
}

// Stars for an opening, and braces for armour.
static void draw_flanks(const Scene *scene, const Placed *placed, int across) {
    const Soldier *soldier = soldier_of(placed->entity);
    const Ink *open = &scene->canvas->theme->inks[LOOK_OPEN];
    for (int side = -1; side <= 1; side += 2) {
        const Spot spot = {placed->spot.x + side * across, placed->spot.y};
        if (scene_shows_open(scene, soldier))
            put_if_free(scene, spot, open->glyphs[0], open->fg);
        else if (soldier->traits->armor && entity_bulk(placed->entity) <= 0)
            put_if_free(scene, spot, side < 0 ? '{' : '}', placed->posture.fg);
    }
}

// Over its head: a question for one that follows a noise, and otherwise the level's own badge.
static void draw_badge(const Scene *scene, const Placed *placed, Spot size) {
    const Soldier *soldier = soldier_of(placed->entity);
    const uint32_t badge = soldier->is_lured ? '?' : entity_appearance(placed->entity)->badge;
    if (badge && text_code_width(badge) == 1)
        put_if_free(scene, (Spot){placed->spot.x, placed->spot.y - size.y / 2 - 1}, badge,
                    theme_color(scene->canvas->theme, LOOK_ACCENT));
}

void scene_figure(const Scene *scene, const Placed *placed) {
    const Entity *entity = placed->entity;
    const Soldier *soldier = soldier_of(entity);
    const bool is_big = entity_bulk(entity) > 0;
    const char *drawing =
        placed->is_crowded ? "@" : usual_drawing(entity_appearance(entity)->look, scene->camera);
    const Spot size = is_big ? room_of(scene, entity) : size_of(drawing);
    if (soldier)
        draw_flanks(scene, placed, is_big ? size.x / 2 + 1 : 1);
    if (is_big)
        draw_big_body(scene, placed);
    else
        draw_drawing(scene, drawing, placed->spot, color_mix(placed->posture.fg, BLACK, 15));
    if (player_of(entity) && !entity_is_present(player_of(entity)->sword))
        draw_facing(scene, entity->actor, placed->spot, size);
    if (entity_has_timer(entity, TIMER_DASH))
        draw_dash(scene, entity);
    if (soldier && soldier->traits->shield)
        draw_shield(scene, soldier, placed->spot, size);
    if (soldier)
        draw_badge(scene, placed, size);
}
