// What the environment says of the terminal, before the terminal itself has been asked.
#pragma once

#include "arpg/base/problems.h"
#include "arpg/term/display.h"

enum { TERM_NAME_BYTES = 64 };

typedef enum Encoding { ENCODING_UNKNOWN, ENCODING_ASCII, ENCODING_UTF8 } Encoding;

// Opens the screen under TERM or a likelier name, which goes in `name`. `depth` is what the user
// asked for, if `forced`, and becomes what will be used. NULL after reporting why not.
Display *detect_display(char name[TERM_NAME_BYTES], ColorDepth *depth, bool forced,
                        Problems *problems);
// Unknown where the locale is unset or not installed.
Encoding detect_encoding(void);
// Whether TERM says that the cursor cannot be moved.
bool detect_dumb(void);
// Whether this is a login over SSH.
bool detect_remote(void);
