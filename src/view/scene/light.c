// Sight and light: which patches of the picture the player sees or remembers, and how the lamps
// light them. shading.c turns that into colours.
#include "arpg/game/fog.h"
#include "view/scene/parts.h"

static const Color LAMPLIGHT = 0xffb050;
static const Color PLAYERS_LIGHT = 0xffe8d8;
// Light is 1 at a lamp. The last step is for one lamp's alone, or two would flood a room with it.
static const double GLOW_FROM[MAX_GLOW] = {0.14, 0.42, 0.74};
static const double DIM_BELOW = 0.2;
static const double CARRIED_STRENGTH = 0.65; // of any lamp but a wall, a torch or a shrine
static const double WALL_DEPTH_UNITS = 1;    // a wall shows this far in from the ground before it
static const double LEAN_EYE_STEP_UNITS = 2;
static const double FLICKER_SECONDS = 0.3;
static const double FLICKER_SHARE = 0.04; // of a torch's radius
static const double BLAST_SECONDS = 0.3;
static const double BLAST_LIGHT_UNITS = 7;
enum { MARGIN_PATCHES = 2 }; // at least as deep as a wall shows

static int floor_divide(int value, int by) {
    return (value - int_wrap(value, by)) / by;
}

static int patch_index(const Lighting *lighting, int x, int y) {
    return (y - lighting->area.y) * lighting->area.width + x - lighting->area.x;
}

Shade scene_shade(const Scene *scene, int x, int y) {
    const Lighting *lighting = &scene->lighting;
    if (!lighting->shades.count)
        return (Shade){.visibility = IN_SIGHT};
    return lighting->shades
        .items[patch_index(lighting, floor_divide(scene->camera->x + x, lighting->patch_columns),
                           floor_divide(scene->camera->y + y, lighting->patch_rows))];
}

static Vec patch_size(const Scene *scene) {
    const double rows = scene->camera->rows_per_unit;
    return (Vec){scene->lighting.patch_columns / (2 * rows), scene->lighting.patch_rows / rows};
}

static Vec patch_center(Vec size, int x, int y) {
    return (Vec){(x + 0.5) * size.x, (y + 0.5) * size.y};
}

static bool is_lean(const Scene *scene) {
    return scene->canvas->theme->options.lean || scene->canvas->theme->options.plain;
}

// Every move of the shadows has to be sent.
static void move_eye(Scene *scene, const Player *player) {
    Vec *shown = &scene->lighting.eyes[player->number];
    const Vec eye = fog_eye(player);
    const Motion *motion = &player->entity->actor->motion;
    const double step = motion->dx || motion->dy ? LEAN_EYE_STEP_UNITS : LEAN_EYE_STEP_UNITS / 2;
    // A friend's always go in big steps, or four players would cost four times as much.
    if ((!is_lean(scene) && player == scene->player) || !scene->lighting.key.size ||
        vec_distance(*shown, eye) >= step)
        *shown = eye;
}

static void move_eyes(Scene *scene) {
    const Aabb near = aabb_grow(camera_view(scene->camera), (Vec){SIGHT_UNITS, SIGHT_UNITS});
    scene->lighting.lookers = 0;
    for (int number = 0; number < scene->world->players.count; number++) {
        const Player *player = world_peek_player(scene->world, number);
        const Vec at = player_position(player);
        if (player != scene->player &&
            !(entity_is_present(player->entity) && aabb_holds(near, (Aabb){at, at})))
            continue;
        scene->lighting.lookers |= player_bit(player);
        move_eye(scene, player);
    }
}

static double flicker(const Scene *scene, const Lamp *lamp) {
    const int beat =
        (int)fmod(world_seconds(scene->world, scene->world->step) / FLICKER_SECONDS, 1e6);
    const uint32_t noise = hash_point(beat, real_floor(lamp->at.x) + 64 * real_floor(lamp->at.y));
    return noise % 3 ? 1 : 1 - FLICKER_SHARE;
}

