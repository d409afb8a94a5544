// arpg schema: prints the level format as a JSON schema.
#include "app/commands.h"

#include "arpg/level/format.h"

#include <stdio.h>

ExitStatus command_schema(void) {
    Buffer text = {0};
    schema_write(&text);
    fputs(text.data, stdout);
    buffer_free(&text);
    return EXIT_OK;
}
