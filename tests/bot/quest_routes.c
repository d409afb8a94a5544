#include "quest_routes.h"

#include <stddef.h>

// clang-format off
const Stop THOROUGH_ROUTE[] = {
    {"gran", {1}}, {"odo's door", {0}}, {"odo", {1, 1}}, {"odo's door", {0}}, {"slippers", {0}},
    {"goose", {1}}, {"wood tea", {0}}, {"woodcutter", {1}}, {"sergeant", {0}}, {"pip", {1}},
    {"bridge tea", {0}}, {"scholar", {1}}, {"bow", {0}}, {"south sunstone", {0}},
    {"island heart", {0}}, {"east sunstone", {0}}, {"north sunstone", {0}}, {"lamp", {0}},
    {"deserter", {1}}, {"crag tea", {0}}, {"cave mouth", {0}}, {"bomb bag", {0}},
    {"cave heart", {0}}, {"cave tea", {0}}, {"hoard", {0}}, {"den mother", {0}}, {"winch", {0}},
    {"cave stair", {0}}, {"pedlar again", {1}}, {"keep tea", {0}}, {"porter", {1}},
    {"keep door", {0}}, {"cook", {1}}, {"library lever", {0}}, {"captain", {0}},
    {"last tea", {0}}, {QUEST_BOSS, {0}}, {"baron awake", {1}}, {"bell", {1}},
    {NULL, {0}},
};

const Stop HASTY_ROUTE[] = {
    {"gran", {1}}, {"odo's door", {0}}, {"odo", {1, 2}}, {"odo's door", {0}}, {"slippers", {0}},
    {"wood tea", {0}}, {"sergeant", {0}}, {"bridge tea", {0}}, {"bow", {0}},
    {"south sunstone", {0}}, {"east sunstone", {0}}, {"north sunstone", {0}}, {"lamp", {0}},
    {"crag tea", {0}}, {"cave mouth", {0}}, {"bomb bag", {0}}, {"cave tea", {0}}, {"winch", {0}},
    {"cave stair", {0}}, {"keep tea", {0}}, {"porter", {1}},
    {"west doorman", {0}}, {"east doorman", {0}},
    {"keep door", {0}}, {"library lever", {0}}, {"captain", {0}},
    {"last tea", {0}}, {QUEST_BOSS, {0}}, {"bell", {1}},
    {NULL, {0}},
};
// clang-format on
