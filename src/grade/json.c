#include "grade/json.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"
#include "arpg/game/world.h"

#include <cJSON.h>
#include <stdio.h>

// To a thousandth. cJSON's own numbers have 17 digits, and take most of a game's time.
static cJSON *number(double value) {
    char text[32];
    snprintf(text, sizeof text, "%.10g", round(value * 1000) / 1000 + 0.0);
    return cJSON_CreateRaw(text);
}

static void add_number(cJSON *object, const char *key, double value) {
    cJSON_AddItemToObjectCS(object, key, number(value));
}

static void add_unless_lacking(cJSON *object, const char *key, double value) {
    cJSON_AddItemToObjectCS(object, key, value < 0 ? cJSON_CreateNull() : number(value));
}

static void add_text(cJSON *object, const char *key, const char *text) {
    cJSON_AddItemToObjectCS(object, key,
                            text ? cJSON_CreateStringReference(text) : cJSON_CreateNull());
}

static void add_pair(cJSON *object, const char *key, arpg_vec vec) {
    cJSON *pair = cJSON_AddArrayToObject(object, key);
    cJSON_AddItemToArray(pair, number(vec.x));
    cJSON_AddItemToArray(pair, number(vec.y));
}

static cJSON *add_entry(cJSON *list) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddItemToArray(list, entry);
    return entry;
}

static void add_self(cJSON *object, const arpg_self *self) {
    add_pair(object, "at", self->at);
    add_pair(object, "velocity", self->velocity);
    add_pair(object, "facing", self->facing);
    add_number(object, "health", self->health);
    add_number(object, "hearts", self->hearts);
    add_unless_lacking(object, "arrows", self->arrows);
    add_unless_lacking(object, "bombs", self->bombs);
    add_unless_lacking(object, "sword_in", self->sword_in);
    add_unless_lacking(object, "dash_in", self->dash_in);
    add_number(object, "reload_in", self->reload_in);
    add_number(object, "reach", self->reach);
    add_number(object, "safe_for", self->safe_for);
    add_number(object, "carried_for", self->carried_for);
    cJSON_AddBoolToObject(object, "is_frozen", self->is_frozen);
    add_unless_lacking(object, "listener", self->listener);
    add_text(object, "weapon", self->weapon);
    add_number(object, "swing_every", self->swing_every);
    add_text(object, "special", self->special);
    add_unless_lacking(object, "special_in", self->special_in);
    add_number(object, "speed", self->speed);
}

static void add_qualities(cJSON *object, unsigned is) {
    static const char *const QUALITIES[] = {
        "open",    "armored",   "shielded",  "guarded", "unlit",     "friendly", "cuttable",
        "cracked", "locked",    "shut",      "low",     "used",      "healing",  "fixed",
        "deep",    "flammable", "explosive", "stunned", "searching", "harmful",  "slippery",
        "slowing", "trap",      "loud",      "upgrade"};
    cJSON *qualities = cJSON_AddArrayToObject(object, "is");
    for (int bit = 0; bit < COUNT_OF(QUALITIES); bit++)
        if (is >> bit & 1)
            cJSON_AddItemToArray(qualities, cJSON_CreateStringReference(QUALITIES[bit]));
}

static void add_patch(cJSON *object, const arpg_patch *patch) {
    add_pair(object, "at", (arpg_vec){patch->x, patch->y});
    add_number(object, "width", patch->width);
    add_text(object, "title", patch->title);
    add_qualities(object, patch->is);
}

static void add_sighting(cJSON *object, const arpg_sighting *body) {
    static const char *const KINDS[] = {"enemy",    "player", "npc",  "item",  "portal", "switch",
                                        "obstacle", "bolt",   "bomb", "crate", "rotor",  "spawner"};
    static const char *const STATES[] = {NULL,         "asleep",   "patrolling", "chasing",
                                         "winding_up", "striking", "recovering"};
    static const char *const ATTACKS[] = {NULL,     "lunge", "shoot", "spin",
                                          "charge", "bomb",  "summon"};
    add_number(object, "body", body->body);
    add_text(object, "kind", KINDS[body->kind]);
    add_text(object, "title", body->title);
    add_text(object, "look", body->look);
    add_pair(object, "at", body->at);
    add_pair(object, "velocity", body->velocity);
    add_pair(object, "half", body->half);
    add_pair(object, "axis", body->axis);
    add_qualities(object, body->is);
    if (*body->label)
        add_text(object, "label", body->label);
    if (body->kind == ARPG_KIND_ROTOR)
        add_number(object, "spin", body->spin);
    if (*body->name)
        add_text(object, "name", body->name);
    if (body->exit != ARPG_NOBODY)
        add_number(object, "exit", body->exit);
    if (body->kind != ARPG_KIND_ENEMY)
        return;
    add_number(object, "health", body->health);
    add_number(object, "max_health", body->max_health);
    add_text(object, "state", STATES[body->state]);
    add_text(object, "attack", ATTACKS[body->attack]);
    add_number(object, "range", body->range);
    add_number(object, "time_left", body->time_left);
    add_number(object, "carried_for", body->carried_for);
    add_pair(object, "facing", body->facing);
}

