#include "arpg/host/playing.h"

#include "host/feed_format.h"

#include "arpg/host/presence.h"

#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#define END_STRING(text) ((text)[sizeof(text) - 1] = '\0')

static void add_playing(void *context, const char *feed, int file) {
    PlayingArray *list = context;
    Playing playing;
    if (read(file, &playing, sizeof playing) != (ssize_t)sizeof playing)
        return;
    END_STRING(playing.version);
    END_STRING(playing.name.text);
    END_STRING(playing.where);
    END_STRING(playing.daily.text);
    snprintf(playing.feed, sizeof playing.feed, "%s", feed);
    if (strcasecmp(playing.version, FEED_VERSION) == 0)
        array_push(list, playing);
}

static int by_name(const void *first, const void *second) {
    return strcasecmp(((const Playing *)first)->name.text, ((const Playing *)second)->name.text);
}

void playing_list(const char *host_folder, PlayingArray *list) {
    Buffer folder = {0};
    buffer_format(&folder, FEEDS_FOLDER, host_folder);
    list->count = 0;
    presence_visit(folder.data, "", add_playing, list);
    if (list->count)
        qsort(list->items, (size_t)list->count, sizeof *list->items, by_name);
    buffer_free(&folder);
}
