// Link, the soldiers and the NPCs: a letter each, with a figure round it at the closer zooms.
#include "arpg/game/actors/soldier.h"
#include "view/scene/parts.h"

#include <string.h>

// The letter goes where the * is: in the middle of the middle row.
typedef struct Figure {
    const char *rows[3];
} Figure;

enum { FIGURE_SIZES = 3, HORDE = 20 };

static const Figure *figure_of(Look look, const Camera *camera) {
    static const Figure PLAYER[FIGURE_SIZES] = {
        {{"", "*", ""}}, {{"o", "/*\\", ""}}, {{"(\")", "/|*|\\", "/ \\"}}};
    static const Figure PERSON[FIGURE_SIZES] = {
        {{"", "*", ""}}, {{"o", "(*)", ""}}, {{"(\")", "/(*)\\", "/_\\"}}};
    static const Figure ARMED[FIGURE_SIZES] = {
        {{"", "*", ""}}, {{"n", "[*]", ""}}, {{"/=\\", "-[*]-", "| |"}}};
    static const Figure BEAST[FIGURE_SIZES] = {
        {{"", "*", ""}}, {{"^ ^", "<*>", ""}}, {{"^   ^", "<(*)>", "m m"}}};
    static const Figure WINGED[FIGURE_SIZES] = {
        {{"", "*", ""}}, {{"", "}*{", ""}}, {{"", "}}*{{", ""}}};
    static const Figure BOSS[FIGURE_SIZES] = {
        {{"", "[*]", ""}}, {{"\\^/", "=[*]=", "/ \\"}}, {{"\\_^_/", "<=[*]=>", "/| |\\"}}};
    static const Figure THING[FIGURE_SIZES] = {
        {{"", "*", ""}}, {{"", "[*]", ""}}, {{"___", "[ * ]", "|"}}};
    const int size = (camera->rows_per_unit > 1) + (camera->rows_per_unit > 2);
    switch (look) {
    case LOOK_PLAYER: return &PLAYER[size];
    case LOOK_NPC: return &PERSON[size];
    case LOOK_SOLDIER:
    case LOOK_ARCHER:
    case LOOK_SHIELDBEARER:
    case LOOK_BOMBER:
    case LOOK_SUMMONER:
    case LOOK_KNIGHT: return &ARMED[size];
    case LOOK_SWARM: return &WINGED[size];
    case LOOK_CHARGER:
    case LOOK_BEAST: return &BEAST[size];
    case LOOK_BOSS: return &BOSS[size];
    default: return &THING[size];
    }
}

static bool is_figure(const Entity *entity) {
    return entity->kind->body_type == BODY_DYNAMIC &&
           entity_appearance(entity)->look != LOOK_HIDDEN;
}

static bool is_clipped(const Scene *scene, const Entity *entity) {
    ARRAY_EACH (const int, index, &scene->scenery) {
        const Scenery *scenery = &scene->world->level->scenery.items[*index];
        if (scenery->kind == SCENERY_CLIPPER && obb_holds(&scenery->box, entity_position(entity)))
            return true;
    }
    return false;
}

static bool is_free(const Scene *scene, Spot spot) {
    return !scene_marked(scene, spot.x, spot.y, MARK_WALL | MARK_ACTOR);
}

static bool is_in_plain_view(Scene *scene, const Entity *entity, Spot spot) {
    return is_free(scene, spot) && query_ray(&scene->world->physics, entity_position(entity),
                                             camera_unproject(scene->camera, spot.x, spot.y),
                                             GROUP_WALL, &scene->scratch) == NO_BODY;
}

// A cell can be bigger than a collider, so an actor's own may be a wall's or another actor's. Then
// it takes the nearest that is free and on its side of any wall.
static Spot find_spot(Scene *scene, const Entity *entity) {
    const Spot own = camera_spot(scene->camera, entity_position(entity));
    if (is_in_plain_view(scene, entity, own))
        return own;
    Spot best = own;
    double least = HUGE_VAL;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -2; dx <= 2; dx++) {
            const Spot spot = {own.x + dx, own.y + dy};
            const double distance = vec_distance(camera_unproject(scene->camera, spot.x, spot.y),
                                                 entity_position(entity));
            if (distance < least - 1e-6 && is_in_plain_view(scene, entity, spot)) {
                least = distance;
                best = spot;
            }
        }
    return best;
}

