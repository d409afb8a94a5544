// A binary heap. A cell whose cost falls is pushed again, and its old entry is skipped when it
// comes up.
#include "nav/frontier.h"
#include "nav/eight_way.h"

// On a tie the one that has come further is likelier to be near the goal.
static bool comes_first(OpenCell a, OpenCell b) {
    return a.priority < b.priority || (a.priority == b.priority && a.cost > b.cost);
}

static void push(PathTrace *trace, OpenCell entry) {
    array_push(&trace->heap, entry);
    OpenCell *heap = trace->heap.items;
    int at = trace->heap.count - 1;
    for (; at && comes_first(entry, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static OpenCell pop(PathTrace *trace) {
    OpenCell *heap = trace->heap.items;
    const OpenCell first = heap[0];
    const int count = --trace->heap.count;
    const OpenCell last = heap[count];
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && comes_first(heap[child + 1], heap[child]);
        if (!comes_first(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

Frontier frontier_begin(const PathQuery *query, PathTrace *trace) {
    Frontier frontier = {
        .trace = trace,
        .pass = trace_begin_pass(trace, SEARCH_FROM_START, cell_set_extent(query->explored))};
    frontier.pass->is_best_first = true;
    trace->heap.count = 0;
    frontier_offer(&frontier, query->start, 0, 0);
    return frontier;
}

bool frontier_take(Frontier *frontier, Visit *best) {
    while (frontier->trace->heap.count) {
        frontier->current = pop(frontier->trace).visit;
        Visit *visit = &frontier->pass->visits.items[frontier->current];
        if (visit->waited == NEVER_EXPANDED) {
            visit->waited = frontier->wave++ - visit->wave;
            *best = *visit;
            return true;
        }
    }
    return false;
}

void frontier_offer(Frontier *frontier, GridCell cell, double cost, double estimate) {
    SearchPass *pass = frontier->pass;
    const Visit *known = pass_find_visit(pass, cell);
    if (known && (known->cost <= cost || known->waited != NEVER_EXPANDED))
        return;
    const int place = known ? (int)(known - pass->visits.items) : pass->visits.count;
    if (!known)
        pass_add_visit(pass,
                       (Visit){.cell = cell, .wave = frontier->wave, .waited = NEVER_EXPANDED});
    pass->visits.items[place].cost = cost;
    pass->visits.items[place].parent = frontier->current;
    push(frontier->trace, (OpenCell){cost + estimate, cost, place});
}

GridCell frontier_parent(const Frontier *frontier) {
    const Visit *visits = frontier->pass->visits.items;
    return visits[visits[frontier->current].parent].cell;
}

void frontier_finish(const Frontier *frontier) {
    const Visit *visits = frontier->pass->visits.items;
    PathTrace *trace = frontier->trace;
    // A parent may be many cells away, in a straight or diagonal line.
    for (int at = frontier->current; at; at = visits[at].parent) {
        const GridCell parent = visits[visits[at].parent].cell;
        const GridCell back = grid_direction(visits[at].cell, parent);
        for (GridCell cell = visits[at].cell; !grid_cell_equal(cell, parent);
             cell = grid_step(cell, back))
            array_push(&trace->route, cell);
    }
    for (int low = 0, high = trace->route.count - 1; low < high; low++, high--) {
        const GridCell cell = trace->route.items[low];
        trace->route.items[low] = trace->route.items[high];
        trace->route.items[high] = cell;
    }
}
