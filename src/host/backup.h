// What writing a backup and restoring one have in common.
#pragma once

#include <stdbool.h>

// Whether a symbolic link is a name's claim or a second key. A backup keeps no other as a link.
bool backup_is_our_link(const char *name, const char *target);
bool backup_is_one(const char *path);
