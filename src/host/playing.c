#include "arpg/host/playing.h"

#include "arpg/base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define LAYOUT "playing 3"
#define END_STRING(text) ((text)[sizeof(text) - 1] = '\0')

void playing_announce(Announcement *announcement, const char *host_folder, Playing playing) {
    snprintf(playing.layout, sizeof playing.layout, LAYOUT);
    if (!announcement->presence.path) {
        Buffer folder = {0};
        buffer_format(&folder, "%s/" PLAYING_FOLDER, host_folder);
        presence_announce(&announcement->presence, folder.data,
                          &(Buffer){.data = (char *)&playing, .size = sizeof playing});
        buffer_free(&folder);
    } else if (memcmp(&playing, &announcement->playing, sizeof playing) == 0 ||
               pwrite(announcement->presence.file, &playing, sizeof playing, 0) < 0) {
        return;
    }
    announcement->playing = playing;
}

void playing_withdraw(Announcement *announcement) {
    presence_withdraw(&announcement->presence);
}

typedef struct Search {
    const char *host_folder;
    PlayingArray *list;
} Search;

// A party's socket belongs to whoever has its lock, but a login's own would lie there for good.
static void remove_socket(const char *host_folder, const Playing *playing) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", host_folder, playing->socket);
    if (text_starts_with(playing->socket, PLAYING_FOLDER "/") && !strstr(playing->socket, ".."))
        unlink(path.data);
    buffer_free(&path);
}

static void visit(void *context, int file, bool is_alive) {
    const Search *search = context;
    Playing playing;
    if (read(file, &playing, sizeof playing) != (ssize_t)sizeof playing ||
        memcmp(playing.layout, LAYOUT, sizeof LAYOUT) != 0)
        return;
    END_STRING(playing.socket);
    END_STRING(playing.name.text);
    END_STRING(playing.where);
    END_STRING(playing.daily.text);
    END_STRING(playing.listed_party.text);
    if (is_alive)
        array_push(search->list, playing);
    else
        remove_socket(search->host_folder, &playing);
}

static int by_name(const void *first, const void *second) {
    return strcasecmp(((const Playing *)first)->name.text, ((const Playing *)second)->name.text);
}

void playing_list(const char *host_folder, PlayingArray *list) {
    Buffer folder = {0};
    buffer_format(&folder, "%s/" PLAYING_FOLDER, host_folder);
    list->count = 0;
    presence_visit(folder.data, visit, &(Search){host_folder, list});
    if (list->count)
        qsort(list->items, (size_t)list->count, sizeof *list->items, by_name);
    buffer_free(&folder);
}
