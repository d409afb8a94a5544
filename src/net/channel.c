#include "arpg/net/channel.h"

#include "arpg/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { READ_BYTES = 16 * 1024 };

typedef enum SocketUse { SOCKET_LISTENS, SOCKET_CONNECTS } SocketUse;

static bool set_up(int file) {
    return file >= 0 && fcntl(file, F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(file, F_SETFL, O_NONBLOCK) == 0;
}

static bool attach(int file, const char *path, SocketUse use) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const struct sockaddr *general = (const struct sockaddr *)&address;
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    if (use == SOCKET_CONNECTS)
        return connect(file, general, sizeof address) == 0;
    unlink(path);
    return bind(file, general, sizeof address) == 0 && listen(file, SOMAXCONN) == 0;
}

// An address has room for only about 100 bytes of path, so a longer one is reached from its folder.
static bool attach_at_any_depth(int file, const char *path, SocketUse use) {
    if (strlen(path) < sizeof(struct sockaddr_un){0}.sun_path)
        return attach(file, path, use);
    char *folder = memory_copy_string(path);
    folder[file_base_name(path) - path] = '\0';
    const int home = open(".", O_RDONLY | O_CLOEXEC);
    bool is_attached = home >= 0 && chdir(folder) == 0;
    if (is_attached) {
        is_attached = attach(file, file_base_name(path), use);
        is_attached &= fchdir(home) == 0;
    }
    if (home >= 0)
        close(home);
    free(folder);
    return is_attached;
}

static int open_socket(const char *path, SocketUse use) {
    const int file = socket(AF_UNIX, SOCK_STREAM, 0);
    if (set_up(file) && attach_at_any_depth(file, path, use))
        return file;
    const int error = errno;
    if (file >= 0)
        close(file);
    errno = error;
    return -1;
}

int channel_listen(const char *path) {
    return open_socket(path, SOCKET_LISTENS);
}

bool channel_accept(Channel *channel, int listener) {
    const int file = accept(listener, NULL, NULL);
    *channel = (Channel){.is_open = file >= 0, .file = file};
    if (!set_up(file))
        channel_close(channel);
    return channel->is_open;
}

bool channel_connect(Channel *channel, const char *path) {
    channel_close(channel);
    channel->file = open_socket(path, SOCKET_CONNECTS);
    channel->is_open = channel->file >= 0;
    return channel->is_open;
}

static void hang_up(Channel *channel) {
    if (channel->is_open)
        close(channel->file);
    channel->is_open = false;
    buffer_free(&channel->unsent);
}

void channel_close(Channel *channel) {
    hang_up(channel);
    buffer_free(&channel->unread);
}

void channel_send(Channel *channel, const NetMessage *message) {
    if (!channel->is_open)
        return;
    const bool is_blocked = channel->unsent.size;
    message_write(message, &channel->unsent);
    if (!is_blocked)
        channel_flush(channel);
}

void channel_send_text(Channel *channel, NetMessageKind kind, const char *text) {
    NetMessage message = {.kind = kind};
    buffer_add_text(&message.text, text);
    channel_send(channel, &message);
    message_free(&message);
}

// If the other end has gone, its last words have still to be read. So only reading closes.
void channel_flush(Channel *channel) {
    Buffer *unsent = &channel->unsent;
    if (!unsent->size)
        return;
    const ssize_t sent = send(channel->file, unsent->data, unsent->size, MSG_NOSIGNAL);
    if (sent >= 0)
        buffer_drop_front(unsent, (size_t)sent);
    else if (errno != EAGAIN && errno != EINTR)
        buffer_truncate(unsent, 0);
}

void channel_fill(Channel *channel, size_t most) {
    char bytes[READ_BYTES];
    for (ssize_t got = sizeof bytes;
         channel->is_open && got == (ssize_t)sizeof bytes && channel->unread.size < most;) {
        got = read(channel->file, bytes, sizeof bytes);
        if (got > 0)
            buffer_add(&channel->unread, bytes, (size_t)got);
        else if (got == 0 || (errno != EAGAIN && errno != EINTR))
            hang_up(channel);
    }
}

struct pollfd channel_file(const Channel *channel) {
    return (struct pollfd){.fd = channel->is_open ? channel->file : -1,
                           .events = (short)(POLLIN | (channel->unsent.size ? POLLOUT : 0))};
}
