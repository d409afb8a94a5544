// Growable arrays of any type. One starts as {0}; pushing may move its items.
#pragma once

#include <stdlib.h>
#include <string.h>

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

typedef ARRAY(int) IntArray;

#define array_reserve(array, wanted)                                                               \
    ((wanted) > (array)->capacity                                                                  \
         ? (void)((array)->items = array_grow((array)->items, &(array)->capacity, (wanted),        \
                                              sizeof *(array)->items))                             \
         : (void)0)

#define array_push(array, ...)                                                                     \
    (array_reserve((array), (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),   \
     (void)(array)->count++)

// Replaces the items with a copy of another array's.
#define array_copy(array, from)                                                                    \
    (array_reserve((array), (from)->count), (array)->count = (from)->count,                        \
     array_copy_items((array)->items, (from)->items,                                               \
                      (size_t)(from)->count * sizeof *(array)->items))

#define array_last(array) (&(array)->items[(array)->count - 1])

#define array_free(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

// Visits a pointer to each item. The loop's body must not push to the array.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in parentheses
#define ARRAY_EACH(Type, item, array)                                                              \
    for (Type *item = (array)->items; item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

void *array_grow(void *items, int *capacity, int wanted, size_t item_size);
// Either may be NULL if the size is 0.
void array_copy_items(void *items, const void *from, size_t size);
void int_array_sort(IntArray *array);
