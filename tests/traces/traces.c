// `arpg simulate` against what upstream's own code did with the levels in cases/ (agpunicas at
// commit 19b45e3, at 100 Hz). A case gives positions as [tick, id, x, y], each change of a
// soldier's plan as [tick, state, target], and the tick at which a soldier is gone (null: never).
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <cJSON.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#define CASES SOURCE_DIR "/tests/traces/cases/"
enum { TICK_SLACK = 4, MAX_TICKS = 10000, NEVER = -1 };
static const double PLAN_TIME_SLACK = 0.05;
static const double TARGET_SLACK_UNITS = 0.002;

SUITE(traces);

typedef struct Trace {
    cJSON *wanted;
    cJSON *frames[MAX_TICKS];
    int count;
} Trace;

static cJSON *field(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static double number_at(const cJSON *list, int index) {
    return cJSON_GetNumberValue(cJSON_GetArrayItem(list, index));
}

// NULL if it is gone.
static const cJSON *actor_at(const Trace *trace, int tick, int id) {
    const cJSON *actor = NULL;
    cJSON_ArrayForEach (actor, field(trace->frames[tick], "actors"))
        if (field(actor, "id")->valueint == id)
            return actor;
    return NULL;
}

static void check_position(const Trace *trace, const cJSON *wanted) {
    const int tick = (int)number_at(wanted, 0);
    const cJSON *actor = actor_at(trace, tick, (int)number_at(wanted, 1));
    const double off = hypot(cJSON_GetNumberValue(field(actor, "x")) - number_at(wanted, 2),
                             cJSON_GetNumberValue(field(actor, "y")) - number_at(wanted, 3));
    cr_assert(off <= field(trace->wanted, "tolerance")->valuedouble, "%g off at tick %d", off,
              tick);
}

static bool same_plan(const cJSON *a, const cJSON *b) {
    return cJSON_Compare(field(a, "state"), field(b, "state"), true) &&
           cJSON_Compare(field(a, "target"), field(b, "target"), true);
}

static void check_plan(const cJSON *soldier, int tick, const cJSON *wanted) {
    const cJSON *wanted_target = cJSON_GetArrayItem(wanted, 2);
    const cJSON *target = field(soldier, "target");
    cr_assert_str_eq(field(soldier, "state")->valuestring,
                     cJSON_GetArrayItem(wanted, 1)->valuestring);
    cr_assert(cJSON_IsNull(wanted_target) ||
                  hypot(number_at(target, 0) - number_at(wanted_target, 0),
                        number_at(target, 1) - number_at(wanted_target, 1)) <= TARGET_SLACK_UNITS,
              "another target at tick %d", tick);
    const double wanted_tick = number_at(wanted, 0);
    cr_assert(fabs(tick - wanted_tick) <= TICK_SLACK + wanted_tick * PLAN_TIME_SLACK,
              "the plan of tick %g came at tick %d", wanted_tick, tick);
}

static void check_plans(const Trace *trace, int id, const cJSON *wanted) {
    const cJSON *before = NULL;
    for (int tick = 0; tick < trace->count && wanted; tick++) {
        const cJSON *soldier = actor_at(trace, tick, id);
        if (soldier && !same_plan(soldier, before)) {
            check_plan(soldier, tick, wanted);
            wanted = wanted->next;
        }
        before = soldier;
    }
    cr_assert_null(wanted, "the plan of tick %g never came", number_at(wanted, 0));
}

static void check_death(const Trace *trace, int id, const cJSON *wanted) {
    int died = NEVER;
    for (int tick = 0; tick < trace->count && died == NEVER; tick++)
        died = actor_at(trace, tick, id) ? NEVER : tick;
    cr_assert(cJSON_IsNull(wanted) ? died == NEVER
                                   : died != NEVER && abs(died - wanted->valueint) <= TICK_SLACK,
              "soldier %d died at tick %d", id, died);
}

static void simulate(Trace *trace) {
    const int ticks = field(trace->wanted, "ticks")->valueint;
    const Finished run =
        ARPG("simulate", scratch_format(CASES "%s", field(trace->wanted, "level")->valuestring),
             "--inputs", scratch_format(CASES "%s", field(trace->wanted, "inputs")->valuestring),
             "--ticks", scratch_format("%d", ticks));
    cr_assert_eq(run.status, 0, "%s", run.errors);
    for (const char *line = run.output; *line && trace->count < MAX_TICKS; line++)
        cr_assert(trace->frames[trace->count++] = cJSON_ParseWithOpts(line, &line, false));
    cr_assert_eq(trace->count, ticks + 1);
}

static void check_case(const char *name) {
    Trace trace = {.wanted =
                       cJSON_Parse(scratch_read(scratch_format(CASES "%s.case.json", name))->data)};
    simulate(&trace);
    const cJSON *positions = field(trace.wanted, "positions");
    const cJSON *plans = field(trace.wanted, "plans");
    const cJSON *deaths = field(trace.wanted, "deaths");
    cr_assert(positions || plans || deaths, "the case asks for nothing");
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, positions)
        check_position(&trace, item);
    cJSON_ArrayForEach (item, plans)
        check_plans(&trace, (int)strtol(item->string, NULL, 10), item->child);
    cJSON_ArrayForEach (item, deaths)
        check_death(&trace, (int)strtol(item->string, NULL, 10), item);
    for (int tick = 0; tick < trace.count; tick++)
        cJSON_Delete(trace.frames[tick]);
    cJSON_Delete(trace.wanted);
}

Test(traces, a_soldier_turns_back_from_a_dead_end_once_it_has_explored_it) {
    check_case("far-chase");
}

Test(traces, of_equally_near_goals_the_first_reached_wins) {
    check_case("goal-tie");
}

Test(traces, a_soldier_chases_through_a_maze) {
    check_case("maze-chase");
}

Test(traces, a_soldier_patrols_its_corners_in_order) {
    check_case("patrol");
}

Test(traces, a_portal_takes_link_there_and_back_without_a_bounce) {
    check_case("portal");
}

Test(traces, link_pushes_an_npc_until_a_wall_holds_it) {
    check_case("push-npc");
}

Test(traces, link_slides_along_rotated_boxes) {
    check_case("slope");
}

Test(traces, the_blade_reaches_one_side_early_and_the_other_late) {
    check_case("sword-arc");
}

Test(traces, a_swing_toward_a_soldier_kills_it) {
    check_case("sword-hit");
}

Test(traces, a_swing_away_from_a_soldier_misses) {
    check_case("sword-miss");
}

Test(traces, a_thin_wall_holds_from_both_sides) {
    check_case("thin-wall");
}

Test(traces, link_speeds_up_turns_and_brakes) {
    check_case("walk");
}

Test(traces, a_soldier_with_no_free_neighbour_sleeps) {
    check_case("walled-in");
}

Test(traces, two_contacts_in_one_tick_both_push) {
    check_case("wedge");
}
