// What the picture says of the other players.
#include "arpg/view/ui/hud.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/party.h"
#include "arpg/view/ui/prose.h"

#include <stdio.h>

enum { LABEL_BYTES = 160, STATE_COLUMNS = 12, HELP_BAR_COLUMNS = 6 };

// What players have typed names no key.
static Canvas as_typed(const Canvas *canvas) {
    Canvas plain = *canvas;
    plain.keys = NULL;
    return plain;
}

static void describe(const Player *friend, char *text, size_t size) {
    if (!entity_is_present(friend->entity))
        snprintf(text, size, "left");
    else if (friend->has_fallen)
        snprintf(text, size, "down!");
    else if (friend->hearts)
        snprintf(text, size, "♥%d/%d%s", friend->entity->actor->health, friend->hearts,
                 friend->shelter_step ? " away" : "");
    else
        snprintf(text, size, "%s", friend->shelter_step ? "away" : "");
}

void hud_party_line(const Canvas *line, const World *world, const Player *player,
                    const Company *company) {
    const Canvas plain = as_typed(line);
    const int room = line->area.width / int_max(1, party_size(world) - 1);
    int x = 1;
    canvas_panel(line);
    for (int number = 0; number < world->players.count; number++) {
        const Player *friend = world_peek_player(world, number);
        const char *name = company->names[number] ? company->names[number] : "";
        if (friend == player || !friend->has_joined || (!party_has(world, number) && !*name))
            continue;
        char state[LABEL_BYTES];
        Buffer label = {0};
        describe(friend, state, sizeof state);
        if (company->gone & player_bit(friend))
            snprintf(state, sizeof state, "left");
        buffer_format(&label, "%d ", number + 1);
        text_add_cut(&label, name, int_max(0, room - prose_width(&plain, state) - 5));
        x = prose_line(&plain, x, 0, look_of_friend(number), label.data) + 1;
        x = prose_line(&plain, x, 0,
                       friend->has_fallen           ? LOOK_BAD
                       : player_is_standing(friend) ? LOOK_HEART
                                                    : LOOK_FAINT,
                       state) +
            2;
        buffer_free(&label);
    }
}

// Round that cell, but within the picture. It gives way by a row to anybody whom it would hide.
static void put_label(const Scene *scene, Spot middle, Look look, const char *text) {
    const Canvas *picture = scene->canvas;
    const int width = int_min(prose_width(picture, text), picture->area.width);
    Rect place = {int_clamp(middle.x - width / 2, 0, picture->area.width - width),
                  int_clamp(middle.y, 0, int_max(0, picture->area.height - 1)), width, 1};
    for (int tries = 0, x = place.x; x < place.x + width && tries < MAX_PLAYERS; x++)
        if (scene_marked(scene, x, place.y, MARK_ACTOR)) {
            place.y += 2 * middle.y < picture->area.height ? 1 : -1;
            x = place.x - 1;
            tries++;
        }
    const Canvas box = canvas_part(picture, place);
    canvas_panel(&box);
    prose_line(&box, 0, 0, look, text);
    for (int x = place.x; x < place.x + width; x++)
        if (scene_mark(scene, x, place.y))
            *scene_mark(scene, x, place.y) |= MARK_ACTOR; // so that the next label gives way too
}

// Returns false, and draws nothing, for a place that is in the picture.
static bool point_off_screen(const Scene *scene, Vec at, Look look, const char *text) {
    static const char *const ARROWS[FACING_COUNT] = {"←", "→", "↑", "↓", "↖", "↗", "↙", "↘"};
    const Spot spot = camera_spot(scene->camera, at);
    if (scene_mark(scene, spot.x, spot.y))
        return false;
    const Vec way = vec_sub(at, player_position(scene->player));
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "%s %s", ARROWS[facing_nearest(way, FACING_DOWN_RIGHT)], text);
    put_label(scene, spot, look, label);
    return true;
}

static void draw_help(const Scene *scene, const Player *fallen) {
    const Spot spot = camera_spot(scene->camera, player_position(fallen));
    const int done =
        (int)(HELP_BAR_COLUMNS * world_seconds(scene->world, fallen->help_steps) / HELP_SECONDS);
    Buffer text = {0};
    for (int column = 0; fallen->help_steps && column < HELP_BAR_COLUMNS; column++)
        buffer_add_text(&text, column < done ? "█" : "░");
    if (!fallen->help_steps)
        buffer_add_text(&text, party_may_give_up(scene->world, fallen->number)
                                   ? "down, and no friend is playing"
                               : fallen == scene->player ? "down: a friend can help you up"
                                                         : "down: stand here to help");
    put_label(scene, (Spot){spot.x, spot.y - 1 - (scene->camera->rows_per_unit > 1)},
              fallen->help_steps ? LOOK_GOOD : LOOK_BAD, text.data);
    buffer_free(&text);
}

static void draw_player(const Scene *scene, const Player *player) {
    char state[STATE_COLUMNS * 4];
    char text[LABEL_BYTES / 2];
    describe(player, state, sizeof state);
    snprintf(text, sizeof text, "%d %s", player->number + 1, state);
    if (!point_off_screen(scene, player_position(player), look_of_friend(player->number), text) &&
        player->has_fallen && scene->world->outcome == OUTCOME_PLAYING)
        draw_help(scene, player);
}

static void draw_ping(const Scene *scene, int number, Vec at) {
    char text[LABEL_BYTES / 2];
    const Spot spot = camera_spot(scene->camera, at);
    snprintf(text, sizeof text, "%d: here!", number + 1);
    if (point_off_screen(scene, at, look_of_friend(number), text))
        return;
    hud_marker(scene, spot);
    put_label(scene, (Spot){spot.x, spot.y - 1}, look_of_friend(number), text);
}

static void draw_countdown(const Scene *scene) {
    double seconds = 0;
    const Entity *portal = portal_counting_down(scene->world, &seconds);
    if (!portal)
        return;
    const char *title = entity_appearance(portal)->title;
    char text[LABEL_BYTES];
    snprintf(text, sizeof text, " In %d s all take the %.100s ", (int)ceil(seconds),
             title ? title : "portal");
    put_label(scene, (Spot){scene->canvas->area.width / 2, 1}, LOOK_ACCENT, text);
}

static void draw_chat(const Canvas *picture, const Company *company) {
    Canvas rest = as_typed(picture);
    for (int i = 0; i < MAX_CHAT_ROWS && company->chat[i]; i++) {
        const int rows = prose_height(&rest, rest.area.width, company->chat[i]);
        if (i && 2 * (rest.area.height - rows) < picture->area.height)
            return;
        Canvas strip = canvas_take_bottom(&rest, rows);
        const Canvas box = canvas_take_left(&strip, prose_width(&rest, company->chat[i]) + 1);
        canvas_panel(&box);
        prose_wrap(&box, 0, LOOK_TEXT, company->chat[i]);
    }
}

void hud_party(const Scene *scene, const Company *company) {
    const World *world = scene->world;
    draw_chat(scene->canvas, company);
    for (int number = 0; number < MAX_PLAYERS; number++) {
        if (world->players.count > 1 && party_has(world, number))
            draw_player(scene, world_peek_player(world, number));
        if (company->pingers >> number & 1)
            draw_ping(scene, number, company->pings[number]);
    }
    draw_countdown(scene);
}
