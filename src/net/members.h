// A party's players: who gets in, their seats, and what they ask for.
#pragma once

#include "arpg/net/party_server.h"

void members_set_up(PartyServer *party);
// One who has gone silent is away. Returns whether any has a command that waits for its tick.
bool members_look_over(PartyServer *party, double now);
// Brings the list of who is playing up to date.
void members_announce(PartyServer *party);
void members_free(PartyServer *party);

void members_tell(PartyServer *party, const char *format, ...) PRINTF_LIKE(2);
// Tells them if saving has failed, and keeps that for those who come later.
void members_tell_of_trouble(PartyServer *party, const Problems *problems);
void members_tell_result(PartyServer *party);
