#include "arpg/geom/vec.h"

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

Vec vec_toward(Vec from, Vec to) {
    const Vec way = vec_sub(to, from);
    const double length = vec_length(way);
    return length > 0 ? (Vec){way.x / length, way.y / length} : (Vec){0, 1};
}

// The Taylor series of cos x (`power` 0) or of sin x / x (`power` 1), for |x| up to pi / 4.
static double taylor(double x, int power) {
    double sum = 1;
    for (int n = 18 + power; n > power; n -= 2)
        sum = 1 - sum * x * x / (n * (n - 1));
    return sum;
}

Vec vec_from_degrees(double degrees) {
    const double turned = fmod(degrees, 360);
    const double quarters = round(turned / 90);
    const double rest = (turned - quarters * 90) * RADIANS_PER_DEGREE;
    Vec direction = {taylor(rest, 0), -rest * taylor(rest, 1)};
    for (int left = ((int)quarters + 4) % 4; left > 0; left--)
        direction = (Vec){direction.y, -direction.x};
    return direction;
}