// Returns whether it is worth drawing. A lamp that moves is dear to send, so it goes in steps.
static bool adjust_lamp(const Scene *scene, Lamp *lamp) {
    const Entity *entity = lamp->entity;
    const bool is_dark = scene->lighting.dark.count;
    if (entity == scene->player->entity) {
        lamp->at = scene->lighting.eyes[scene->player->number];
        return is_dark || (scene_has_fog(scene) && !is_lean(scene));
    }
    if (entity &&
        entity_is_in(entity, GROUP_PLAYER | GROUP_ENEMY | GROUP_PROJECTILE | GROUP_BOMB)) {
        lamp->at = (Vec){floor(lamp->at.x) + 0.5, floor(lamp->at.y) + 0.5};
        if (entity_is_in(entity, GROUP_PLAYER | GROUP_ENEMY) && !is_dark)
            return false;
        return !is_lean(scene) || player_of(entity);
    }
    if (lamp->appearance->look == LOOK_TORCH && !is_lean(scene))
        lamp->radius *= flicker(scene, lamp);
    return true;
}

static void choose_lamps(Scene *scene) {
    static const Appearance BLAST = {.look = LOOK_TORCH};
    const World *world = scene->world;
    LampArray *lamps = &scene->lighting.lamps;
    lamps_find(world, camera_view(scene->camera), lamps, &scene->scratch);
    int kept = 0;
    ARRAY_EACH (Lamp, lamp, lamps)
        if (adjust_lamp(scene, lamp))
            lamps->items[kept++] = *lamp;
    lamps->count = kept;
    for (const Spark *spark = world->sparks; spark < world->sparks + SPARKS_KEPT; spark++)
        if (spark->kind == SPARK_BLAST && !is_lean(scene) &&
            world_seconds(world, world->step - spark->step) < BLAST_SECONDS)
            array_push(lamps, (Lamp){spark->at, BLAST_LIGHT_UNITS, &BLAST, NULL});
}

static void write_key(const Scene *scene, Buffer *key) {
    const Journal *journal = &scene->player->journal;
    buffer_truncate(key, 0);
    buffer_add(key, &scene->world->navigator.grid.revision, sizeof(int));
    ARRAY_EACH (const Lamp, lamp, &scene->lighting.lamps)
        buffer_add(key, lamp, sizeof *lamp);
    if (!scene_has_fog(scene))
        return;
    buffer_add(key, scene->lighting.eyes, sizeof scene->lighting.eyes);
    buffer_add_byte(key, scene->lighting.lookers);
    const GridRect cells = journal_cells_in(journal, camera_view(scene->camera));
    for (int y = cells.min.y; y <= cells.max.y; y++)
        for (int word = cells.min.x / WORD_CELLS; word <= cells.max.x / WORD_CELLS; word++)
            buffer_add(key, &(uint64_t){cell_set_word(&journal->seen, word, y)}, sizeof(uint64_t));
}

static void lay_out_patches(Scene *scene) {
    const Camera *camera = scene->camera;
    Lighting *lighting = &scene->lighting;
    const int columns = lighting->patch_columns = (int)camera->rows_per_unit;
    const int rows = lighting->patch_rows = int_max(1, columns / 2);
    lighting->area = (Rect){floor_divide(camera->x, columns) - MARGIN_PATCHES,
                            floor_divide(camera->y, rows) - MARGIN_PATCHES,
                            camera->width / columns + 2 + 2 * MARGIN_PATCHES,
                            camera->height / rows + 2 + 2 * MARGIN_PATCHES};
    const int count = lighting->area.width * lighting->area.height;
    array_reserve(&lighting->shades, count);
    array_reserve(&lighting->of_ground, count);
    array_reserve(&lighting->sums, count);
    memset(lighting->sums.items, 0, (size_t)count * sizeof(PatchLight));
    if (lighting->shades.count != count)
        memset(lighting->shades.items, 0, (size_t)count * sizeof(Shade));
    lighting->shades.count = count;
}

