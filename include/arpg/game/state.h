// A world's state as bytes: for saves, for rewinding, and for the state hash.
//
// The state is a list of named fields (codec.h), each of which belongs to the world or to one
// entity. One function both writes and reads each field. Reading checks every value, since a save
// can hold anything; writing puts back the value that was there.
#pragma once

#include "arpg/base/codec.h"
#include "arpg/game/command.h"
#include "arpg/geom/vec.h"

#define MAX_STEP (MAX_TICK * 8)

// Adds the state to `bytes`.
void state_write(const World *world, Buffer *bytes);
// Puts a world of the same level and tick rate into that state. After false, it can only be freed.
bool state_read(World *world, const Buffer *bytes);
// Covers the state that decides the future: not the level, caches, or what is kept for looking at.
uint64_t state_hash(const World *world);

// For a reader of an older format: state_read with another layout, and a part that all layouts
// share.
typedef void StateTransfer(Codec *codec, World *world);
bool state_read_with(StateTransfer *transfer, World *world, const Buffer *bytes);
void state_transfer_engine(NamedFields fields, World *world);

// For a kind's `transfer`, beside named_int and the others in codec.h.
Vec codec_vec(Codec *codec, Vec vec, double limit);
Vec named_vec(NamedFields fields, const char *name, Vec value, Vec absent, double limit);
Vec named_point(NamedFields fields, const char *name, Vec value, Vec absent);
// Of a length up to 1.
Vec named_direction(NamedFields fields, const char *name, Vec value, Vec absent);
