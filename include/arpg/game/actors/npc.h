// NPCs: they never walk, but they can be pushed, and they talk.
#pragma once

#include "arpg/game/story/dialog.h"

extern const Kind NPC_KIND;

DialogPages npc_dialog(const Entity *npc);
