// Counts the program's own calls of malloc, calloc and realloc. Link with $(COUNT_ALLOCATIONS).
#pragma once

#include <stdint.h>

int64_t allocations_so_far(void);
