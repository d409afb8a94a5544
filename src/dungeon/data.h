// The dungeon's data. It is built into the program and its tests read all of it, so a missing key
// is a bug and not bad input.
#pragma once

#include "arpg/base/random.h"
#include "arpg/dungeon/dungeon.h"

#include <cJSON.h>
#include <stdbool.h>

typedef struct Data {
    cJSON *run, *enemies, *upgrades, *pieces, *ladder;
} Data;

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in parentheses
#define EACH_ENTRY(entry, entries)                                                                 \
    for (const cJSON *entry = (entries)->child; entry; entry = entry->next)
// NOLINTEND(bugprone-macro-parentheses)

Data data_parse(const DungeonTexts *texts);
void data_free(Data *data);

// NULL if it is absent.
const cJSON *data_find(const cJSON *object, const char *key);
const cJSON *data_get(const cJSON *object, const char *key);
const char *data_text(const cJSON *object, const char *key);
// 0 if it is absent.
int data_int(const cJSON *object, const char *key);
// Whether the key is there, with that text.
bool data_is(const cJSON *object, const char *key, const char *text);
// Any one member of a list or an object.
const cJSON *data_pick(const cJSON *list, Random *random);
// Any one character of a text.
char data_pick_char(const char *text, Random *random);

// Puts the value, which it takes over, in place of any that the key has.
void data_set(cJSON *object, const char *key, cJSON *value);
// Copies each member of `changes` into the object. `changes` may be NULL.
void data_merge(cJSON *object, const cJSON *changes);
// Multiplies a number, if the key is there. It keeps two decimal places, or none if `is_whole`.
void data_scale(cJSON *object, const char *key, int percent, bool is_whole);
// Puts `text` for each `blank` in all the value's strings.
void data_fill(cJSON *value, const char *blank, const char *text);
void data_fill_int(cJSON *value, const char *blank, int number);
