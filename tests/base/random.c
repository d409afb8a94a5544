#include "arpg/base/random.h"

#include "support/suite.h"

SUITE(random);

Test(random, the_generator_gives_the_numbers_of_splitmix64) {
    Random random = {0};
    cr_assert_eq(random_next(&random), 0xe220a8397b1dcdafU);
    cr_assert_eq(random_next(&random), 0x6e789e6aa1b965f4U);
}

Test(random, the_hash_is_fnv_1a) {
    cr_assert_eq(hash_bytes("foobar", 6), 0x85944171f73967e8U);
}

Test(random, a_range_gives_both_its_ends_and_nothing_beyond) {
    Random random = {7};
    unsigned seen = 0;
    for (int i = 0; i < 1000; i++)
        seen |= 1U << (random_between(&random, -2, 2) + 3);
    cr_assert_eq(seen, 0x3e);
}
