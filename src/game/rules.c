#include "arpg/game/rules.h"

#include "arpg/base/number.h"

Rules rules_for(int level_format, int version) {
    const bool is_fair = level_format >= 2 && version >= 3;
    return (Rules){
        .version = int_clamp(version, 1, RULES_VERSION),

        .has_slim_colliders = level_format >= 2,
        .stocks_many_volleys = level_format >= 2,
        .talks_to_nearest = level_format >= 2,
        .slides_round_corners = level_format >= 2,
        .has_dash = level_format >= 2,
        .sword_turns_about_center = level_format >= 2,
        .swing_must_finish = level_format >= 2,
        .walls_stop_sword = level_format >= 2,
        .has_openings = level_format >= 2,
        .fires_triggers = level_format >= 2,
        .has_difficulties = level_format >= 2,
        .scales_with_party = level_format >= 2,
        .keeps_tally = level_format >= 2,

        .vanishing_ends_attack = version >= 2,
        .archers_wait_for_bolts = version >= 2,
        .gates_wait_for_room = version >= 2,

        .has_eight_ways = is_fair,
        .keeps_early_presses = is_fair,
        .attacks_need_room = is_fair,
        .walks_round_npcs = is_fair,
        .pursues_attackers = is_fair,
        .protects_arrivals = is_fair,
        .bow_avoids_armor = is_fair,
        .drops_land_in_reach = is_fair,
        .refuses_idle_purchase = is_fair,

        .has_impacts = level_format >= 3,
        .has_ricochets = level_format >= 3,
        .has_stealth = level_format >= 3,
    };
}
