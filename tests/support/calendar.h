// The date that the game sees. The linker sends its calls of `time` through here.
#pragma once

// As in "2026-12-31 23:59:30", by UTC. Time then stands still.
void calendar_set(const char *moment);
