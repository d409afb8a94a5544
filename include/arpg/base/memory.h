// Allocation that never returns NULL: running out of memory aborts.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// For a part of a hot loop that the compiler would not copy into it by itself.
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

// Zeroed memory for `count` items. Release it with free().
void *memory_new(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);
// For what another library has allocated.
void *memory_or_abort(void *block);
char *memory_copy_string(const char *text);

// Many small zeroed allocations that are all released together. Starts as {0}.
typedef struct Arena {
    struct ArenaBlock *newest;
    size_t used;
} Arena;

void *arena_new(Arena *arena, size_t count, size_t size);
// NULL if the size is 0.
void *arena_copy(Arena *arena, const void *block, size_t size);
char *arena_copy_string(Arena *arena, const char *text);
void arena_free(Arena *arena);
