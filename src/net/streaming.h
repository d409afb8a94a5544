// What a server sends of its match: a snapshot, and then the ticks.
#pragma once

#include "arpg/net/server.h"

void streaming_send_all(Server *server, bool is_for_players, bool is_for_watchers, double now);
