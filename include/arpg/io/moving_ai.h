// The maps and scenarios of the Moving AI pathfinding benchmarks. docs/pathfinders.md has the
// formats.
#pragma once

#include "arpg/base/problems.h"

enum { MAX_BENCHMARK_SIDE = 4096, MAX_SCENARIOS = 1000000 };

typedef struct BenchmarkMap {
    int width, height;
    bool *passable; // row by row
} BenchmarkMap;

typedef struct Scenario {
    int line;
    char *map_path; // beside the scenarios; those that follow each other on one map share it
    int width, height;
    int start_x, start_y, goal_x, goal_y;
    double optimal;
} Scenario;

typedef ARRAY(Scenario) ScenarioArray;

// Free the result of each either way.
bool moving_ai_read_scenarios(const char *path, ScenarioArray *scenarios, Problems *problems);
bool moving_ai_read_map(const char *path, BenchmarkMap *map, Problems *problems);
void moving_ai_free_scenarios(ScenarioArray *scenarios);
