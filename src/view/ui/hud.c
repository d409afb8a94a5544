#include "arpg/view/ui/hud.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/story/story.h"
#include "arpg/view/ui/prose.h"

#include <stdio.h>
#include <string.h>

enum { MAX_HEARTS_DRAWN = 12, MIN_BAR_COLUMNS = 10, MAX_BAR_COLUMNS = 30 };
static const double NEAR_GOAL_UNITS = 3;
static const double LABEL_UNITS = 9;

static int draw_hearts(const Canvas *canvas, int x, const Player *player) {
    const int health = player->entity->actor->health;
    const Color color = theme_color(canvas->theme, LOOK_HEART);
    if (player->hearts > int_min(MAX_HEARTS_DRAWN, canvas->area.width / 5))
        return prose_format(canvas, x, 0, LOOK_HEART, "♥ %d/%d", health, player->hearts) + 2;
    for (int heart = 0; heart < player->hearts; heart++)
        canvas_put_bold(canvas, x++, 0, heart < health ? U'♥' : U'♡',
                        heart < health ? color : theme_color(canvas->theme, LOOK_FAINT));
    return x + (player->hearts ? 2 : 0);
}

static int draw_count(const Canvas *line, int x, Look look, int count) {
    canvas_put_bold(line, x, 0, line->theme->inks[look].glyphs[0], theme_color(line->theme, look));
    return prose_format(line, x + 1, 0, count ? LOOK_TEXT : LOOK_FAINT, "%d", count) + 1;
}

static int draw_counters(const Canvas *line, int start, const World *world, const Player *player) {
    int x = start;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        if (world->level->flags.items[flag].counter && flag != gear_of(player)->arrows &&
            flag != gear_of(player)->bombs)
            x = draw_count(line, x, world->level->flags.items[flag].look,
                           player->inventory.counts[flag]);
    if (gear_arrows(world, player) != NO_WEAPON)
        x = draw_count(line, x, LOOK_ARROW, gear_arrows(world, player));
    if (gear_bombs(world, player) != NO_WEAPON)
        x = draw_count(line, x, LOOK_BOMB, gear_bombs(world, player));
    if (gear_has_dash(world, player)) {
        const bool is_ready = !entity_has_timer(player->entity, TIMER_DASH_READY);
        x = prose_line(line, x, 0, is_ready ? LOOK_INFO : LOOK_FAINT,
                       is_ready ? "»dash" : "·····") +
            1;
    }
    const char *special = player_weapon(player, world->level).special;
    if (special)
        x = prose_line(line, x, 0,
                       entity_has_timer(player->entity, TIMER_SPECIAL) ? LOOK_FAINT : LOOK_GOOD,
                       special) +
            1;
    return x + (x > start);
}

// In words if `room` allows, else in initials.
static const char *compass(Vec way, int room) {
    static const char *const POINTS[3][3][2] = {
        {{"north-west", "NW"}, {"north", "N"}, {"north-east", "NE"}},
        {{"west", "W"}, {"", ""}, {"east", "E"}},
        {{"south-west", "SW"}, {"south", "S"}, {"south-east", "SE"}}};
    const uint32_t slope = raster_slope_glyph(way);
    const char *const *names = POINTS[1 + (slope == U'─' ? 0 : real_sign(way.y))]
                                     [1 + (slope == U'│' ? 0 : real_sign(way.x))];
    return names[(int)strlen(names[0]) + 3 > room];
}

static void draw_goal(Canvas *rest, const World *world, const Player *player, const TopLine *top) {
    const Goal *goal = story_goal(world, player);
    if (!goal || (world->outcome == OUTCOME_WON && world->rules.keeps_tally)) {
        prose_line(rest, 0, 0, LOOK_TEXT, world->level->title ? world->level->title : top->name);
        return;
    }
    const Vec way = vec_sub(story_goal_position(world, player, goal), player_position(player));
    const char *point = top->compass && goal->placed && vec_length(way) > NEAR_GOAL_UNITS
                            ? compass(way, rest->area.width - prose_width(rest, goal->text))
                            : "";
    const int spare = *point ? (int)strlen(point) + 3 : 0;
    const Canvas text =
        canvas_take_left(rest, int_min(prose_width(rest, goal->text), rest->area.width - spare));
    prose_line(&text, 0, 0, LOOK_TEXT, goal->text);
    if (*point)
        prose_format(rest, 1, 0, LOOK_INFO, "(%s)", point);
}

