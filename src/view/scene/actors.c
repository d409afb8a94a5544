// The players, the soldiers and the NPCs: a letter each, whose colour and posture show its state.
#include "arpg/game/actors/soldier.h"
#include "arpg/game/fog.h"
#include "view/scene/parts.h"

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

static bool is_in_sight(Scene *scene, const Entity *entity) {
    return !scene_has_fog(scene) ||
           fog_sees_entity(scene->world, scene->player, entity, &scene->scratch);
}

// One who cannot move is still where the player last saw them.
static bool is_remembered(const Scene *scene, const Entity *entity) {
    return entity_is_in(entity, GROUP_FIXED_NPC) &&
           journal_has_seen(&scene->player->journal, entity_position(entity));
}

static bool is_in_plain_view(Scene *scene, Vec at, Spot spot) {
    return !scene_marked(scene, spot.x, spot.y, MARK_WALL | MARK_ACTOR) &&
           query_ray(&scene->world->physics, at, camera_unproject(scene->camera, spot.x, spot.y),
                     GROUP_WALL, &scene->scratch) == NO_BODY;
}

// A cell can be bigger than a collider, so an actor's own may be a wall's or another actor's. Then
// it takes the nearest that is free and on its side of any wall.
static Spot find_spot(Scene *scene, Vec at) {
    const Spot own = camera_spot(scene->camera, at);
    if (is_in_plain_view(scene, at, own))
        return own;
    Spot best = own;
    double least = HUGE_VAL;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -2; dx <= 2; dx++) {
            const Spot spot = {own.x + dx, own.y + dy};
            const double distance =
                vec_distance(camera_unproject(scene->camera, spot.x, spot.y), at);
            if (distance < least - 1e-6 && is_in_plain_view(scene, at, spot)) {
                least = distance;
                best = spot;
            }
        }
    return best;
}

static Cell posture_of_soldier(const Scene *scene, const Soldier *soldier, Cell cell) {
    const Theme *theme = scene->canvas->theme;
    const AttackPhase phase = soldier->attacker.phase;
    if (soldier->state == SOLDIER_CHASING && !entity_appearance(soldier->entity)->colored)
        cell.fg = theme_color(theme, LOOK_CHASING);
    if (scene_shows_open(scene, soldier)) {
        cell.fg = theme_color(theme, LOOK_OPEN);
        cell.style = STYLE_REVERSE;
    } else if (phase == ATTACK_WINDUP || phase == ATTACK_STRIKE) {
        // In its own colour it would be lost among its marks.
        cell.fg = theme_color(theme, theme->options.colorblind ? LOOK_BOSS : LOOK_ACCENT);
        cell.style = STYLE_REVERSE;
    } else if (soldier->state == SOLDIER_SLEEP) {
        cell.fg = theme_color(theme, LOOK_SLEEP);
        cell.style = STYLE_UNDERLINE;
    } else if (soldier->state == SOLDIER_PATROL) {
        cell.style = STYLE_PLAIN;
    }
    return cell;
}

static Cell posture_of_player(const Scene *scene, const Player *player, Cell cell) {
    const Theme *theme = scene->canvas->theme;
    if (player != scene->player) {
        cell.glyph = (uint32_t)('1' + player->number);
        cell.fg = theme_color(theme, look_of_friend(player->number));
    }
    if (scene->world->players.count > 1 && !player_is_standing(player)) {
        cell.fg = theme_color(theme, player->has_fallen ? LOOK_BAD : LOOK_FAINT);
        cell.style = STYLE_UNDERLINE;
    }
    return cell;
}

// Its letter, with the colour and the style that say what it is doing.
static Cell posture_of(const Scene *scene, const Entity *entity) {
    const Theme *theme = scene->canvas->theme;
    const Ink ink = theme_ink(theme, entity_appearance(entity));
    Cell cell = {.glyph = ink.glyphs[0], .fg = ink.fg, .bg = ink.bg, .style = STYLE_BOLD};
    if (scene_is_far_in_crowd(scene, entity))
        return (Cell){.glyph = cell.glyph, .fg = cell.fg, .bg = cell.bg};
    if (soldier_of(entity))
        cell = posture_of_soldier(scene, soldier_of(entity), cell);
    if (player_of(entity))
        cell = posture_of_player(scene, player_of(entity), cell);
    if (entity_appearance(entity)->look == LOOK_NPC)
        cell.style = STYLE_REVERSE; // a face is lit
    if (entity_has_timer(entity, TIMER_DODGE))
        cell.fg = theme_color(theme, LOOK_INFO);
    if (entity_has_timer(entity, TIMER_GUARD)) {
        cell.fg = theme_color(theme, LOOK_INFO);
        cell.style = STYLE_REVERSE;
    }
    if (entity_has_timer(entity, TIMER_INVULNERABLE) && (player_of(entity) || !scene->crowd_beat)) {
        cell.fg = player_of(entity) ? WHITE : theme_color(theme, LOOK_BAD);
        cell.style = STYLE_REVERSE;
    }
    return cell;
}

