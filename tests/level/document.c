#include "arpg/level/document.h"

#include "arpg/level/compile.h"
#include "geom/chance.h"
#include "support/runs.h"
#include "support/scratch.h"

static Document document;
static Problems problems;
static cJSON *seven;

static void set_up(void) {
    seven = cJSON_CreateNumber(7);
}

static void tear_down(void) {
    document_free(&document);
    problems_free(&problems);
    cJSON_Delete(seven);
}

SUITE_WITH(document, .init = set_up, .fini = tear_down);

static const cJSON *open_text(const char *text) {
    Buffer copy = {0};
    buffer_add_text(&copy, text);
    document_free(&document);
    cr_assert(document_from_text(&document, "a.json", &copy, &problems), "%s",
              problems_headline(&problems));
    return document.tree.root;
}

static const char *written(void) {
    return scratch_format("%s", buffer_text(&document.text));
}

Test(document, replacing_a_value_keeps_the_comments_and_the_spacing) {
    const cJSON *root = open_text("{ // mine\r\n \"odd\" : 1.50, \"a\":[1, /* ] */ {}] ,}");
    cr_assert(document_replace(&document, cJSON_GetObjectItem(root, "a"), seven, &problems));
    cr_assert_str_eq(written(), "{ // mine\r\n \"odd\" : 1.50, \"a\":7 ,}");
}

static const char *after_inserting(const char *text, int index) {
    const cJSON *root = open_text(text);
    cr_assert(document_insert(&document, root, cJSON_GetArrayItem(root, index),
                              cJSON_IsObject(root) ? "n" : NULL, seven, &problems));
    return written();
}

Test(document, a_new_entry_is_laid_out_like_its_neighbour) {
    cr_assert_str_eq(after_inserting("[]", 0), "[7]");
    cr_assert_str_eq(after_inserting("[1, 2]", 1), "[1, 7, 2]");
    cr_assert_str_eq(after_inserting("[1, 2]", 2), "[1, 2, 7]");
    cr_assert_str_eq(after_inserting("[\r\n\t1\r\n]", 0), "[\r\n\t7,\r\n\t1\r\n]");
    cr_assert_str_eq(after_inserting("[\n  1,\n]", 1), "[\n  1,\n  7,\n]");
    cr_assert_str_eq(after_inserting("{\n  \"a\": 1 // one\n}", 1),
                     "{\n  \"a\": 1, // one\n  \"n\": 7\n}");
}

static const char *after_removing(const char *text, int index) {
    const cJSON *root = open_text(text);
    cr_assert(document_remove(&document, root, cJSON_GetArrayItem(root, index), &problems));
    return written();
}

Test(document, removing_an_entry_takes_its_comma_and_its_line_but_no_comment) {
    cr_assert_str_eq(after_removing("[1]", 0), "[]");
    cr_assert_str_eq(after_removing("[1, 2, 3]", 1), "[1, 3]");
    cr_assert_str_eq(after_removing("[1, 2]", 1), "[1]");
    cr_assert_str_eq(after_removing("{\n  \"a\": [1],\n  \"b\": 2\n}", 0), "{\n  \"b\": 2\n}");
    cr_assert_str_eq(after_removing("[\n  1, // one\n  2\n]", 1), "[\n  1 // one\n]");
    cr_assert_str_eq(after_removing("[\n  1, // one\n  2\n]", 0), "[\n  // one\n  2\n]");
}

Test(document, text_that_is_put_in_stays_text) {
    static const char NASTY[] = "\", \"x\": /* \\ \n";
    cJSON *value = cJSON_CreateString(NASTY);
    cr_assert(document_insert(&document, open_text("{}"), NULL, NASTY, value, &problems));
    cJSON_Delete(value);
    const cJSON *field = document.tree.root->child;
    cr_assert(!field->next && !strcmp(field->string, NASTY) && !strcmp(field->valuestring, NASTY));
}

Test(document, an_edit_that_passes_a_limit_is_refused_and_changes_nothing) {
    cJSON *value = cJSON_CreateString(scratch_format("%*s", MAX_JSON_STRING_BYTES + 1, ""));
    const cJSON *root = open_text("[1]");
    cr_assert_not(document_replace(&document, root->child, value, &problems));
    cJSON_Delete(value);
    assert_contains(problems_headline(&problems), "this text is too long");
    cr_assert_str_eq(written(), "[1]");
}

static const char *some_gap(Random *random, int *comments) {
    static const char *const GAPS[] = {"",          " ",        "\n  ",  "\r\n\t",
                                       " /*c,]*/ ", " //c,]\n", "#c,]\r"};
    const char *gap = GAPS[random_between(random, 0, COUNT_OF(GAPS) - 1)];
    *comments += strchr(gap, 'c') != NULL;
    return gap;
}

static const char *some_list(Random *random, int *comments) {
    const char *text = "[";
    for (int left = random_between(random, 0, 4); left > 0; left--) {
        text = scratch_format("%s%s%d", text, some_gap(random, comments), left);
        text = scratch_format("%s%s", text, some_gap(random, comments));
        text = scratch_format("%s%s", text, left > 1 || one_in(random, 2) ? "," : "");
    }
    return scratch_format("%s%s]", text, some_gap(random, comments));
}

static void edit_both(Random *random, cJSON *model) {
    const cJSON *root = document.tree.root;
    const int index = random_between(random, 0, cJSON_GetArraySize(model));
    const cJSON *item = cJSON_GetArrayItem(root, index);
    if (item && one_in(random, 2)) {
        cr_assert(document_remove(&document, root, item, &problems), "%s", written());
        cJSON_DeleteItemFromArray(model, index);
    } else {
        cr_assert(document_insert(&document, root, item, NULL, seven, &problems), "%s", written());
        cJSON *list = cJSON_CreateArray();
        for (int i = 0; i < index; i++)
            cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(model, 0));
        cJSON_AddItemToArray(list, cJSON_CreateNumber(7));
        while (model->child)
            cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(model, 0));
        model->child = list->child;
        list->child = NULL;
        cJSON_Delete(list);
    }
}

Test(document, random_edits_of_untidy_lists_give_the_right_list_and_lose_no_comment) {
    Random random = {1};
    for (int round = 0; round < 400; round++) {
        int comments = 0;
        const char *start = some_list(&random, &comments);
        cJSON *model = cJSON_Duplicate(open_text(start), true);
        for (int edit = 0; edit < 6; edit++) {
            edit_both(&random, model);
            cr_assert(cJSON_Compare(model, document.tree.root, true), "%s\n%s", start, written());
        }
        for (const char *at = written(); (at = strstr(at, "c,]")); at++)
            comments--;
        cr_assert_eq(comments, 0, "%s\n%s", start, written());
        cJSON_Delete(model);
    }
}

Test(document, an_edited_document_compiles_to_the_edited_level) {
    const cJSON *root =
        open_text(JSON({"arpg" : 1, "objects" : [ {"category" : "Link", "at" : [ 1, 1 ]} ]}));
    const cJSON *link = cJSON_GetObjectItem(root, "objects")->child;
    cr_assert(document_insert(&document, link, NULL, "health", seven, &problems));
    Level level;
    cr_assert(level_compile(&level, &document, (Start){0}, &problems));
    cr_assert_eq(level.entities.items[0].traits->health, 7);
    level_free(&level);
}
