#include "arpg/parse/json.h"

#include "arpg/base/memory.h"
#include "arpg/base/random.h"
#include "support/suite.h"

#include <stdlib.h>

SUITE(json);

typedef ARRAY(const cJSON *) Values;

// Each number that it writes is its own offset.
static void add_value(Buffer *text, Random *random, int depth) {
    if (depth > 3 && random_between(random, 0, 3) < depth - 3) {
        buffer_format(text, "%zu", text->size);
        return;
    }
    const bool is_object = random_between(random, 0, 1);
    buffer_add_text(text, is_object ? "{" : "[ /* [1, */ ");
    for (int items = random_between(random, 0, 3) + (depth < 3); items > 0; items--) {
        buffer_add_text(text, is_object ? "\"a, b\": " : "");
        add_value(text, random, depth + 1);
        buffer_add_text(text, ",\n");
    }
    buffer_add_text(text, is_object ? "}" : "]");
}

static void list_numbers(const cJSON *value, Values *numbers) {
    for (; value; value = value->next) {
        if (cJSON_IsNumber(value))
            array_push(numbers, value); // NOLINT(bugprone-sizeof-expression): it holds pointers
        list_numbers(value->child, numbers);
    }
}

Test(json, a_cursor_finds_each_values_place_in_whatever_order_it_is_asked) {
    Random random = {1};
    Buffer text = {0};
    add_value(&text, &random, 0);
    Problems problems = {0};
    JsonTree tree;
    cr_assert(json_parse(&tree, &(Source){.name = "a.json", .text = &text, .problems = &problems}));
    Values numbers = {0};
    list_numbers(tree.root, &numbers);
    cr_assert_gt(numbers.count, 10);

    JsonCursor cursor = {0};
    for (int i = 0; i < 2000; i++) {
        const cJSON *number = numbers.items[random_between(&random, 0, numbers.count - 1)];
        cr_assert_eq(json_offset_near(&tree, number, &cursor), (size_t)number->valuedouble);
    }
    cr_assert_eq(json_offset_near(&tree, tree.root, &cursor), 0);
    array_free(&numbers);
    json_tree_free(&tree);
    buffer_free(&text);
}

static void assert_same_with_list_deferred(const char *json, bool defers) {
    Buffer text = {0};
    buffer_add_text(&text, json);
    Problems expected = {0};
    Problems found = {0};
    JsonTree whole;
    JsonTree rest;
    const bool good =
        json_parse(&whole, &(Source){.name = "a", .text = &text, .problems = &expected});
    cr_assert_eq(
        json_parse_but_list(&rest, &(Source){.name = "a", .text = &text, .problems = &found}, "k"),
        good, "%s", json);
    cr_assert_str_eq(problems_headline(&found), problems_headline(&expected));
    const cJSON *list = cJSON_GetObjectItem(rest.root, "k");
    cr_assert_eq(json_is_deferred(&rest, list), defers, "%s", json);
    if (defers) {
        const cJSON *twin = cJSON_GetObjectItem(whole.root, "k")->child;
        for (JsonItem item = {0}; json_next_item(&rest, &item); twin = twin->next) {
            const cJSON *root = item.tree.root;
            cr_assert(cJSON_Compare(root, twin, true));
            cr_assert_eq(json_offset(&item.tree, root->child ? root->child->prev : root),
                         json_offset(&whole, twin->child ? twin->child->prev : twin));
        }
        cr_assert_null(twin);
        cr_assert_eq(json_offset(&rest, rest.root->child->prev),
                     json_offset(&whole, whole.root->child->prev));
    }
    json_tree_free(&whole);
    json_tree_free(&rest);
    problems_free(&expected);
    problems_free(&found);
    buffer_free(&text);
}

Test(json, a_deferred_list_gives_the_same_items_at_the_same_places) {
    assert_same_with_list_deferred("{\"k\": []}", true);
    assert_same_with_list_deferred("{\"k\":[1,[2,3],{\"a\":[]},\"]\"],\"z\":4}", true);
    assert_same_with_list_deferred(
        "{\"a\": {\"k\": [0]}, \"k\": [ // 1,\n {\"b\": 2,} , 3, ], \"z\": [5]}", true);
    assert_same_with_list_deferred("{\"K\": [1], \"k\": [2]}", false);
    assert_same_with_list_deferred("{\"k\": 1, \"a\": [2]}", false);
    assert_same_with_list_deferred("[\"k\", [2]]", false);
}

Test(json, bad_syntax_in_or_round_a_deferred_list_gets_the_same_message) {
    const char *const broken[] = {
        "{\"k\": [1 2]}", "{\"k\": [1,,2]}",       "{\"k\": [,]}",   "{\"k\": [1",
        "{\"k\": [",      "{\"k\": [{]}",          "{\"k\": [1}}",   "{\"k\" [1]}",
        "{\"k\": [1]} 2", "{\"a\" 1, \"k\": [x]}", "{\"k\": [1.5e]}"};
    for (int i = 0; i < COUNT_OF(broken); i++)
        assert_same_with_list_deferred(broken[i], false);
}