static void put_if_free(const Scene *scene, Spot spot, uint32_t glyph, Color color) {
    if (!is_free(scene, spot) || !scene_mark(scene, spot.x, spot.y))
        return;
    canvas_put_bold(scene->canvas, spot.x, spot.y, glyph, color);
    *scene_mark(scene, spot.x, spot.y) |= MARK_ACTOR;
}

static bool was_just_hit(const Entity *entity) {
    return entity_has_timer(entity, TIMER_INVULNERABLE);
}

static bool is_open(const Scene *scene, const Entity *entity) {
    const Soldier *soldier = soldier_of(entity);
    // Without openings a recovery is only a pause, but it is still the time to strike.
    return soldier &&
           (scene->world->rules.has_openings ? attack_leaves_open(scene->world, &soldier->attacker)
                                             : soldier->attacker.phase == ATTACK_RECOVER);
}

static Color actor_color(const Scene *scene, const Entity *entity, const Ink *ink) {
    const Theme *theme = scene->canvas->theme;
    const Soldier *soldier = soldier_of(entity);
    if (was_just_hit(entity))
        return WHITE;
    if (is_open(scene, entity))
        return theme_color(theme, LOOK_OPEN);
    if (entity_has_timer(entity, TIMER_DODGE))
        return theme_color(theme, LOOK_INFO);
    return soldier && soldier->state == SOLDIER_SLEEP
               ? color_mix(ink->fg, theme_color(theme, LOOK_SLEEP), 55)
               : ink->fg;
}

static bool is_unlit(const Scene *scene, const Entity *entity, Spot spot) {
    return scene_marked(scene, spot.x, spot.y, MARK_UNLIT) && entity_appearance(entity)->light <= 0;
}

static void draw_letter(Scene *scene, const Entity *entity, Spot spot) {
    uint8_t *mark = scene_mark(scene, spot.x, spot.y);
    if (!mark || *mark & MARK_ACTOR)
        return; // in a crush, the first to come keeps the cell
    const Theme *theme = scene->canvas->theme;
    const Ink ink = theme_ink(theme, entity_appearance(entity));
    const uint32_t under = canvas_at(scene->canvas, spot.x, spot.y)->glyph;
    const bool threatened = under == theme->inks[LOOK_THREAT].glyphs[0] ||
                            under == theme->inks[LOOK_IMMINENT].glyphs[0];
    const bool only_eyes = is_unlit(scene, entity, spot) && soldier_of(entity);
    scene_put_letter(scene, spot, only_eyes ? '"' : ink.glyphs[0],
                     actor_color(scene, entity, &ink));
    if (ink.bg != SEE_THROUGH || *mark & MARK_WALL)
        canvas_at(scene->canvas, spot.x, spot.y)->bg = ink.bg == SEE_THROUGH ? BLACK : ink.bg;
    // A person's face is lit, and among the marks of a blow Link is the one white block.
    if (entity_appearance(entity)->look == LOOK_NPC || was_just_hit(entity) ||
        is_open(scene, entity) || (threatened && player_of(entity)))
        canvas_at(scene->canvas, spot.x, spot.y)->style = STYLE_REVERSE;
    *mark |= MARK_ACTOR;
}

// Brighter while walking, so that a key shows at once, before the player has crossed a cell.
static void draw_facing(const Scene *scene, const Entity *link, Spot spot, const Figure *figure) {
    static const uint32_t ARROWS[] = {
        [FACING_LEFT] = U'◂', [FACING_RIGHT] = U'▸', [FACING_UP] = U'▴', [FACING_DOWN] = U'▾'};
    const Actor *actor = link->actor;
    const Vec way = facing_vector(actor->facing);
    const int across = (int)strlen(figure->rows[1]) / 2 + 1;
    const int down = 1 + (figure->rows[1 + (int)way.y][0] != '\0');
    put_if_free(scene, (Spot){spot.x + (int)way.x * across, spot.y + (int)way.y * down},
                ARROWS[actor->facing],
                theme_color(scene->canvas->theme,
                            actor->motion.dx || actor->motion.dy ? LOOK_ACCENT : LOOK_FAINT));
}

static void draw_state(const Scene *scene, const Soldier *soldier, Spot spot,
                       const Figure *figure) {
    const Ink *ink = &scene->canvas->theme->inks[look_of_state(soldier->state)];
    const int across = int_max((int)strlen(figure->rows[1]) / 2, soldier->traits->armor) + 1;
    const int up = figure->rows[0][0] != '\0';
    const Spot places[] = {{spot.x + across, spot.y - up},
                           {spot.x - across, spot.y - up},
                           {spot.x, spot.y - up - 1},
                           {spot.x, spot.y + up + 1}};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (is_free(scene, places[i])) {
            put_if_free(scene, places[i], ink->glyphs[0], ink->fg);
            return;
        }
}

