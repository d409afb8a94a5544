#include "route.h"

#include <stddef.h>

#define TOUCH(name)                                                                                \
    {                                                                                              \
        DEED_TOUCH, name, {                                                                        \
            0                                                                                      \
        }                                                                                          \
    }
#define TALK(name, ...)                                                                            \
    {                                                                                              \
        DEED_TALK, name, {                                                                         \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define DEFEAT(name)                                                                               \
    {                                                                                              \
        DEED_DEFEAT, name, {                                                                       \
            0                                                                                      \
        }                                                                                          \
    }

// clang-format off
const Errand THOROUGH_ROUTE[] = {
    TALK("gran", 1), TOUCH("odo's door"), TALK("odo", 1, 1), TOUCH("odo's door"),
    TALK("goose", 1), TOUCH("wood tea"), TALK("woodcutter", 1), DEFEAT("sergeant"), TALK("pip", 1),
    TOUCH("bridge tea"), TALK("scholar", 1), TOUCH("south sunstone"), TOUCH("island heart"),
    TOUCH("east sunstone"), TOUCH("north sunstone"), TOUCH("lamp"),
    TALK("deserter", 1), TOUCH("crag tea"), TOUCH("cave mouth"),
    TOUCH("cave heart"), TOUCH("cave tea"), DEFEAT("den mother"), TOUCH("winch"),
    TOUCH("cave stair"), TALK("pedlar again", 1), TOUCH("keep tea"), TALK("porter", 1),
    TOUCH("keep door"), TALK("cook", 1), TOUCH("library lever"), DEFEAT("captain"),
    TOUCH("last tea"), DEFEAT("baron"), TALK("baron awake", 1), TALK("bell", 1),
    {DEED_END, NULL, {0}},
};

const Errand HASTY_ROUTE[] = {
    TALK("gran", 1), TOUCH("odo's door"), TALK("odo", 1, 2), TOUCH("odo's door"),
    TOUCH("wood tea"), DEFEAT("sergeant"),
    TOUCH("bridge tea"), TOUCH("south sunstone"), TOUCH("east sunstone"), TOUCH("north sunstone"),
    TOUCH("lamp"), TOUCH("crag tea"), TOUCH("cave mouth"), TOUCH("cave tea"), TOUCH("winch"),
    TOUCH("cave stair"), TOUCH("keep tea"), TALK("porter", 1),
    DEFEAT("west doorman"), DEFEAT("east doorman"),
    TOUCH("keep door"), TOUCH("library lever"), DEFEAT("captain"),
    TOUCH("last tea"), DEFEAT("baron"), TALK("bell", 1),
    {DEED_END, NULL, {0}},
};
// clang-format on
