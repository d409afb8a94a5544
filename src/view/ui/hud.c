#include "arpg/view/ui/hud.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/story/story.h"
#include "arpg/view/ui/prose.h"

#include <stdio.h>
#include <string.h>

enum { MAX_HEARTS_DRAWN = 12 };
static const double NEAR_GOAL_UNITS = 3;

static int draw_hearts(const Canvas *canvas, int x, const Player *player) {
    const int health = player->entity->actor->health;
    const Color color = theme_color(canvas->theme, LOOK_HEART);
    if (player->hearts > MAX_HEARTS_DRAWN)
        return prose_format(canvas, x, 0, LOOK_HEART, "♥ %d/%d", health, player->hearts) + 2;
    for (int heart = 0; heart < player->hearts; heart++)
        canvas_put_bold(canvas, x++, 0, heart < health ? U'♥' : U'♡',
                        heart < health ? color : theme_color(canvas->theme, LOOK_FAINT));
    return x + (player->hearts ? 2 : 0);
}

static const char *compass(Vec way) {
    static const char *const POINTS[3][3] = {{"north-west", "north", "north-east"},
                                             {"west", "", "east"},
                                             {"south-west", "south", "south-east"}};
    const uint32_t slope = raster_slope_glyph(way);
    return POINTS[1 + (slope == U'─' ? 0 : real_sign(way.y))]
                 [1 + (slope == U'│' ? 0 : real_sign(way.x))];
}

void hud_top_line(const Canvas *canvas, const World *world, const Player *player, const char *name,
                  const char *status) {
    static const char *const FACINGS[] = {"◂", "▸", "▴", "▾"};
    canvas_panel(canvas);
    Canvas line = *canvas;
    const Canvas right = canvas_take_right(&line, *status ? prose_width(canvas, status) + 2 : 0);
    prose_line(&right, 1, 0, LOOK_INFO, status);

    // A wall can leave no room for the arrow beside him.
    const Actor *link = player->entity->actor;
    prose_line(&line, 1, 0, link->motion.dx || link->motion.dy ? LOOK_ACCENT : LOOK_FAINT,
               FACINGS[link->facing]);
    int x = draw_hearts(&line, 3, player);
    const Goal *goal = story_goal(world, player);
    if (!goal) {
        prose_line(&line, x, 0, LOOK_TEXT, world->level->title ? world->level->title : name);
        return;
    }
    x = prose_line(&line, x, 0, LOOK_TEXT, goal->text);
    const Vec way = vec_sub(goal->at, player_position(player));
    if (goal->placed && vec_length(way) > NEAR_GOAL_UNITS &&
        x + 3 + (int)strlen(compass(way)) <= line.area.width)
        prose_format(&line, x + 1, 0, LOOK_INFO, "(%s)", compass(way));
}

const char *hud_message(const World *world, const Player *player) {
    const Message *message = &player->journal.messages[0];
    const double seconds_to_read = 4 + (double)strlen(message->text) / 15;
    return message->text[0] && world_seconds(world, world->step - message->step) < seconds_to_read
               ? message->text
               : NULL;
}

static void draw_bar(const Canvas *canvas, int x, int y, int health, int most) {
    const int columns = int_min(most, canvas->area.width - x);
    for (int column = 0; column < columns; column++) {
        const bool full = column * most < health * columns;
        canvas_put(canvas, x + column, y, full ? U'█' : U'░',
                   theme_color(canvas->theme, full ? LOOK_BAD : LOOK_FAINT));
    }
}

void hud_foe(const Canvas *line, const Scene *scene) {
    const Entity *foe = NULL;
    ARRAY_EACH (const int, index, &scene->bodies) {
        const Entity *entity = world_peek(scene->world, *index);
        if (soldier_of(entity) && soldier_of(entity)->state == SOLDIER_CHASING &&
            entity_traits(entity)->damage && scene_shows(scene, entity_position(entity)) &&
            entity_traits(entity)->health > (foe ? entity_traits(foe)->health : 1))
            foe = entity;
    }
    if (!foe)
        return;
    const Ink ink = theme_ink(line->theme, entity_appearance(foe));
    canvas_put_bold(line, 0, 0, ink.glyphs[0], ink.fg);
    draw_bar(line, prose_line(line, 2, 0, LOOK_TEXT, ink.title ? ink.title : "") + 1, 0,
             foe->actor->health, entity_traits(foe)->health);
}

