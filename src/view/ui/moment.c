// Big moments: a banner, a ring of light, and the dawn.
#include "arpg/view/ui/hud.h"
#include "arpg/view/ui/prose.h"

static const double GLOW_SECONDS = 0.8;
static const double GLOW_UNITS = 7;
enum { SUNRISE_STEPS = 8, RAYS = 24 }; // few steps, since each redraws the whole picture

static void draw_glow(const Scene *scene, double progress) {
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec way = vec_scale(vec_from_degrees(360.0 * ray / RAYS), 1 + progress * GLOW_UNITS);
        scene_put_spark(scene, vec_add(player_position(scene->player), way), U'•', LOOK_ACCENT);
    }
}

// From the top of the sky to the horizon, as the sun comes up. All are in xterm's cube.
static Color sky_color(double height, double risen) {
    static const Color BANDS[] = {0x000000, 0x00005f, 0x5f0087, 0xaf5f87,
                                  0xff875f, 0xffaf5f, 0xffd787};
    return BANDS[int_clamp((int)(4 * height + 3.5 * risen - 0.5), 0, COUNT_OF(BANDS) - 1)];
}

static void draw_sky_cell(const Canvas *canvas, Spot spot, int horizon, double risen) {
    const bool bare = canvas->theme->options.plain || canvas->theme->options.colorless;
    const double radius = horizon * 0.42;
    const Vec from_sun = {(spot.x - canvas->area.width / 2.0) / 2,
                          spot.y - horizon - radius + 2.3 * radius * risen};
    const double distance = vec_length(from_sun);
    const Color sky = bare ? BLACK : sky_color((double)spot.y / horizon, risen);
    const bool on_ray = distance > radius + 0.8 && distance < radius * (1 + 1.4 * risen) &&
                        (fabs(from_sun.x) < 0.3 || fabs(from_sun.y) < 0.5 ||
                         fabs(fabs(from_sun.x) - fabs(from_sun.y)) < 0.3);
    const bool top = vec_distance(from_sun, (Vec){0, 0.25}) <= radius;
    const bool bottom = vec_distance(from_sun, (Vec){0, -0.25}) <= radius;
    if (top != bottom && canvas->theme->options.blocks)
        canvas_paint(canvas, spot.x, spot.y, top ? U'▀' : U'▄', bare ? 0xffff5f : 0xffff87, sky);
    else if (distance <= radius)
        canvas_paint(canvas, spot.x, spot.y, bare ? U'█' : ' ', 0xffff5f, bare ? BLACK : 0xffff87);
    else
        canvas_paint(canvas, spot.x, spot.y, on_ray ? raster_slope_glyph(from_sun) : ' ', 0xffff5f,
                     sky);
}

static void draw_dawn(const Canvas *canvas, double progress) {
    const double risen = floor(real_min(progress * 1.2, 1) * SUNRISE_STEPS) / SUNRISE_STEPS;
    const int horizon = int_max(1, canvas->area.height * 2 / 5);
    for (int x = 0; x < canvas->area.width; x++) {
        const int hill = horizon + (int)(0.9 * vec_from_degrees(x * 6.0).y +
                                         0.6 * vec_from_degrees(x * 17.0).x + 0.5);
        for (int y = 0; y < canvas->area.height; y++) {
            const Ink *land = &canvas->theme->inks[y < hill + 2 ? LOOK_TREE : LOOK_GRASS];
            if (y < hill)
                draw_sky_cell(canvas, (Spot){x, y}, horizon, risen);
            else
                canvas_paint(canvas, x, y, ink_glyph_at(land, x, y), land->fg, land->bg);
        }
    }
}

// At the top, unless that would cover the player.
static void draw_banner(const Scene *scene, const char *text, bool low) {
    const Canvas *picture = scene->canvas;
    const int width = int_min(prose_width(picture, text) + 6, picture->area.width);
    const int height = 2 + prose_height(picture, width - 4, text);
    const int margin = picture->area.height >= 16;
    low |= camera_spot(scene->camera, player_position(scene->player)).y < height + 4 * margin;
    const Canvas box = canvas_part(
        picture,
        (Rect){(picture->area.width - width) / 2,
               low ? int_max(0, picture->area.height - height - margin) : margin, width, height});
    canvas_panel(&box);
    canvas_border(&box, theme_color(picture->theme, LOOK_ACCENT));
    const Canvas inside = canvas_part(&box, (Rect){2, 1, width - 4, height - 2});
    if (height == 3)
        prose_centered(&inside, 0, LOOK_TEXT, text);
    else
        prose_wrap(&inside, 0, LOOK_TEXT, text);
}

void hud_moment(const Scene *scene, bool held) {
    const Journal *journal = &scene->player->journal;
    const Canvas *picture = scene->canvas;
    const double age = world_seconds(scene->world, scene->world->step - journal->banner.step);
    const bool shows_dawn = journal->show == SHOW_DAWN &&
                            (age < MOMENT_SECONDS || scene->world->outcome == OUTCOME_WON);
    if (shows_dawn)
        draw_dawn(picture, held ? 1 : age / MOMENT_SECONDS);
    if (held || age >= MOMENT_SECONDS)
        return;
    if (journal->show == SHOW_GLOW && age < GLOW_SECONDS)
        draw_glow(scene, age / GLOW_SECONDS);
    if (journal->banner.text[0])
        draw_banner(scene, journal->banner.text, shows_dawn);
}
