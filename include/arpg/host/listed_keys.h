// A host's authorized_keys. A key is as sshd gives it: its type, a blank, and base64.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/buffer.h"
#include "arpg/base/problems.h"

enum { KEY_HASH_DIGITS = 32 };

typedef struct ListedKey {
    Buffer options; // which end with their blank
    Buffer key;
    char *folder; // its player's
} ListedKey;
typedef ARRAY(ListedKey) ListedKeyArray;

// The folder that belongs to the key, or would. Free it.
char *key_folder(const char *host_folder, const char *key);
// False if the line has no key.
bool listed_keys_split_line(const char *line, Buffer *options, Buffer *key);
// An sshd of the operator's own has its list elsewhere.
bool listed_keys_exist(const char *host_folder);
ListedKeyArray listed_keys_read(const char *host_folder);
// Even in a comment.
bool listed_keys_mention(const char *host_folder, const char *key);
bool listed_keys_add(const char *host_folder, const char *options, const char *key,
                     const char *name, Problems *problems);
void listed_keys_free(ListedKeyArray *keys);
