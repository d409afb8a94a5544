#include "arpg/parse/json.h"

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
