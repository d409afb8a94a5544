// Messages over a Unix socket. No call blocks.
#pragma once

#include "arpg/net/message.h"

#include <poll.h>

typedef ARRAY(struct pollfd) PollArray;

// Starts as {0}, which is closed.
typedef struct Channel {
    bool is_open; // what came before it closed can still be read
    int file;
    Buffer unread, unsent;
} Channel;

// Takes the place of any socket at that path. Gives the file, or -1 with errno set.
int channel_listen(const char *path);
bool channel_accept(Channel *channel, int listener);
bool channel_connect(Channel *channel, const char *path);
// Forgets what has not been read or sent.
void channel_close(Channel *channel);

// What the socket has no room for waits for channel_flush.
void channel_send(Channel *channel, const NetMessage *message);
void channel_send_text(Channel *channel, NetMessageKind kind, const char *text);
void channel_flush(Channel *channel);
// Reads what has come, until about so many bytes wait.
void channel_fill(Channel *channel, size_t most);
// For `poll`.
struct pollfd channel_file(const Channel *channel);
