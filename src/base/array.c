#include "arpg/base/array.h"

#include "arpg/base/memory.h"

#include <limits.h>

enum { FIRST_CAPACITY = 16, MAX_INSERTION_SORT = 48 };

void *array_grow(void *items, int *capacity, int wanted, size_t item_size) {
    if (wanted > INT_MAX / 2)
        abort();
    int grown = *capacity ? *capacity : FIRST_CAPACITY;
    while (grown < wanted)
        grown *= 2;
    *capacity = grown;
    return memory_resize(items, (size_t)grown, item_size);
}

static int compare_ints(const void *left, const void *right) {
    const int a = *(const int *)left;
    const int b = *(const int *)right;
    return (a > b) - (a < b);
}

void int_array_sort(IntArray *array) {
    if (array->count > MAX_INSERTION_SORT) {
        qsort(array->items, (size_t)array->count, sizeof(int), compare_ints);
        return;
    }
    // Nearly every list is a handful of contacts, where qsort's calls cost more than the sorting.
    for (int i = 1; i < array->count; i++) {
        const int value = array->items[i];
        int at = i;
        for (; at > 0 && array->items[at - 1] > value; at--)
            array->items[at] = array->items[at - 1];
        array->items[at] = value;
    }
}

void array_copy_items(void *items, const void *from, size_t size) {
    if (size)
        memcpy(items, from, size);
}
