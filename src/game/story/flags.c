#include "arpg/game/story/flags.h"

#include "arpg/base/number.h"

bool requirements_met(Requirements requirements, const Flags *flags) {
    for (int i = 0; i < requirements.count; i++) {
        const Requirement *requirement = &requirements.items[i];
        if ((flags->counts[requirement->flag] >= requirement->count) == requirement->negated)
            return false;
    }
    return true;
}

static void add_amounts(Flags *flags, Requirements amounts, int sign) {
    for (int i = 0; i < amounts.count; i++) {
        int16_t *count = &flags->counts[amounts.items[i].flag];
        *count = (int16_t)int_clamp(*count + sign * amounts.items[i].count, 0, MAX_FLAG_COUNT);
    }
}

void flags_apply(Flags *flags, const Effect *effect) {
    add_amounts(flags, effect->take, -1);
    add_amounts(flags, effect->give, +1);
    for (int i = 0; i < effect->refill.count; i++) {
        int16_t *count = &flags->counts[effect->refill.items[i].flag];
        *count = (int16_t)int_max(*count, effect->refill.items[i].count);
    }
}

void flags_transfer(NamedFields fields, Flags *flags, int count) {
    bool is_any_set = false;
    for (int flag = 0; flag < count; flag++)
        is_any_set |= flags->counts[flag] != 0;
    is_any_set = named_field(fields, "flags", is_any_set);
    for (int flag = 0; flag < count; flag++)
        flags->counts[flag] =
            (int16_t)(is_any_set ? codec_int(fields.codec, flags->counts[flag], 0, MAX_FLAG_COUNT)
                                 : 0);
}
