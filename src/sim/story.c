#include "arpg/sim/story.h"

#include "arpg/base/number.h"

bool terms_hold(Terms terms, const Flags *flags) {
    for (int i = 0; i < terms.count; i++) {
        const Term *term = &terms.items[i];
        if ((flags->counts[term->flag] >= term->count) == term->negated)
            return false;
    }
    return true;
}

static void add_terms(Flags *flags, Terms terms, int sign) {
    for (int i = 0; i < terms.count; i++) {
        int16_t *count = &flags->counts[terms.items[i].flag];
        *count = (int16_t)int_clamp(*count + sign * terms.items[i].count, 0, FLAG_CEILING);
    }
}

void flags_apply(Flags *flags, const Effect *effect) {
    add_terms(flags, effect->take, -1);
    add_terms(flags, effect->give, +1);
}
