#include "arpg/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK_BYTES = 256 * 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size;
    max_align_t data[];
} ArenaBlock;

void *memory_or_abort(void *block) {
    if (!block)
        abort();
    return block;
}

static size_t total_bytes(size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size)
        abort();
    return count && size ? count * size : 1;
}

void *memory_new(size_t count, size_t size) {
    return memory_or_abort(calloc(total_bytes(count, size), 1));
}

void *memory_resize(void *block, size_t count, size_t size) {
    return memory_or_abort(realloc(block, total_bytes(count, size)));
}

char *memory_copy_string(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(memory_new(size, 1), text, size);
}

void *arena_new(Arena *arena, size_t count, size_t size) {
    const size_t align = _Alignof(max_align_t);
    const size_t bytes = (total_bytes(count, size) + align - 1) / align * align;
    if (!arena->newest || arena->used + bytes > arena->newest->size) {
        const size_t block_size = bytes > ARENA_BLOCK_BYTES ? bytes : ARENA_BLOCK_BYTES;
        ArenaBlock *block = memory_new(1, sizeof *block + block_size);
        block->older = arena->newest;
        block->size = block_size;
        *arena = (Arena){.newest = block};
    }
    void *start = (char *)arena->newest->data + arena->used;
    arena->used += bytes;
    return start;
}

void *arena_copy(Arena *arena, const void *block, size_t size) {
    return size ? memcpy(arena_new(arena, size, 1), block, size) : NULL;
}

char *arena_copy_string(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text) + 1);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
