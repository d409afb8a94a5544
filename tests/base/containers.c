#include "arpg/base/array.h"
#include "arpg/base/buffer.h"
#include "arpg/base/memory.h"
#include "arpg/base/random.h"
#include "support/suite.h"

SUITE(containers);

Test(containers, an_array_keeps_its_items_as_it_grows) {
    IntArray array = {0};
    for (int i = 0; i < 1000; i++)
        array_push(&array, i);
    int expected = 0;
    ARRAY_EACH (const int, item, &array)
        cr_assert_eq(*item, expected++);
    cr_assert_eq(expected, 1000);
    array_free(&array);
}

Test(containers, sorting_orders_short_and_long_arrays_and_loses_nothing) {
    enum { VALUES = 20 };
    Random random = {1};
    for (int length = 0; length < 120; length++) {
        IntArray array = {0};
        int tally[VALUES] = {0};
        for (int i = 0; i < length; i++) {
            array_push(&array, random_between(&random, 0, VALUES - 1));
            tally[*array_last(&array)]++;
        }
        int_array_sort(&array);
        int value = 0;
        ARRAY_EACH (const int, item, &array) {
            while (!tally[value])
                value++;
            cr_assert_eq(*item, value);
            tally[value]--;
        }
        array_free(&array);
    }
}

Test(containers, a_buffer_is_a_string_after_every_change) {
    Buffer buffer = {0};
    cr_assert_str_empty(buffer_text(&buffer));
    buffer_format(&buffer, "%s %d", "tick", 100);
    buffer_add_byte(&buffer, '!');
    cr_assert_str_eq(buffer.data, "tick 100!");
    buffer_drop_front(&buffer, 5);
    cr_assert_str_eq(buffer.data, "100!");
    buffer_truncate(&buffer, 2);
    cr_assert_str_eq(buffer.data, "10");
    buffer_free(&buffer);
}

Test(containers, an_arena_gives_zeroed_aligned_memory_that_stays_put) {
    Arena arena = {0};
    const char *first = arena_copy_string(&arena, "first");
    for (size_t size = 1; size < 2000000; size *= 3) {
        char *block = arena_new(&arena, size, 1);
        cr_assert_eq((uintptr_t)block % _Alignof(max_align_t), 0);
        cr_assert(block[0] == 0 && block[size - 1] == 0);
        memset(block, 'x', size);
    }
    cr_assert_str_eq(first, "first");
    arena_free(&arena);
}
