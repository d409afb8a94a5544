// Flags, conditions, effects and dialog in a level file.
#include "compiler.h"

#include "arpg/base/text.h"

#include <string.h>

enum { MAX_REQUIREMENTS = 32, MAX_PAGES = 256 };

const char *keep_text(Compiler *compiler, const cJSON *value, int max_bytes) {
    const char *text = json_text(&compiler->json, value, max_bytes);
    return text && *text ? arena_copy_string(&compiler->level->arena, text) : NULL;
}

int find_flag(Compiler *compiler, const cJSON *place, const char *id) {
    Level *level = compiler->level;
    const int known = level_find_flag(level, id);
    if (known != NO_FLAG)
        return known;
    if (level->flags.count == MAX_FLAGS) {
        json_report(&compiler->json, SEVERITY_ERROR, place,
                    "too many flags and items: the limit is %d", MAX_FLAGS);
        return 0;
    }
    array_push(&level->flags,
               (FlagSpec){.id = arena_copy_string(&level->arena, id), .look = LOOK_ITEM});
    return level->flags.count - 1;
}

static int use_flag(Compiler *compiler, const cJSON *place, const char *id, bool gives) {
    const int flag = find_flag(compiler, place, id);
    FlagUse *use = &compiler->flag_uses[flag];
    use->given |= gives;
    use->tested = use->tested || gives ? use->tested : place;
    return flag;
}

int read_item(Compiler *compiler, const cJSON *value) {
    const char *id = json_text(&compiler->json, value, MAX_NAME_BYTES);
    if (!id)
        return NO_FLAG;
    const int item = use_flag(compiler, value, id, true);
    compiler->level->flags.items[item].is_item = true;
    return item;
}

int read_key(Compiler *compiler, const cJSON *value) {
    const char *id = json_text(&compiler->json, value, MAX_NAME_BYTES);
    return id ? use_flag(compiler, value, id, false) : NO_FLAG;
}

typedef enum RequirementUse { USE_TESTED, USE_GIVEN, USE_TAKEN } RequirementUse;

static Requirement read_requirement(Compiler *compiler, const cJSON *value, RequirementUse use) {
    const char *text = json_text(&compiler->json, value, MAX_NAME_BYTES);
    char id[MAX_NAME_BYTES + 1] = "";
    const bool negated = text && *text == '!';
    if (text)
        memcpy(id, text + negated, strlen(text + negated));
    char *star = strchr(id, '*');
    int64_t count = 1;
    if (star)
        *star = '\0';
    if (text && (!id[0] || (negated && use != USE_TESTED) ||
                 (star && !text_to_long(star + 1, 1, MAX_FLAG_COUNT, &count))))
        json_report(&compiler->json, SEVERITY_ERROR, value,
                    "\"%.60s\" is not a flag; write it like \"key\" or \"coin*5\"%s", text,
                    use == USE_TESTED ? ", with ! before it for \"not\"" : "");
    return (Requirement){use_flag(compiler, value, id, use == USE_GIVEN || !text), (int)count,
                         negated};
}

// One requirement, or a list of them.
static Requirements read_requirements(Compiler *compiler, const cJSON *value, RequirementUse use) {
    const bool listed = cJSON_IsArray(value);
    if (!value || (listed && !json_list(&compiler->json, value, MAX_REQUIREMENTS)))
        return (Requirements){0};
    const int count = listed ? cJSON_GetArraySize(value) : 1;
    Requirement *requirements =
        arena_new(&compiler->level->arena, (size_t)count, sizeof(Requirement));
    const cJSON *item = listed ? value->child : value;
    for (int i = 0; i < count; i++, item = item->next)
        requirements[i] = read_requirement(compiler, item, use);
    return (Requirements){requirements, count};
}

Requirements read_condition(Compiler *compiler, const cJSON *value) {
    return read_requirements(compiler, value, USE_TESTED);
}

