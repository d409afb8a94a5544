// A seeded generator (SplitMix64) and a hash (FNV-1a), the same on every machine.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state; // any value is a good seed
} Random;

uint64_t random_next(Random *random);
// From `low` to `high`, both included.
int random_between(Random *random, int low, int high);

uint64_t hash_bytes(const void *bytes, size_t size);
// The hash of what gave `hash`, followed by these bytes.
uint64_t hash_more(uint64_t hash, const void *bytes, size_t size);
// Noise that belongs to a place, for looks. It takes nothing from any generator.
uint32_t hash_point(int x, int y);
