#include "arpg/nav/cell_set.h"

#include "geom/chance.h"

static Arena arena;

static void tear_down(void) {
    arena_free(&arena);
}

TestSuite(cell_set, .fini = tear_down, .timeout = 120);

enum { SIDE = 300, RECTS = 12 };
static const GridCell LAST = {SIDE - 1, SIDE - 1};

static void fill_with_rects(Random *random, GridRect rects[RECTS]) {
    for (GridRect *rect = rects; rect < rects + RECTS; rect++) {
        rect->min.x = random_between(random, 0, LAST.x);
        rect->min.y = random_between(random, 0, LAST.y);
        rect->max.x = int_min(LAST.x, rect->min.x + random_between(random, 0, 130));
        rect->max.y = int_min(LAST.y, rect->min.y + random_between(random, 0, 130));
    }
}

static void assert_is_union(const CellSet *set, const GridRect rects[RECTS]) {
    int wrong = 0;
    for (int y = -2; y < SIDE + 2; y++)
        for (int x = -2; x < SIDE + 2; x++) {
            bool inside = false;
            for (const GridRect *rect = rects; rect < rects + RECTS; rect++)
                inside |=
                    x >= rect->min.x && x <= rect->max.x && y >= rect->min.y && y <= rect->max.y;
            wrong += cell_set_has(set, (GridCell){x, y}) != inside;
        }
    cr_assert_eq(wrong, 0);
}

static Buffer written(const CellSet *set) {
    Buffer bytes = {0};
    Codec codec = codec_writer(&bytes);
    cell_set_write(set, &codec);
    return bytes;
}

Test(cell_set,
     a_set_of_cells_holds_just_what_was_added_and_writes_the_same_bytes_in_whatever_order) {
    for (Random random = {1}; random.state < 20; random.state++) {
        Random shapes = random;
        GridRect rects[RECTS];
        fill_with_rects(&shapes, rects);
        CellSet forward = {0};
        CellSet backward = {0};
        for (int i = 0; i < RECTS; i++) {
            cell_set_add(&forward, &arena, rects[i]);
            cell_set_add(&backward, &arena, rects[RECTS - 1 - i]);
        }
        assert_is_union(&forward, rects);

        Buffer first = written(&forward);
        Buffer second = written(&backward);
        cr_assert(first.size == second.size && !memcmp(first.data, second.data, first.size));

        cell_set_add(&backward, &arena, (GridRect){{0, 0}, LAST});
        Codec reader = codec_reader(first.data, first.size);
        cell_set_read(&backward, &arena, &reader, LAST);
        cr_assert(!reader.failed && !reader.remaining);
        assert_is_union(&backward, rects);

        buffer_free(&first);
        buffer_free(&second);
    }
}

Test(cell_set, reading_refuses_cells_beyond_the_grid) {
    CellSet set = {0};
    cell_set_add(&set, &arena, (GridRect){{SIDE - 5, 0}, {SIDE, 3}});
    Buffer bytes = written(&set);
    Codec reader = codec_reader(bytes.data, bytes.size);
    cell_set_read(&set, &arena, &reader, LAST);
    cr_assert(reader.failed);
    cr_assert_not(cell_set_has(&set, (GridCell){SIDE, 0}));
    buffer_free(&bytes);
}
