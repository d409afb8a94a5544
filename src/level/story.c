// Flags, conditions, effects and dialog in a level file.
#include "level/compiler.h"

#include "arpg/base/text.h"

#include <string.h>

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
    if (!use->tested && !gives && place)
        use->tested = json_place(&compiler->json, place);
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

Requirements read_carried(Compiler *compiler, const cJSON *value) {
    const Requirements carried = read_requirements(compiler, value, USE_GIVEN);
    for (int i = 0; i < carried.count; i++)
        compiler->level->flags.items[carried.items[i].flag].is_item = true;
    return carried;
}

Effect read_effect(Compiler *compiler, const cJSON *value) {
    const Record record = record_open(compiler, value, EFFECT_FIELDS);
    Effect effect = {.say = record_text(record, "say")};
    effect.give = read_requirements(compiler, record_get(record, "give"), USE_GIVEN);
    effect.take = read_requirements(compiler, record_get(record, "take"), USE_TAKEN);
    effect.heal = record_int(record, "heal", 0);
    effect.hearts = record_int(record, "hearts", 0);
    effect.checkpoint = record_bool(record, "checkpoint");
    effect.win = record_bool(record, "win");
    effect.refill = read_requirements(compiler, record_get(record, "refill"), USE_GIVEN);
    effect.banner = record_text(record, "banner");
    effect.show = (Show)record_choice(record, "show", SHOW_NONE);
    effect.gather = record_bool(record, "gather");
    compiler->level->can_be_won |= effect.win;
    return effect;
}

// The page that the object's "goto" names.
static int read_goto(Record record, const cJSON *pages) {
    Compiler *compiler = record.compiler;
    const cJSON *value = record_get(record, "goto");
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

static DialogOption read_option(Record record, const cJSON *pages) {
    Compiler *compiler = record.compiler;
    DialogOption option = {.text = record_text(record, "text")};
    option.when = read_condition(compiler, record_get(record, "when"));
    option.effect = read_effect(compiler, record_get(record, "do"));
    option.next = read_goto(record, pages);
    return option;
}

static DialogPage read_page(Compiler *compiler, const cJSON *value, const cJSON *pages) {
    const Record record = record_open(compiler, value, PAGE_FIELDS);
    DialogPage page = {.text = record_text(record, "text")};
    page.when = read_condition(compiler, record_get(record, "when"));
    page.opening = !json_text(&compiler->json, record_get(record, "id"), MAX_NAME_BYTES) ||
                   page.when.count || value == pages->child;
    page.effect = read_effect(compiler, record_get(record, "do"));
    page.next = read_goto(record, pages);
    page.is_shop = record_bool(record, "shop");

    const List list = record_list(record, "options");
    DialogOption *options = arena_new(&compiler->level->arena, (size_t)list.count, sizeof *options);
    for (const cJSON *item = list.first; item; item = item->next)
        options[page.option_count++] = read_option(record_open(compiler, item, list.table), pages);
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
            json_report_unknown_at(&compiler->json, SEVERITY_WARNING,
                                   compiler->flag_uses[flag].tested, "flag (nothing gives it)",
                                   compiler->level->flags.items[flag].id, given);
}
