// arpg schema: prints the level format as a JSON schema, or as Tiled's custom types.
#include "app/commands.h"

#include "arpg/level/format.h"

#include <stdio.h>

ExitStatus command_schema(const Options *options) {
    Buffer text = {0};
    (options->for_tiled ? tiled_write_types : schema_write)(&text);
    fputs(text.data, stdout);
    buffer_free(&text);
    return EXIT_OK;
}
