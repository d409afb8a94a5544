// What must hold for every level that is compiled into the game.
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/switch.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/story/dialog.h"
#include "arpg/game/story/story.h"
#include "arpg/io/builtin.h"
#include "arpg/view/pane/layers.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/suite.h"

SUITE(builtin_levels);

enum { LESSON_COUNT = 13, MAX_LESSON_BYTES = 320 };

Test(builtin_levels, check_has_nothing_to_say_of_any_built_in_level) {
    cr_assert_str_eq(BUILTIN_LEVELS[0].name, BUILTIN_QUEST);
    for (const BuiltinLevel *level = BUILTIN_LEVELS; level->name; level++) {
        const Finished check = ARPG("check", level->name);
        cr_expect_eq(check.status, 0, "%s", level->name);
        cr_expect_str_empty(check.errors, "%s", check.errors);
        cr_expect_str_empty(check.output, "%s", check.output);
    }
}

Test(builtin_levels, each_lesson_has_a_title_layers_and_a_short_text) {
    int lessons = 0;
    for (const BuiltinLevel *level = BUILTIN_LEVELS; level->name; level++) {
        if (strncmp(level->name, BUILTIN_LESSONS, strlen(BUILTIN_LESSONS)) != 0)
            continue;
        Run *run = test_run_file(level->name);
        Layers layers = 0;
        cr_assert(run->level.title && run->level.lesson && run->level.lesson_layers, "%s",
                  level->name);
        cr_expect(layers_parse(run->level.lesson_layers, &layers) && layers, "%s", level->name);
        cr_expect_leq(strlen(run->level.lesson), MAX_LESSON_BYTES, "%s", level->name);
        run_free(run);
        lessons++;
    }
    cr_assert_eq(lessons, LESSON_COUNT);
}

static void expect_has(const Level *level, const Kind *kind) {
    bool found = false;
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        found |= spec->kind == kind;
    cr_expect(found, "no %s", kind->name);
}

Test(builtin_levels, the_sampler_has_every_kind_of_body_of_format_1) {
    const Kind *const kinds[] = {&WALL_KIND, &PORTAL_KIND, &LINK_KIND, &SOLDIER_KIND, &NPC_KIND,
                                 &ITEM_KIND, &SWITCH_KIND, &BOLT_KIND, &SWORD_KIND};
    Run *run = test_run_file(BUILTIN_PREFIX "sampler");
    for (int i = 0; i < COUNT_OF(kinds); i++)
        expect_has(&run->level, kinds[i]);
    run_free(run);
}
