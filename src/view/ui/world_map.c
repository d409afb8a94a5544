// The map of what has been seen.
#include "arpg/view/ui/hud.h"

#include "arpg/game/party.h"
#include "arpg/game/story/story.h"
#include "arpg/view/ui/prose.h"

static const double MIN_ROWS_PER_UNIT = 0.125;
static const double PATCH_STEP_UNITS = 2;

// With fog only ground is ever seen, so anything else goes by the ground beside it.
static bool is_known(const World *world, const Player *player, Vec point) {
    return world->level->has_fog
               ? journal_has_seen_any(&player->journal, aabb_around(point, (Vec){0.99, 0.99}))
               : journal_has_seen(&player->journal, point);
}

// The patch of seen ground that the player is in, give or take: rooms elsewhere in the world are
// left out by stopping at the first row or column with nothing seen.
static Aabb seen_round_player(const World *world, const Player *player) {
    const Aabb furthest = aabb_around(player_position(player), (Vec){300, 300});
    Aabb patch = {player_position(player), player_position(player)};
    for (bool grew = true; grew;) {
        const Aabb rim = aabb_grow(patch, (Vec){PATCH_STEP_UNITS, PATCH_STEP_UNITS});
        const int across = (int)(aabb_size(rim).x / PATCH_STEP_UNITS + 0.5);
        const int down = (int)(aabb_size(rim).y / PATCH_STEP_UNITS + 0.5);
        grew = false;
        for (int y = 0; y <= down; y++)
            for (int x = 0; x <= across; x += y && y < down ? across : 1) {
                const Vec point = vec_add(rim.min, vec_scale((Vec){x, y}, PATCH_STEP_UNITS));
                if (aabb_holds(furthest, (Aabb){point, point}) && is_known(world, player, point)) {
                    patch = aabb_union(patch, (Aabb){point, point});
                    grew = true;
                }
            }
    }
    return patch;
}

typedef struct Map {
    const Canvas *canvas;
    const World *world;
    const Player *player;
    Camera camera;
    IntArray near;
} Map;

static Look ground_at(Map *map, Vec point) {
    const Level *level = map->world->level;
    Look look = LOOK_VOID;
    ARRAY_EACH (const Terrain, terrain, &level->terrain) {
        const Vec tile = vec_sub(point, terrain->origin);
        if (tile.x >= 0 && tile.y >= 0 && tile.x < terrain->width && tile.y < terrain->height)
            look = terrain->looks[(int)tile.y * terrain->width + (int)tile.x];
    }
    quadtree_query(&level->scenery_tree, (Aabb){point, point}, &map->near);
    ARRAY_EACH (const int, index, &map->near)
        if (level->scenery.items[*index].kind <= SCENERY_GROUND &&
            obb_holds(&level->scenery.items[*index].box, point))
            look = level->scenery.items[*index].appearance->look;
    return look;
}

// Roads, and walls that are objects, are thin: they show if they are anywhere in the patch.
static Look look_of_patch(Map *map, Aabb patch) {
    const Vec middle = aabb_center(patch);
    if (!is_known(map->world, map->player, middle))
        return LOOK_VOID;
    const bool is_ground_seen = journal_has_seen_any(
        &map->player->journal, aabb_grow(patch, vec_scale(aabb_size(patch), -0.25)));
    for (int corner = 0; corner < 4 && is_ground_seen; corner++) {
        const Vec size = aabb_size(patch);
        const Look look =
            ground_at(map, vec_add(middle, (Vec){size.x * (corner % 2 ? 0.25 : -0.25),
                                                 size.y * (corner / 2 ? 0.25 : -0.25)}));
        if (look == LOOK_PATH || look == LOOK_BRIDGE)
            return LOOK_PATH;
    }
    const Obb box = obb_from_aabb(patch);
    query_box(&map->world->physics, &box, GROUP_WALL, &map->near);
    ARRAY_EACH (const int, index, &map->near) {
        const Entity *wall = world_peek(map->world, *index);
        if (entity_appearance(wall)->look != LOOK_HIDDEN && !entity_is_in(wall, GROUP_CUTTABLE) &&
            (!wall->body->tiled || obb_holds(&wall->body->box, middle)))
            return entity_appearance(wall)->look;
    }
    return is_ground_seen ? ground_at(map, middle) : LOOK_VOID;
}

// A few flat colours of xterm's cube, and a glyph for where there are none.
static Cell map_cell(Look look) {
    switch (look) {
    case LOOK_VOID: return (Cell){.glyph = ' ', .fg = BLACK};
    case LOOK_PATH: return (Cell){.glyph = ':', .fg = 0xd7af5f};
    case LOOK_TREE: return (Cell){.glyph = '&', .fg = 0x005f00};
    case LOOK_WATER: return (Cell){.glyph = '~', .fg = 0x005fd7};
    case LOOK_ROOF:
    case LOOK_TIMBER: return (Cell){.glyph = '^', .fg = 0xaf0000};
    case LOOK_DOOR:
    case LOOK_GATE: return (Cell){.glyph = '+', .fg = 0xffff5f};
    case LOOK_GRASS:
    case LOOK_FLOWERS:
    case LOOK_FIELD:
    case LOOK_FENCE: return (Cell){.glyph = '.', .fg = 0x5f8700};
    default:
        return look < LOOK_WALL ? (Cell){.glyph = '.', .fg = 0x87875f}
                                : (Cell){.glyph = '#', .fg = 0x444444};
    }
}

