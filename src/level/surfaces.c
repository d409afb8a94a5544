// A level's `surfaces`: the table of ground that reacts.
#include "level/compiler.h"

#include "arpg/base/text.h"

static int find_surface(Compiler *compiler, const cJSON *place, const char *id) {
    const Level *level = compiler->level;
    const char *known[MAX_SURFACES + 1] = {0};
    for (int surface = 1; surface < level->surfaces.count; surface++)
        known[surface - 1] = level->surfaces.items[surface].id;
    const int found = id ? text_find_name(id, known) : -1;
    if (id && !known[0])
        json_report(
            &compiler->json, compiler->missing_name, place,
            "there is no surface \"%.60s\"; describe it in \"surfaces\" at the top of the level",
            id);
    else if (id && found < 0)
        json_report_unknown(&compiler->json, compiler->missing_name, place, "surface", id, known);
    return found + 1;
}

int read_surface(Compiler *compiler, const cJSON *value) {
    return find_surface(compiler, value, json_text(&compiler->json, value, MAX_NAME_BYTES));
}

int record_surface(Record record, const char *key) {
    return read_surface(record.compiler, record_get(record, key));
}

static void read_changes(Record record, Surface *surface) {
    Compiler *compiler = record.compiler;
    surface->lasts = record_real(record, "lasts", 0);
    surface->then = record_surface(record, "then");
    surface->trodden = record_surface(record, "trodden");
    surface->blasted = record_surface(record, "blasted");
    surface->ignites = record_surface(record, "ignites");
    surface->drifts = record_int(record, "drifts", 0);
    const cJSON *meets = json_object(&compiler->json, record_get(record, "meets"), NULL);
    for (const cJSON *other = meets ? meets->child : NULL; other; other = other->next)
        surface->meets[find_surface(compiler, other, other->string)] =
            (uint8_t)read_surface(compiler, other);
    if (surface->lasts <= 0 && (surface->then || surface->drifts || surface->ignites))
        json_report(&compiler->json, SEVERITY_WARNING, record.object,
                    "\"then\", \"drifts\" and \"ignites\" work only while a surface lasts; give it "
                    "\"lasts\"");
}

static void read_one(Record record, Surface *surface) {
    const char *title = record_text(record, "title");
    surface->appearance.look = (Look)record_choice(record, "look", LOOK_HAY);
    surface->appearance.title = title ? title : surface->id;
    read_color(&record.compiler->json, record_get(record, "color"), &surface->appearance);
    surface->about = record_text(record, "about");
    read_changes(record, surface);
    surface->hurts = record_int(record, "hurts", 0);
    surface->damage = record_int(record, "damage", 0);
    surface->lull = record_real(record, "lull", 0);
    surface->noise = record_real(record, "noise", 0);
    surface->slows = record_bool(record, "slows");
    surface->slides = record_bool(record, "slides");
    surface->cost = record_int(record, "cost", 0);
}

// `rows` has the description of each surface so far.
static void name_surfaces(Record top, const cJSON *rows[MAX_SURFACES + 1]) {
    Compiler *compiler = top.compiler;
    Level *level = compiler->level;
    const cJSON *table = json_object(&compiler->json, record_get(top, "surfaces"), NULL);
    if (table && table->child && !level->surfaces.count)
        array_push(&level->surfaces, (Surface){.id = ""});
    const int first_own = level->surfaces.count;
    for (const cJSON *row = table ? table->child : NULL; row; row = row->next) {
        int same = level->surfaces.count - 1;
        while (same >= 0 && !text_same_name(level->surfaces.items[same].id, row->string))
            same--;
        if (same > 0 && same < first_own) {
            compare_descriptions(compiler, rows[same], row);
        } else if (same >= 0) {
            json_report(&compiler->json, SEVERITY_ERROR, row,
                        "each surface needs a name of its own");
        } else if (level->surfaces.count > MAX_SURFACES) {
            json_report(&compiler->json, SEVERITY_ERROR, table,
                        "too many surfaces: the limit is %d", MAX_SURFACES);
            return;
        } else {
            rows[level->surfaces.count] = row;
            array_push(&level->surfaces,
                       (Surface){.id = arena_copy_string(&level->arena, row->string)});
        }
    }
}

// All the names come first, since a row may name a later one.
void read_surfaces(Compiler *compiler) {
    const cJSON *rows[MAX_SURFACES + 1] = {0};
    for (int part = 0; part < compiler->parts.count; part++)
        name_surfaces(open_part(compiler, part), rows);
    const Field *keys = field_find(LEVEL_FIELD.members, "surfaces")->item->members;
    for (int surface = 1; surface < compiler->level->surfaces.count; surface++)
        read_one(record_open(compiler, rows[surface], keys),
                 &compiler->level->surfaces.items[surface]);
}