static Color color_of(const Scene *scene, const Lamp *lamp) {
    const Look look = lamp->appearance->look;
    const bool is_flame = look == LOOK_TORCH || look == LOOK_HIDDEN;
    if (look == LOOK_PLAYER)
        return PLAYERS_LIGHT;
    return is_flame && !lamp->appearance->colored
               ? LAMPLIGHT
               : theme_ink(scene->canvas->theme, lamp->appearance).fg;
}

// Its light falls off evenly, to nothing at its radius.
static void shine(Scene *scene, const Lamp *lamp) {
    const Lighting *lighting = &scene->lighting;
    const Rect area = lighting->area;
    const Vec size = patch_size(scene);
    const Color color = color_of(scene, lamp);
    const bool is_fixture = lamp->appearance->look == LOOK_TORCH ||
                            lamp->appearance->look == LOOK_SHRINE ||
                            (lamp->entity && entity_is_in(lamp->entity, GROUP_WALL));
    const double strength = is_fixture ? 1 : CARRIED_STRENGTH;
    FieldOfView view;
    field_of_view_cast(&view, &scene->world->physics, lamp->at, lamp->radius, GROUP_OPAQUE,
                       &scene->scratch);
    const Aabb lit = field_of_view_bounds(&view);
    const int right = int_min(real_floor(lit.max.x / size.x), area.x + area.width - 1);
    const int bottom = int_min(real_floor(lit.max.y / size.y), area.y + area.height - 1);
    for (int y = int_max(real_floor(lit.min.y / size.y), area.y); y <= bottom; y++)
        for (int x = int_max(real_floor(lit.min.x / size.x), area.x); x <= right; x++) {
            const Vec point = patch_center(size, x, y);
            if (!field_of_view_holds(&view, point))
                continue;
            PatchLight *light = &lighting->sums.items[patch_index(lighting, x, y)];
            const double amount = strength * (1.001 - vec_distance(point, lamp->at) / lamp->radius);
            light->sum += amount;
            light->color = amount > light->strongest ? color : light->color;
            light->strongest = real_max(light->strongest, amount);
        }
}

static bool is_dark_at(const Scene *scene, Vec point) {
    ARRAY_EACH (const int, index, &scene->lighting.dark)
        if (obb_holds(&scene->world->level->scenery.items[*index].box, point))
            return true;
    return false;
}

bool scene_is_lit(const Scene *scene, Vec point) {
    const Lighting *lighting = &scene->lighting;
    const Vec size = patch_size(scene);
    const Spot patch = {real_floor(point.x / size.x), real_floor(point.y / size.y)};
    return !is_dark_at(scene, point) ||
           (rect_holds(lighting->area, patch.x, patch.y) &&
            lighting->sums.items[patch_index(lighting, patch.x, patch.y)].sum > 0);
}

// There are no views where there is no fog.
static Shade shade_of_ground(const Scene *scene, const FieldOfView *views, int view_count,
                             Vec point, PatchLight light) {
    bool is_in_view = !view_count;
    for (int i = 0; i < view_count && !is_in_view; i++)
        is_in_view = field_of_view_holds(&views[i], point);
    const bool is_dark = is_in_view && is_dark_at(scene, point);
    if (!is_in_view || (is_dark && light.sum <= 0))
        return (Shade){.visibility = view_count && journal_has_seen(&scene->player->journal, point)
                                         ? REMEMBERED
                                         : UNSEEN};
    Shade shade = {IN_SIGHT, .is_dim = is_dark && light.sum < DIM_BELOW && !is_lean(scene)};
    while (shade.glow < MAX_GLOW &&
           (shade.glow < MAX_GLOW - 1 ? light.sum : light.strongest) >= GLOW_FROM[shade.glow])
        shade.glow++;
    if (is_lean(scene)) // one step, and none that moves with the player
        shade.glow = light.strongest > CARRIED_STRENGTH + 0.01 ? MAX_GLOW - 1 : 0;
    shade.tint = shade.glow ? light.color : 0;
    return shade;
}

