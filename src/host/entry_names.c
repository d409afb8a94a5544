// The names on a party's entry.
#include "arpg/host/scores.h"

#include <stdio.h>
#include <string.h>

void entry_name_friends(Entry *entry, const Recording *recording) {
    Buffer names = {0};
    for (int player = 1; entry->result.friends && player < MAX_PLAYERS; player++) {
        PlayerName name;
        if (!name_parse(recording->names[player], &name))
            buffer_format(&names, "%s%s", names.size ? "\t" : "", name.text);
    }
    snprintf(entry->friends, sizeof entry->friends, "%s", buffer_text(&names));
    buffer_free(&names);
}

void entry_name_recording(const Entry *entry, Recording *recording) {
    Buffer names = {0};
    buffer_format(&names, "%s\t%s", entry->name.text, entry->friends);
    char *rest = names.data;
    for (int player = 0; player < MAX_PLAYERS && rest; player++)
        if (*recording->names[player])
            snprintf(recording->names[player], RECORDED_NAME_BYTES, "%s", strsep(&rest, "\t"));
    buffer_free(&names);
}

void entry_add_names(const Entry *entry, Buffer *text) {
    buffer_format(text, "%s%s", entry->name.text, *entry->friends ? ", " : "");
    for (const char *at = entry->friends; *at; at++)
        if (*at == '\t')
            buffer_add_text(text, ", ");
        else
            buffer_add_byte(text, *at);
}