static void draw_entry(Canvas *list, const Ink *ink, const char *name, int count) {
    const Canvas row = canvas_take_top(list, 1);
    canvas_put_bold(&row, 0, 0, ink->glyphs[0], ink->fg);
    const int x = prose_line(&row, 2, 0, LOOK_TEXT, name);
    if (count > 1)
        prose_format(&row, x + 1, 0, LOOK_FAINT, "×%d", count);
}

static void draw_soldier_details(Canvas *list, const Entity *entity) {
    static const char *const STATES[] = {"patrolling", "chasing", "asleep"};
    const Soldier *soldier = soldier_of(entity);
    if (!soldier)
        return;
    const Canvas row = canvas_take_top(list, 1);
    const char *doing = soldier->attacker.phase == ATTACK_RECOVER ? "open!" : "attacking";
    prose_line(&row, 2, 0, look_of_state(soldier->state),
               soldier->attacker.phase == ATTACK_READY ? STATES[soldier->state] : doing);
    if (entity_traits(entity)->health > 1 && entity_traits(entity)->damage)
        draw_bar(&row, 13, 0, entity->actor->health, entity_traits(entity)->health);
}

static const char *title_in_view(const Scene *scene, const Theme *theme, const Entity *entity) {
    const bool listed = entity != scene->player->entity && !switch_is_pressed(entity) &&
                        entity_appearance(entity)->look != LOOK_HIDDEN &&
                        scene_shows(scene, entity_position(entity));
    return listed ? theme_ink(theme, entity_appearance(entity)).title : NULL;
}

// Soldiers get a line each, and other things one for each name. The order is by id, so that the
// list holds still while its members move.
static void draw_things_in_view(Canvas *list, Scene *scene, bool soldiers) {
    const char *named[32];
    int named_count = 0;
    ARRAY_EACH (const int, index, &scene->bodies) {
        const Entity *entity = world_peek(scene->world, *index);
        const char *title = entity_is_in(entity, GROUP_ENEMY) == soldiers
                                ? title_in_view(scene, list->theme, entity)
                                : NULL;
        for (int i = 0; title && i < named_count; i++)
            title = strcmp(named[i], title) == 0 ? NULL : title;
        if (!title || named_count == COUNT_OF(named) || list->area.height < 1 + soldiers)
            continue;
        const Ink ink = theme_ink(list->theme, entity_appearance(entity));
        draw_entry(list, &ink, title, 1);
        if (soldiers)
            draw_soldier_details(list, entity);
        else
            named[named_count++] = title;
    }
}

static void draw_heading(Canvas *list, const char *heading) {
    const Canvas rows = canvas_take_top(list, 2);
    prose_line(&rows, 0, 1, LOOK_FAINT, heading);
}

void hud_sidebar(const Canvas *canvas, Scene *scene) {
    const World *world = scene->world;
    const Flags *inventory = &scene->player->inventory;
    canvas_panel(canvas);
    Canvas list = canvas_part(canvas, (Rect){1, 0, canvas->area.width - 2, canvas->area.height});
    int carried = 0;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        carried += inventory->counts[flag] && world->level->flags.items[flag].name;
    Canvas pack =
        canvas_take_bottom(&list, carried ? int_min(carried + 3, list.area.height / 2) : 0);

    draw_heading(&list, "In view");
    const Ink you = theme_ink(canvas->theme, entity_appearance(scene->player->entity));
    draw_entry(&list, &you, you.title ? you.title : "you", 1);
    draw_things_in_view(&list, scene, true);
    draw_things_in_view(&list, scene, false);

    draw_heading(&pack, "Carrying");
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        const FlagSpec *item = &world->level->flags.items[flag];
        if (inventory->counts[flag] && item->name)
            draw_entry(&pack, &canvas->theme->inks[item->look], item->name,
                       inventory->counts[flag]);
    }
}

void hud_too_small(const Canvas *canvas, int min_width, int min_height) {
    char text[96];
    snprintf(text, sizeof text, "Too small: %dx%d. arpg needs %dx%d.", canvas->area.width,
             canvas->area.height, min_width, min_height);
    canvas_clear(canvas, BLACK);
    prose_wrap(canvas, 0, LOOK_ACCENT, text);
}