void hud_top_line(const Canvas *canvas, const World *world, const Player *player,
                  const TopLine *top) {
    canvas_panel(canvas);
    Canvas line = *canvas;
    const Canvas right =
        canvas_take_right(&line, *top->status ? prose_width(canvas, top->status) + 2 : 0);
    prose_line(&right, 1, 0, LOOK_INFO, top->status);

    // A wall can leave no room for the arrow beside the player.
    const Actor *link = player->entity->actor;
    canvas_put(
        &line, 1, 0, glyph_of_facing(link->facing),
        theme_color(line.theme, link->motion.dx || link->motion.dy ? LOOK_ACCENT : LOOK_FAINT));
    canvas_take_left(&line, draw_counters(&line, draw_hearts(&line, 3, player), world, player));
    if (top->foe)
        hud_foe(&line, top->foe);
    else
        draw_goal(&line, world, player, top);
}

const char *hud_message(const World *world, const Player *player) {
    const Message *message = &player->journal.messages[0];
    const char *words = message_words(message);
    const double seconds_to_read = 4 + (double)strlen(words) / 15;
    const bool shows_dawn = world->outcome == OUTCOME_WON && player->journal.show == SHOW_DAWN;
    return words[0] && !shows_dawn &&
                   world_seconds(world, world->step - message->step) < seconds_to_read
               ? words
               : NULL;
}

void hud_health_bar(const Canvas *canvas, int x, int y, int health, int most) {
    const int columns = int_min(int_min(most, MAX_BAR_COLUMNS), canvas->area.width - x);
    for (int column = 0; column < columns; column++) {
        const bool full = column * most < health * columns;
        canvas_put(canvas, x + column, y, full ? U'█' : U'░',
                   theme_color(canvas->theme, full ? LOOK_BAD : LOOK_FAINT));
    }
}

const Entity *hud_toughest_foe(const Scene *scene) {
    const Entity *foe = NULL;
    ARRAY_EACH (const Placed, placed, &scene->placed) {
        const Entity *entity = placed->entity;
        if (soldier_of(entity) && soldier_of(entity)->state == SOLDIER_CHASING &&
            entity_traits(entity)->damage && placed->is_plain_to_see &&
            scene_mark(scene, placed->spot.x, placed->spot.y) &&
            entity_traits(entity)->health > (foe ? entity_traits(foe)->health : 1))
            foe = entity;
    }
    return foe;
}

void hud_foe(const Canvas *line, const Entity *foe) {
    const Ink ink = theme_ink(line->theme, entity_appearance(foe));
    canvas_put_bold(line, 0, 0, ink.glyphs[0], ink.fg);
    // The bar matters more than the name.
    const int room = line->area.width - int_min(entity_traits(foe)->health, MIN_BAR_COLUMNS) - 1;
    const Canvas name = canvas_part(line, (Rect){0, 0, int_max(2, room), 1});
    const int end = room > 4 ? prose_line(&name, 2, 0, LOOK_TEXT, ink.title ? ink.title : "") : 1;
    hud_health_bar(line, end + 1, 0, foe->actor->health, entity_traits(foe)->health);
}

void hud_marker(const Scene *scene, Spot spot) {
    for (int side = -1; side <= 1; side += 2) {
        int x = spot.x + side;
        while (scene_marked(scene, x, spot.y, MARK_ACTOR)) // so that it spoils no figure
            x += side;
        scene_put_letter(scene, (Spot){x, spot.y}, side < 0 ? '>' : '<',
                         theme_color(scene->canvas->theme, LOOK_ACCENT));
    }
}