static void draw_cell(Map *map, int x, int y) {
    const Vec middle = camera_unproject(&map->camera, x, y);
    const double side = 0.5 / map->camera.rows_per_unit;
    const Aabb whole = aabb_around(middle, (Vec){side / 2, side});
    const ThemeOptions options = map->canvas->theme->options;
    if (!options.blocks || options.colorless) {
        const Cell cell = map_cell(look_of_patch(map, whole));
        canvas_paint(map->canvas, x, y, cell.glyph, cell.fg, BLACK);
        return;
    }
    const Color top = map_cell(look_of_patch(map, (Aabb){whole.min, {whole.max.x, middle.y}})).fg;
    const Color bottom =
        map_cell(look_of_patch(map, (Aabb){{whole.min.x, middle.y}, whole.max})).fg;
    canvas_paint(map->canvas, x, y, top == bottom ? ' ' : U'▀', top, bottom);
}

static void draw_people_and_things(Map *map) {
    query_area(&map->world->physics, camera_view(&map->camera), GROUP_NPC | GROUP_TRIGGER,
               &map->near);
    ARRAY_EACH (const int, index, &map->near) {
        const Entity *entity = world_peek(map->world, *index);
        const Appearance *appearance = entity_appearance(entity);
        const Spot spot = camera_spot(&map->camera, entity_position(entity));
        const Ink ink = theme_ink(map->canvas->theme, appearance);
        const bool is_a_find = appearance->look == LOOK_PORTAL || appearance->look == LOOK_KEY;
        if ((appearance->look == LOOK_NPC || appearance->look == LOOK_SHRINE ||
             (is_a_find && map->world->level->has_fog)) &&
            journal_has_seen(&map->player->journal, entity_position(entity)))
            canvas_paint(map->canvas, spot.x, spot.y, ink.glyphs[0], ink.fg, BLACK);
    }
}

// Each moves down until it covers neither the player nor another name.
static void draw_names(const Map *map) {
    ARRAY(Rect) taken = {0};
    const Spot player = camera_spot(&map->camera, player_position(map->player));
    array_push(&taken, (Rect){player.x, player.y, 1, 1});
    ARRAY_EACH (const Landmark, landmark, &map->world->level->landmarks) {
        const Spot spot = camera_spot(&map->camera, landmark->at);
        if (!is_known(map->world, map->player, landmark->at) ||
            !canvas_at(map->canvas, spot.x, spot.y))
            continue;
        const int width = prose_width(map->canvas, landmark->name);
        Rect place = {int_max(0, int_min(spot.x - width / 2, map->camera.width - width)), spot.y,
                      width, 1};
        for (int i = 0; i < taken.count; i++)
            if (taken.items[i].y == place.y && taken.items[i].x <= place.x + width &&
                place.x <= taken.items[i].x + taken.items[i].width) {
                place.y++;
                i = -1;
            }
        array_push(&taken, place);
        const Canvas label = canvas_part(map->canvas, place);
        canvas_panel(&label);
        prose_line(&label, 0, 0, LOOK_TEXT, landmark->name);
    }
    array_free(&taken);
}

static void draw_pin(const Canvas *canvas, const Camera *camera, Vec point, uint32_t glyph,
                     Look look) {
    const Spot spot = camera_spot(
        camera, aabb_clamp((Aabb){camera_unproject(camera, 0, 0),
                                  camera_unproject(camera, camera->width - 1, camera->height - 1)},
                           point));
    canvas_paint(canvas, spot.x, spot.y, glyph, theme_color(canvas->theme, look), BLACK);
    canvas_reverse(canvas, (Rect){spot.x, spot.y, 1, 1});
}

void hud_world_map(const Canvas *canvas, const World *world, const Player *player) {
    const Aabb patch = seen_round_player(world, player);
    const Vec size = vec_add(aabb_size(patch), (Vec){4, 4});
    const double fitting =
        real_min(canvas->area.width / (2 * size.x), canvas->area.height / size.y);
    Camera camera = {real_clamp(fitting, MIN_ROWS_PER_UNIT, 1), 0, 0, canvas->area.width,
                     canvas->area.height};
    camera_center(&camera,
                  fitting < MIN_ROWS_PER_UNIT ? player_position(player) : aabb_center(patch));

    Map map = {canvas, world, player, camera, {0}};
    for (int y = 0; y < camera.height; y++)
        for (int x = 0; x < camera.width; x++)
            draw_cell(&map, x, y);
    draw_people_and_things(&map);
    draw_names(&map);
    array_free(&map.near);
    const Goal *goal = story_goal(world, player);
    if (goal && goal->placed &&
        (!world->level->has_fog ||
         is_known(world, player, story_goal_position(world, player, goal))))
        draw_pin(canvas, &camera, story_goal_position(world, player, goal), 'X', LOOK_ACCENT);
    for (int number = 0; number < world->players.count; number++)
        if (number != player->number && party_has(world, number))
            draw_pin(canvas, &camera, player_position(world_peek_player(world, number)),
                     (uint32_t)('1' + number), look_of_friend(number));
    draw_pin(canvas, &camera, player_position(player), '@', LOOK_PLAYER);
}
