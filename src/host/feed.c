#include "arpg/host/feed.h"

#include "host/feed_format.h"

#include "arpg/game/state.h"
#include "arpg/io/save.h"

#include <fcntl.h>
#include <unistd.h>

enum { READ_BYTES = 64 * 1024, NO_RECORD = -1 };

static bool read_more(Feed *feed) {
    Buffer *unread = &feed->unread;
    buffer_reserve(unread, READ_BYTES);
    const ssize_t got = unread->size < MAX_FEED_BYTES
                            ? read(feed->file, unread->data + unread->size, READ_BYTES)
                            : 0;
    unread->size += got > 0 ? (size_t)got : 0;
    unread->data[unread->size] = '\0';
    return got > 0;
}

// Returns its kind, or NO_RECORD until all of it has come. `used` is how much of `unread` is done
// with.
static int next_record(Feed *feed, size_t *used, Buffer *bytes) {
    do {
        Codec codec = codec_reader(buffer_text(&feed->unread) + *used, feed->unread.size - *used);
        const int kind = codec_int(&codec, 0, 0, RECORD_KINDS - 1);
        codec_buffer(&codec, bytes);
        if (!codec.failed) {
            *used = feed->unread.size - codec.remaining;
            return kind;
        }
        buffer_drop_front(&feed->unread, *used);
        *used = 0;
    } while (read_more(feed));
    return NO_RECORD;
}

Run *feed_open(Feed *feed, const char *host_folder, const Playing *playing) {
    Buffer path = {0};
    Buffer bytes = {0};
    Problems ignored = {0};
    size_t used = 0;
    buffer_format(&path, FEEDS_FOLDER "/%s", host_folder, playing->feed);
    const int file = open(path.data, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    *feed = (Feed){.is_open = file >= 0, .file = file};
    Run *run = feed->is_open && lseek(file, sizeof *playing, SEEK_SET) > 0 &&
                       next_record(feed, &used, &bytes) == RECORD_GAME
                   ? save_decode("feed", &bytes, &ignored)
                   : NULL;
    buffer_drop_front(&feed->unread, used);
    buffer_truncate(&path, 0);
    buffer_format(&path, WATCHERS_FOLDER, host_folder);
    if (run)
        presence_announce(&feed->presence, path.data, playing->feed, &(Buffer){0});
    else
        feed_close(feed);
    problems_free(&ignored);
    buffer_free(&bytes);
    buffer_free(&path);
    return run;
}

bool feed_read(Feed *feed, const Run *run, InputLog *inputs, History *history) {
    bool lasts = presence_lasts(feed->file); // first, so that the last commands are not missed
    Buffer bytes = {0};
    World *trial = NULL; // the history takes only states that are known to load
    size_t used = 0;
    for (int kind = next_record(feed, &used, &bytes); kind != NO_RECORD;
         kind = next_record(feed, &used, &bytes)) {
        if (kind == RECORD_STATE && !trial)
            trial = world_new(&run->level, run->world->tick_rate, run->seed);
        if (!(kind == RECORD_STATE ? state_read(trial, &bytes)
                                   : feed_read_commands(inputs, &bytes))) {
            lasts = false;
            break;
        }
        if (kind == RECORD_STATE && trial->tick <= inputs->end)
            history_add(history, trial);
    }
    world_free(trial);
    buffer_free(&bytes);
    if (!lasts)
        feed_close(feed);
    return lasts;
}

void feed_close(Feed *feed) {
    if (feed->is_open)
        close(feed->file);
    presence_withdraw(&feed->presence);
    buffer_free(&feed->unread);
    *feed = (Feed){0};
}