void hud_goal_pointer(const Scene *scene) {
    static const char *const LABELS[FACING_COUNT] = {"← goal", "goal →", "↑ goal", "↓ goal",
                                                     "↖ goal", "goal ↗", "↙ goal", "goal ↘"};
    const Goal *goal = story_goal(scene->world, scene->player);
    if (!goal || !goal->placed || scene->world->outcome != OUTCOME_PLAYING)
        return;
    const Vec at = story_goal_position(scene->world, scene->player, goal);
    const Vec way = vec_sub(at, player_position(scene->player));
    if (scene_shows(scene, at) || vec_length(way) <= NEAR_GOAL_UNITS)
        return;
    // It has eight places, so that it seldom has to be sent again.
    const Facing facing = facing_nearest(way, FACING_DOWN_RIGHT);
    const Vec side = facing_vector(facing);
    const Canvas *picture = scene->canvas;
    const int width = prose_width(picture, LABELS[facing]) + 2;
    const Rect place = {(real_sign(side.x) + 1) * (picture->area.width - width) / 2,
                        (real_sign(side.y) + 1) * (picture->area.height - 1) / 2, width, 1};
    for (int x = place.x; x < place.x + width; x++)
        if (scene_marked(scene, x, place.y, MARK_ACTOR))
            return;
    const Canvas label = canvas_part(picture, place);
    canvas_panel(&label);
    prose_line(&label, 1, 0, LOOK_INFO, LABELS[facing]);
}

void hud_talk_prompt(Scene *scene) {
    const Player *player = scene->player;
    const Entity *listener =
        link_listener(scene->world, player, player->entity->actor->facing, &scene->scratch);
    const Canvas *picture = scene->canvas;
    ARRAY_EACH (const Placed, placed, &scene->placed) {
        if (placed->entity != listener)
            continue;
        const Look look = entity_appearance(listener)->look;
        const char *text = look == LOOK_NPC    ? " {interact} talk "
                           : look == LOOK_SIGN ? " {interact} read "
                                               : " {interact} use ";
        const int width = prose_width(picture, text);
        // On the side away from the player.
        const int rows = 1 + (scene->camera->rows_per_unit > 1);
        const bool below = scene->placed.items[0].spot.y < placed->spot.y || placed->spot.y < rows;
        const Canvas box = canvas_part(
            picture,
            (Rect){int_max(0, int_min(placed->spot.x - width / 2, picture->area.width - width)),
                   placed->spot.y + (below ? rows : -rows), width, 1});
        canvas_panel(&box);
        prose_line(&box, 0, 0, LOOK_TEXT, text);
    }
}

// Above and below in turn, so that two which stand side by side can both be read.
void hud_portal_labels(const Scene *scene) {
    const Canvas *picture = scene->canvas;
    int shown = 0;
    ARRAY_EACH (const int, index, &scene->bodies) {
        const Entity *portal = world_peek(scene->world, *index);
        if (!portal_label(portal) || entity_distance(portal, scene->player->entity) > LABEL_UNITS ||
            !scene_shows(scene, entity_position(portal)))
            continue;
        const Spot spot = camera_spot(scene->camera, entity_position(portal));
        const int width =
            int_min(prose_width(picture, portal_label(portal)) + 2, picture->area.width);
        const int rows = 1 + (scene->camera->rows_per_unit > 1);
        const Rect place = {int_clamp(spot.x - width / 2, 0, picture->area.width - width),
                            spot.y + (shown++ % 2 ? rows : -rows), width, 1};
        if (place.y == scene->placed.items[0].spot.y)
            continue; // it would hide the player
        const Canvas box = canvas_part(picture, place);
        canvas_panel(&box);
        prose_line(&box, 1, 0, LOOK_ACCENT, portal_label(portal));
    }
}

void hud_too_small(const Canvas *canvas, int min_width, int min_height) {
    char text[96];
    snprintf(text, sizeof text, "Too small: %dx%d. arpg needs %dx%d.", canvas->area.width,
             canvas->area.height, min_width, min_height);
    canvas_clear(canvas, BLACK);
    prose_wrap(canvas, 0, LOOK_ACCENT, text);
}
