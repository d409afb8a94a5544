// Flags, conditions, effects, dialog, items and goals in a level file.
#include "compiler.h"

#include "arpg/base/text.h"

#include <string.h>

enum { MAX_TERMS = 32, MAX_PAGES = 256, MAX_GOALS = 256 };

const char *keep_text(LevelReader *reader, const cJSON *value, int max_bytes) {
    const char *text = json_text(&reader->json, value, max_bytes);
    return text && *text ? arena_copy_string(&reader->level->arena, text) : NULL;
}

static int find_flag(LevelReader *reader, const cJSON *place, const char *id) {
    Level *level = reader->level;
    for (int flag = 0; flag < level->flags.count; flag++)
        if (text_same_name(level->flags.items[flag].id, id))
            return flag;
    if (level->flags.count == MAX_FLAGS) {
        json_report(&reader->json, SEVERITY_ERROR, place,
                    "too many flags and items: the limit is %d", MAX_FLAGS);
        return 0;
    }
    array_push(&level->flags,
               (FlagSpec){.id = arena_copy_string(&level->arena, id), .look = LOOK_ITEM});
    return level->flags.count - 1;
}

static int use_flag(LevelReader *reader, const cJSON *place, const char *id, bool gives) {
    const int flag = find_flag(reader, place, id);
    FlagUse *use = &reader->flag_uses[flag];
    use->given |= gives;
    use->tested = use->tested || gives ? use->tested : place;
    return flag;
}

int read_flag(LevelReader *reader, const cJSON *value, bool gives) {
    const char *id = json_text(&reader->json, value, MAX_NAME_BYTES);
    return id ? use_flag(reader, value, id, gives) : NO_FLAG;
}

typedef enum TermUse { TERM_TESTED, TERM_GIVEN, TERM_TAKEN } TermUse;

static Requirement read_term(LevelReader *reader, const cJSON *value, TermUse use) {
    const char *text = json_text(&reader->json, value, MAX_NAME_BYTES);
    char id[MAX_NAME_BYTES + 1] = "";
    const bool negated = text && *text == '!';
    if (text)
        memcpy(id, text + negated, strlen(text + negated));
    char *star = strchr(id, '*');
    int64_t count = 1;
    if (star)
        *star = '\0';
    if (text && (!id[0] || (negated && use != TERM_TESTED) ||
                 (star && !text_to_long(star + 1, 1, MAX_FLAG_COUNT, &count))))
        json_report(&reader->json, SEVERITY_ERROR, value,
                    "\"%.60s\" is not a flag; write it like \"key\" or \"coin*5\"%s", text,
                    use == TERM_TESTED ? ", with ! before it for \"not\"" : "");
    return (Requirement){use_flag(reader, value, id, use == TERM_GIVEN || !text), (int)count,
                         negated};
}

// One term, or a list of them.
static Requirements read_terms(LevelReader *reader, const cJSON *value, TermUse use) {
    const bool listed = cJSON_IsArray(value);
    if (!value || (listed && !json_list(&reader->json, value, MAX_TERMS)))
        return (Requirements){0};
    const int count = listed ? cJSON_GetArraySize(value) : 1;
    Requirement *terms = arena_new(&reader->level->arena, (size_t)count, sizeof(Requirement));
    const cJSON *item = listed ? value->child : value;
    for (int i = 0; i < count; i++, item = item->next)
        terms[i] = read_term(reader, item, use);
    return (Requirements){terms, count};
}

Requirements read_condition(LevelReader *reader, const cJSON *value) {
    return read_terms(reader, value, TERM_TESTED);
}

Effect read_effect(LevelReader *reader, const cJSON *value) {
    static const char *const KEYS[] = {"say",    "give",       "take", "heal",
                                       "hearts", "checkpoint", "win",  NULL};
    Json *json = &reader->json;
    const cJSON *object = json_object(json, value, KEYS);
    Effect effect = {.say = keep_text(reader, json_get(object, "say"), MAX_LINE_BYTES)};
    effect.give = read_terms(reader, json_get(object, "give"), TERM_GIVEN);
    effect.take = read_terms(reader, json_get(object, "take"), TERM_TAKEN);
    effect.heal = json_int(json, json_get(object, "heal"), 0, 0, MAX_HEALTH);
    effect.hearts = json_int(json, json_get(object, "hearts"), 0, 0, MAX_HEALTH);
    effect.checkpoint = json_bool(json, json_get(object, "checkpoint"), false);
    effect.win = json_bool(json, json_get(object, "win"), false);
    return effect;
}

static const char *need_text(LevelReader *reader, const cJSON *object, int max_bytes) {
    const char *text = keep_text(reader, json_need(&reader->json, object, "text"), max_bytes);
    return text ? text : "";
}

// The page that the object's "goto" names.
static int read_goto(LevelReader *reader, const cJSON *object, const cJSON *pages) {
    const cJSON *value = json_get(object, "goto");
    const char *wanted = json_text(&reader->json, value, MAX_NAME_BYTES);
    const char *ids[MAX_PAGES + 1] = {0};
    int named = 0;
    int index = 0;
    for (const cJSON *page = pages->child; wanted && page; page = page->next, index++) {
        const char *id = cJSON_GetStringValue(json_get(page, "id"));
        if (id && text_same_name(id, wanted))
            return index;
        ids[named] = id;
        named += id != NULL;
    }
    if (wanted)
        json_report_unknown(&reader->json, SEVERITY_ERROR, value, "page", wanted, ids);
    return NO_PAGE;
}

