#include "arpg/game/level.h"
#include "arpg/game/state.h"

Vec codec_vec(Codec *codec, Vec vec, double limit) {
    const double x = codec_real(codec, vec.x, limit);
    return (Vec){x, codec_real(codec, vec.y, limit)};
}

Vec named_vec(NamedFields fields, const char *name, Vec value, Vec absent, double limit) {
    const bool differs =
        !real_is_identical(value.x, absent.x) || !real_is_identical(value.y, absent.y);
    return named_field(fields, name, differs) ? codec_vec(fields.codec, value, limit) : absent;
}

Vec named_point(NamedFields fields, const char *name, Vec value, Vec absent) {
    return named_vec(fields, name, value, absent, 2 * MAX_COORDINATE);
}

Vec named_direction(NamedFields fields, const char *name, Vec value, Vec absent) {
    return named_vec(fields, name, value, absent, 1.001);
}