static void add_threat(cJSON *object, const arpg_threat *threat) {
    add_unless_lacking(object, "body", threat->body);
    add_pair(object, "at", threat->at);
    add_pair(object, "velocity", threat->velocity);
    add_number(object, "radius", threat->radius);
    add_number(object, "start", threat->start);
    add_number(object, "end", threat->end);
}

static void add_goal(cJSON *object, const arpg_goal *goal) {
    add_text(object, "text", goal->text);
    add_pair(object, "compass", goal->compass);
    if (goal->is_seen)
        add_pair(object, "at", goal->at);
    else
        cJSON_AddNullToObject(object, "at");
}

static void add_dialog(cJSON *object, const arpg_dialog *dialog) {
    add_text(object, "text", dialog->text);
    cJSON *options = cJSON_AddArrayToObject(object, "options");
    for (int i = 0; i < dialog->option_count; i++) {
        cJSON *option = add_entry(options);
        add_text(option, "text", dialog->options[i].text);
        cJSON_AddBoolToObject(option, "is_allowed", dialog->options[i].is_allowed);
        cJSON_AddBoolToObject(option, "is_upgrade", dialog->options[i].is_upgrade);
    }
}

static void add_item(cJSON *object, const arpg_item *item) {
    add_number(object, "count", item->count);
    add_text(object, "name", item->name);
    add_text(object, "about", item->about);
}

static void add_event(cJSON *object, const arpg_event *event) {
    add_text(object, "kind", event->kind);
    add_pair(object, "at", event->at);
    add_number(object, "damage", event->damage);
    add_text(object, "text", event->text);
}

// As text, since the whole of a big world is millions of tiles.
static void add_new_ground(Buffer *line, const arpg_observation *seen, SentGround *sent) {
    const arpg_ground *ground = &seen->ground;
    if (!sent->tiles) {
        const int margin = ARPG_SIGHT_UNITS + 1;
        sent->x = real_floor(seen->world_min.x) - margin;
        sent->y = real_floor(seen->world_min.y) - margin;
        sent->width = real_floor(seen->world_max.x) + margin + 1 - sent->x;
        sent->height = real_floor(seen->world_max.y) + margin + 1 - sent->y;
        sent->tiles = memory_new((size_t)sent->width, (size_t)sent->height);
    }
    const char *tile = ground->tiles;
    const char *comma = "";
    for (int y = ground->y; y < ground->y + ground->height; y++)
        for (int x = ground->x; x < ground->x + ground->width; x++, tile++) {
            const bool is_within = x >= sent->x && y >= sent->y && x < sent->x + sent->width &&
                                   y < sent->y + sent->height;
            char *last = is_within
                             ? &sent->tiles[(ptrdiff_t)(y - sent->y) * sent->width + x - sent->x]
                             : NULL;
            if (!last || *tile == ' ' || *tile == *last)
                continue;
            *last = *tile;
            buffer_format(line, "%s[%d,%d,\"%c\"]", comma, x, y, *tile);
            comma = ",";
        }
}

void json_add_observation(Buffer *line, const arpg_observation *seen, SentGround *sent) {
    cJSON *top = cJSON_CreateObject();
    cJSON_AddNumberToObject(top, "tick", (double)seen->tick);
    add_number(top, "tick_rate", seen->tick_rate);
    add_number(top, "level_format", seen->level_format);
    add_pair(top, "world_min", seen->world_min);
    add_pair(top, "world_max", seen->world_max);
    cJSON_AddNumberToObject(top, "score", (double)seen->score);
    add_self(cJSON_AddObjectToObject(top, "self"), &seen->self);
    add_goal(cJSON_AddObjectToObject(top, "goal"), &seen->goal);
    if (seen->dialog.text)
        add_dialog(cJSON_AddObjectToObject(top, "dialog"), &seen->dialog);
    else
        cJSON_AddNullToObject(top, "dialog");
    cJSON *list = cJSON_AddArrayToObject(top, "sightings");
    for (int i = 0; i < seen->sighting_count; i++)
        add_sighting(add_entry(list), &seen->sightings[i]);
    list = cJSON_AddArrayToObject(top, "threats");
    for (int i = 0; i < seen->threat_count; i++)
        add_threat(add_entry(list), &seen->threats[i]);
    list = cJSON_AddArrayToObject(top, "patches");
    for (int i = 0; i < seen->patch_count; i++)
        add_patch(add_entry(list), &seen->patches[i]);
    list = cJSON_AddObjectToObject(top, "items");
    for (int i = 0; i < seen->item_count; i++)
        add_item(cJSON_AddObjectToObject(list, seen->items[i].id), &seen->items[i]);
    list = cJSON_AddArrayToObject(top, "events");
    for (int i = 0; i < seen->event_count; i++)
        add_event(add_entry(list), &seen->events[i]);
    Buffer ground = {0};
    buffer_add_byte(&ground, '[');
    add_new_ground(&ground, seen, sent);
    buffer_add_byte(&ground, ']');
    cJSON_AddRawToObject(top, "ground", ground.data);
    char *text = cJSON_PrintUnformatted(top);
    // A level's texts may have bad bytes, which a bot's reader would refuse.
    for (const char *rest = text; *rest;)
        utf8_add(line, utf8_next(&rest));
    buffer_add_byte(line, '\n');
    cJSON_free(text);
    cJSON_Delete(top);
    buffer_free(&ground);
}