static void draw_shield(const Scene *scene, const Soldier *soldier, Spot spot,
                        const Figure *figure) {
    const Vec way = soldier_shield_direction(soldier);
    const Color color = theme_color(scene->canvas->theme, LOOK_SWORD);
    const int across = (int)strlen(figure->rows[1]) / 2 + 1;
    const int down = 1 + (figure->rows[way.y < 0 ? 0 : 2][0] != '\0');
    for (int i = -1; i <= 1; i++)
        if (fabs(way.x) > fabs(way.y))
            put_if_free(scene, (Spot){spot.x + real_sign(way.x) * across, spot.y + i},
                        way.x < 0 ? '(' : ')', color);
        else
            put_if_free(scene, (Spot){spot.x + i, spot.y + real_sign(way.y) * down}, '=', color);
}

// Stars for an opening, and braces for armour. These come before its figure.
static void draw_flanks(const Scene *scene, const Soldier *soldier, Spot spot, Color color) {
    const Ink *open = &scene->canvas->theme->inks[LOOK_OPEN];
    for (int side = -1; side <= 1; side += 2)
        if (is_open(scene, soldier->entity))
            put_if_free(scene, (Spot){spot.x + side, spot.y}, open->glyphs[0], open->fg);
        else if (soldier->traits->armor)
            put_if_free(scene, (Spot){spot.x + side, spot.y}, side < 0 ? '{' : '}', color);
}

static void draw_dash(const Scene *scene, const Entity *link) {
    const Vec back = vec_scale(vec_toward((Vec){0, 0}, link->actor->motion.forced_velocity), -0.5);
    for (int i = 1; i <= 3; i++)
        put_if_free(scene,
                    camera_spot(scene->camera, vec_add(entity_position(link), vec_scale(back, i))),
                    raster_slope_glyph(back), theme_color(scene->canvas->theme, LOOK_INFO));
}

static void draw_figure(const Scene *scene, const Entity *entity, Spot spot) {
    const Ink ink = theme_ink(scene->canvas->theme, entity_appearance(entity));
    const Figure *figure = figure_of(entity_appearance(entity)->look, scene->camera);
    if (is_unlit(scene, entity, spot))
        return;
    const Soldier *soldier = soldier_of(entity);
    if (soldier)
        draw_flanks(scene, soldier, spot, actor_color(scene, entity, &ink));
    for (int row = 0; row < 3; row++) {
        const int width = (int)strlen(figure->rows[row]);
        for (int column = 0; column < width; column++)
            if (figure->rows[row][column] != '*')
                put_if_free(scene, (Spot){spot.x + column - width / 2, spot.y + row - 1},
                            (uint32_t)figure->rows[row][column],
                            color_mix(actor_color(scene, entity, &ink), BLACK, 15));
    }
    const Player *player = player_of(entity);
    if (player && !entity_is_present(player->sword))
        draw_facing(scene, entity, spot, figure);
    if (entity_has_timer(entity, TIMER_DASH))
        draw_dash(scene, entity);
    if (soldier && soldier->traits->shield)
        draw_shield(scene, soldier, spot, figure);
    // In a horde all are chasing, and the marks would only hide the gaps.
    const bool is_horde = scene->world->rules.has_hordes && scene->placed.count > HORDE;
    if (soldier && !is_open(scene, entity) && !(is_horde && soldier->state == SOLDIER_CHASING))
        draw_state(scene, soldier, spot, figure);
}

static void place(Scene *scene, const Entity *entity) {
    if (!is_figure(entity) || is_clipped(scene, entity))
        return;
    const Spot spot = find_spot(scene, entity);
    draw_letter(scene, entity, spot);
    array_push(&scene->placed,
               (Placed){entity, spot, entity_is_in(entity, GROUP_PLAYER | GROUP_ENEMY)});
}

// All the letters go first, and the player's first of all, so that no figure hides another's
// letter.
void scene_actors(Scene *scene) {
    const World *world = scene->world;
    scene->placed.count = 0;
    place(scene, scene->player->entity);
    ARRAY_EACH (const int, index, &scene->bodies)
        if (*index != scene->player->entity->index)
            place(scene, world_peek(world, *index));
    ARRAY_EACH (const Placed, placed, &scene->placed)
        draw_figure(scene, placed->entity, placed->spot);
}