static DialogOption read_option(LevelReader *reader, const cJSON *value, const cJSON *pages) {
    static const char *const KEYS[] = {"text", "when", "do", "goto", NULL};
    const cJSON *object = json_object(&reader->json, value, KEYS);
    DialogOption option = {.text = need_text(reader, object, MAX_LINE_BYTES)};
    option.when = read_condition(reader, json_get(object, "when"));
    option.effect = read_effect(reader, json_get(object, "do"));
    option.next = read_goto(reader, object, pages);
    return option;
}

static DialogPage read_page(LevelReader *reader, const cJSON *value, const cJSON *pages) {
    static const char *const KEYS[] = {"id", "text", "when", "do", "options", "goto", NULL};
    const cJSON *object = json_object(&reader->json, value, KEYS);
    DialogPage page = {.text = need_text(reader, object, MAX_TEXT_BYTES)};
    page.when = read_condition(reader, json_get(object, "when"));
    page.opening = !json_text(&reader->json, json_get(object, "id"), MAX_NAME_BYTES) ||
                   page.when.count || value == pages->child;
    page.effect = read_effect(reader, json_get(object, "do"));
    page.next = read_goto(reader, object, pages);

    const cJSON *list = json_list(&reader->json, json_get(object, "options"), MAX_OPTIONS);
    DialogOption *options =
        arena_new(&reader->level->arena, (size_t)cJSON_GetArraySize(list), sizeof *options);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        options[page.option_count++] = read_option(reader, item, pages);
    page.options = options;
    return page;
}

void read_dialog(LevelReader *reader, const cJSON *value, Traits *traits) {
    if (!value)
        return;
    const cJSON *list = cJSON_IsString(value) ? NULL : json_list(&reader->json, value, MAX_PAGES);
    DialogPage *pages =
        arena_new(&reader->level->arena, (size_t)cJSON_GetArraySize(list) + 1, sizeof *pages);
    traits->pages = pages;
    traits->page_count = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        pages[traits->page_count++] = read_page(reader, item, list);
    const char *line = cJSON_IsString(value) ? keep_text(reader, value, MAX_TEXT_BYTES) : NULL;
    if (line)
        pages[traits->page_count++] = (DialogPage){.text = line, .opening = true, .next = NO_PAGE};
}

void read_items(LevelReader *reader, const cJSON *value) {
    static const char *const KEYS[] = {"name", "about", "look", "damage", "light", "do", NULL};
    Json *json = &reader->json;
    bool described[MAX_FLAGS] = {0};
    const cJSON *items = json_object(json, value, NULL);
    for (const cJSON *item = items ? items->child : NULL; item; item = item->next) {
        const cJSON *object = json_object(json, item, KEYS);
        const int flag = find_flag(reader, item, item->string);
        if (described[flag] && reader->level->flags.count < MAX_FLAGS)
            json_report(json, SEVERITY_ERROR, item, "the item \"%.60s\" is given twice; keep one",
                        item->string);
        described[flag] = true;
        FlagSpec spec = reader->level->flags.items[flag];
        spec.name = keep_text(reader, json_get(object, "name"), MAX_NAME_BYTES);
        spec.about = keep_text(reader, json_get(object, "about"), MAX_LINE_BYTES);
        spec.look = (Look)json_choice(json, json_get(object, "look"), LOOK_ITEM, LOOK_NAMES);
        spec.damage = json_int(json, json_get(object, "damage"), 0, 0, MAX_HEALTH);
        spec.light = json_real(json, json_get(object, "light"), 0, 0, 30);
        spec.on_pickup = read_effect(reader, json_get(object, "do"));
        reader->level->flags.items[flag] = spec;
    }
}

void read_goals(LevelReader *reader, const cJSON *value) {
    static const char *const KEYS[] = {"text", "when", "at", NULL};
    const cJSON *list = json_list(&reader->json, value, MAX_GOALS);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        const cJSON *object = json_object(&reader->json, item, KEYS);
        Goal goal = {.text = need_text(reader, object, MAX_LINE_BYTES),
                     .placed = json_get(object, "at") != NULL};
        goal.when = read_condition(reader, json_get(object, "when"));
        goal.at = read_point(reader, json_get(object, "at"));
        array_push(&reader->level->goals, goal);
    }
}

void report_flags_never_given(LevelReader *reader) {
    const char *given[MAX_FLAGS + 1] = {0};
    int count = 0;
    for (int flag = 0; flag < reader->level->flags.count; flag++)
        if (reader->flag_uses[flag].given)
            given[count++] = reader->level->flags.items[flag].id;
    for (int flag = 0; flag < reader->level->flags.count; flag++)
        if (reader->flag_uses[flag].tested && !reader->flag_uses[flag].given)
            json_report_unknown(&reader->json, SEVERITY_WARNING, reader->flag_uses[flag].tested,
                                "flag (nothing gives it)", reader->level->flags.items[flag].id,
                                given);
}