static void shade_the_ground(Scene *scene) {
    const Lighting *lighting = &scene->lighting;
    const Rect area = lighting->area;
    const Vec size = patch_size(scene);
    FieldOfView views[MAX_PLAYERS];
    int view_count = 0;
    for (int number = 0; scene_has_fog(scene) && number < MAX_PLAYERS; number++)
        if (lighting->lookers >> number & 1)
            fog_cast(&views[view_count++], scene->world, lighting->eyes[number], &scene->scratch);
    ARRAY_EACH (const Lamp, lamp, &lighting->lamps)
        shine(scene, lamp);
    for (int y = area.y, index = 0; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++, index++)
            lighting->of_ground.items[index] = shade_of_ground(
                scene, views, view_count, patch_center(size, x, y), lighting->sums.items[index]);
}

static int brightness_of(Shade shade) {
    return (int)shade.visibility * (MAX_GLOW + 2) + shade.glow - shade.is_dim;
}

// No ray gets into a wall, so it takes the best shade of the ground before it.
static Shade shade_of_wall(const Scene *scene, int x, int y) {
    const Lighting *lighting = &scene->lighting;
    const Vec size = patch_size(scene);
    const int across = (int)(WALL_DEPTH_UNITS / size.x);
    const int down = (int)(WALL_DEPTH_UNITS / size.y);
    Shade best = {0};
    for (int dy = -down; dy <= down; dy++) {
        const Shade *row = &lighting->of_ground.items[patch_index(lighting, x, y + dy)];
        for (int dx = -across; dx <= across; dx++)
            best = brightness_of(row[dx]) > brightness_of(best) ? row[dx] : best;
    }
    return best;
}

static bool has_high_wall(const Scene *scene, Rect cells) {
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (scene_marked(scene, x, y, MARK_OPAQUE))
                return true;
    return false;
}

static void set_shade(const Scene *scene, int x, int y) {
    const Lighting *lighting = &scene->lighting;
    const Rect cells = {x * lighting->patch_columns - scene->camera->x,
                        y * lighting->patch_rows - scene->camera->y, lighting->patch_columns,
                        lighting->patch_rows};
    const int index = patch_index(lighting, x, y);
    const Shade shade =
        has_high_wall(scene, cells) ? shade_of_wall(scene, x, y) : lighting->of_ground.items[index];
    Shade *old = &lighting->shades.items[index];
    if (brightness_of(shade) == brightness_of(*old) && shade.tint == old->tint)
        return;
    *old = shade;
    for (int i = 0; i < cells.width * cells.height; i++)
        canvas_at(scene->canvas, cells.x + i % cells.width, cells.y + i / cells.width);
}

void scene_light(Scene *scene, bool is_new_land) {
    Lighting *lighting = &scene->lighting;
    if (scene->shows_all)
        return;
    if (is_new_land)
        fog_find_darkness(scene->world->level, aabb_grow(camera_view(scene->camera), (Vec){2, 2}),
                          &lighting->dark);
    move_eyes(scene);
    choose_lamps(scene);
    write_key(scene, &lighting->next_key);
    if (!key_has_changed(&lighting->key, &lighting->next_key) && !is_new_land)
        return;
    if (is_new_land)
        lighting->shades.count = 0;
    if (!lighting->shades.count && !lighting->lamps.count && !lighting->dark.count &&
        !scene_has_fog(scene))
        return;
    lay_out_patches(scene);
    shade_the_ground(scene);
    const Rect area = lighting->area;
    for (int y = area.y + MARGIN_PATCHES; y < area.y + area.height - MARGIN_PATCHES; y++)
        for (int x = area.x + MARGIN_PATCHES; x < area.x + area.width - MARGIN_PATCHES; x++)
            set_shade(scene, x, y);
}
