#include "arpg/game/story/flags.h"

#include "arpg/base/number.h"

bool requirements_met(Requirements terms, const Flags *flags) {
    for (int i = 0; i < terms.count; i++) {
        const Requirement *term = &terms.items[i];
        if ((flags->counts[term->flag] >= term->count) == term->negated)
            return false;
    }
    return true;
}

static void add_terms(Flags *flags, Requirements terms, int sign) {
    for (int i = 0; i < terms.count; i++) {
        int16_t *count = &flags->counts[terms.items[i].flag];
        *count = (int16_t)int_clamp(*count + sign * terms.items[i].count, 0, MAX_FLAG_COUNT);
    }
}

void flags_apply(Flags *flags, const Effect *effect) {
    add_terms(flags, effect->take, -1);
    add_terms(flags, effect->give, +1);
}
