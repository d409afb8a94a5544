// The table of keys as a JSON schema, for completion in a text editor.
#pragma once

#include "arpg/base/buffer.h"

void schema_write(Buffer *text);