Effect read_effect(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"say", "give",   "take",   "heal", "hearts", "checkpoint",
                                       "win", "refill", "banner", "show", NULL};
    static const char *const SHOWS[SHOW_COUNT + 1] = {"none", "glow", "dawn", NULL};
    Json *json = &compiler->json;
    const cJSON *object = json_object(json, value, KEYS);
    Effect effect = {.say = keep_text(compiler, json_get(object, "say"), MAX_LINE_BYTES)};
    effect.give = read_requirements(compiler, json_get(object, "give"), USE_GIVEN);
    effect.take = read_requirements(compiler, json_get(object, "take"), USE_TAKEN);
    effect.heal = json_int(json, json_get(object, "heal"), 0, 0, MAX_HEALTH);
    effect.hearts = json_int(json, json_get(object, "hearts"), 0, 0, MAX_HEALTH);
    effect.checkpoint = json_bool(json, json_get(object, "checkpoint"), false);
    effect.win = json_bool(json, json_get(object, "win"), false);
    effect.refill =
        read_requirements(compiler, get_since(compiler, object, "refill", 2), USE_GIVEN);
    effect.banner = keep_text(compiler, get_since(compiler, object, "banner", 2), MAX_LINE_BYTES);
    effect.show = (Show)json_choice(json, get_since(compiler, object, "show", 2), SHOW_NONE, SHOWS);
    compiler->level->can_be_won |= effect.win;
    return effect;
}

const char *need_text(Compiler *compiler, const cJSON *object, int max_bytes) {
    const char *text = keep_text(compiler, json_need(&compiler->json, object, "text"), max_bytes);
    return text ? text : "";
}

// The page that the object's "goto" names.
static int read_goto(Compiler *compiler, const cJSON *object, const cJSON *pages) {
    const cJSON *value = json_get(object, "goto");
    const char *wanted = json_text(&compiler->json, value, MAX_NAME_BYTES);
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
        json_report_unknown(&compiler->json, SEVERITY_ERROR, value, "page", wanted, ids);
    return NO_PAGE;
}

static DialogOption read_option(Compiler *compiler, const cJSON *value, const cJSON *pages) {
    static const char *const KEYS[] = {"text", "when", "do", "goto", NULL};
    const cJSON *object = json_object(&compiler->json, value, KEYS);
    DialogOption option = {.text = need_text(compiler, object, MAX_LINE_BYTES)};
    option.when = read_condition(compiler, json_get(object, "when"));
    option.effect = read_effect(compiler, json_get(object, "do"));
    option.next = read_goto(compiler, object, pages);
    return option;
}

static DialogPage read_page(Compiler *compiler, const cJSON *value, const cJSON *pages) {
    static const char *const KEYS[] = {"id", "text", "when", "do", "options", "goto", NULL};
    const cJSON *object = json_object(&compiler->json, value, KEYS);
    DialogPage page = {.text = need_text(compiler, object, MAX_TEXT_BYTES)};
    page.when = read_condition(compiler, json_get(object, "when"));
    page.opening = !json_text(&compiler->json, json_get(object, "id"), MAX_NAME_BYTES) ||
                   page.when.count || value == pages->child;
    page.effect = read_effect(compiler, json_get(object, "do"));
    page.next = read_goto(compiler, object, pages);

    const cJSON *list = json_list(&compiler->json, json_get(object, "options"), MAX_OPTIONS);
    DialogOption *options =
        arena_new(&compiler->level->arena, (size_t)cJSON_GetArraySize(list), sizeof *options);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        options[page.option_count++] = read_option(compiler, item, pages);
    page.options = options;
    return page;
}

DialogPages read_dialog(Compiler *compiler, const cJSON *value) {
    const cJSON *list = cJSON_IsString(value) ? NULL : json_list(&compiler->json, value, MAX_PAGES);
    DialogPage *pages =
        arena_new(&compiler->level->arena, (size_t)cJSON_GetArraySize(list) + 1, sizeof *pages);
    int count = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        pages[count++] = read_page(compiler, item, list);
    const char *line = cJSON_IsString(value) ? keep_text(compiler, value, MAX_TEXT_BYTES) : NULL;
    if (line)
        pages[count++] = (DialogPage){.text = line, .opening = true, .next = NO_PAGE};
    return (DialogPages){pages, count};
}

void report_flags_never_given(Compiler *compiler) {
    const char *given[MAX_FLAGS + 1] = {0};
    int count = 0;
    for (int flag = 0; flag < compiler->level->flags.count; flag++)
        if (compiler->flag_uses[flag].given)
            given[count++] = compiler->level->flags.items[flag].id;
    for (int flag = 0; flag < compiler->level->flags.count; flag++)
        if (compiler->flag_uses[flag].tested && !compiler->flag_uses[flag].given)
            json_report_unknown(&compiler->json, SEVERITY_WARNING, compiler->flag_uses[flag].tested,
                                "flag (nothing gives it)", compiler->level->flags.items[flag].id,
                                given);
}
