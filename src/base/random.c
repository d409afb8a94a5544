#include "arpg/base/random.h"

uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

int random_between(Random *random, int low, int high) {
    const int choices = high - low + 1;
    return low + (int)(random_next(random) % (uint64_t)choices);
}

uint64_t hash_more(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *byte = bytes;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ byte[i]) * 0x100000001b3U;
    return hash;
}

uint64_t hash_bytes(const void *bytes, size_t size) {
    return hash_more(0xcbf29ce484222325U, bytes, size);
}

uint32_t hash_point(int x, int y) {
    Random mixer = {(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
    return (uint32_t)random_next(&mixer);
}