static bool is_unlit(Scene *scene, const Entity *entity) {
    if (!scene->lighting.dark.count || entity_appearance(entity)->light > 0)
        return false;
    return !scene_is_lit(scene, entity_position(entity));
}

static void draw_letter(Scene *scene, const Entity *entity, Spot spot, Cell posture) {
    uint8_t *mark = scene_mark(scene, spot.x, spot.y);
    if (!mark || *mark & MARK_ACTOR)
        return; // in a crush, the first to come keeps the cell
    Cell *cell = canvas_at(scene->canvas, spot.x, spot.y);
    const bool is_on_mark = scene_shows_threat(scene, spot);
    scene_put_letter(scene, spot, posture.glyph, posture.fg);
    if (posture.bg != SEE_THROUGH || *mark & MARK_WALL)
        cell->bg = posture.bg == SEE_THROUGH ? BLACK : posture.bg;
    // Among the marks of a blow, the player is the one white block.
    cell->style = is_on_mark && player_of(entity) ? STYLE_REVERSE : posture.style;
    *mark |= MARK_ACTOR;
}

static void place(Scene *scene, const Entity *entity) {
    if (!is_figure(entity) || is_clipped(scene, entity))
        return;
    const bool is_seen = is_in_sight(scene, entity);
    if (!is_seen && !is_remembered(scene, entity))
        return;
    const Vec at = scene_shown_position(scene, entity);
    // Or else each near one that moved would shift a whole row of them.
    const Spot spot = scene_is_far_in_crowd(scene, entity) ? camera_spot(scene->camera, at)
                                                           : find_spot(scene, at);
    Placed placed = {entity, spot, posture_of(scene, entity),
                     .is_plain_to_see = is_seen && !is_unlit(scene, entity),
                     .fights = entity_is_in(entity, GROUP_PLAYER | GROUP_ENEMY)};
    if (!is_seen)
        placed.posture.fg = color_mix(placed.posture.fg, BLACK, 45);
    else if (!placed.is_plain_to_see && soldier_of(entity))
        placed.posture.glyph = '"'; // eyes in the dark
    draw_letter(scene, entity, placed.spot, placed.posture);
    array_push(&scene->placed, placed);
}

// Whether any letter but its own and the player's is so near that their figures would run together.
static bool is_crowded(const Scene *scene, Spot spot) {
    const Spot player = scene->placed.items[0].spot;
    const int rows = scene->camera->rows_per_unit > 2 ? 2 : 1;
    const int columns = 1 + 2 * rows;
    int letters = 0;
    for (int y = spot.y - rows; y <= spot.y + rows; y++)
        for (int x = spot.x - columns; x <= spot.x + columns; x++)
            letters += scene_marked(scene, x, y, MARK_ACTOR) && (x != player.x || y != player.y);
    return letters > 1;
}

// All the letters go first, and the players' first of all, so that no figure hides another's
// letter.
void scene_actors(Scene *scene) {
    scene->placed.count = 0;
    place(scene, scene->player->entity);
    ARRAY_EACH (const int, index, &scene->bodies)
        if (*index != scene->player->entity->index && player_of(world_peek(scene->world, *index)))
            place(scene, world_peek(scene->world, *index));
    ARRAY_EACH (const int, index, &scene->bodies)
        if (!player_of(world_peek(scene->world, *index)))
            place(scene, world_peek(scene->world, *index));
    ARRAY_EACH (Placed, placed, &scene->placed)
        placed->is_crowded = soldier_of(placed->entity) && is_crowded(scene, placed->spot);
    ARRAY_EACH (const Placed, placed, &scene->placed)
        if (placed->is_plain_to_see &&
            !(scene->crowd_beat && placed->entity->spec->dormant && placed->is_crowded))
            scene_figure(scene, placed);
}
