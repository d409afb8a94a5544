#include "arpg/net/message.h"

#include <string.h>

enum { LENGTH_BYTES = 4 };

static void transfer_hello(Codec *codec, NetMessage *message) {
    codec_text(codec, message->version, sizeof message->version);
    if (strcmp(message->version, PROTOCOL_VERSION) != 0) {
        codec->remaining = 0; // the rest is that version's own business
        return;
    }
    codec_text(codec, message->name.text, sizeof message->name.text);
    message->player = codec_int(codec, message->player, 0, UINT8_MAX);
    message->level = codec_bits(codec, message->level);
    message->is_watcher = codec_bool(codec, message->is_watcher);
    message->may_be_renamed = codec_bool(codec, message->may_be_renamed);
    message->is_set = codec_bool(codec, message->is_set);
}

static void transfer_player(Codec *codec, NetMessage *message, int lowest) {
    message->player = codec_int(codec, message->player, lowest, MAX_PLAYERS - 1);
}

static void transfer_snapshot(Codec *codec, NetMessage *message) {
    transfer_player(codec, message, -1);
    message->practice = (Practice)codec_int(codec, (int)message->practice, 0, PRACTICE_COUNT - 1);
    message->is_set = codec_bool(codec, message->is_set);
    codec_buffer(codec, &message->game);
    codec_buffer(codec, &message->states);
    codec_buffer(codec, &message->commands);
}

static void transfer(Codec *codec, NetMessage *message) {
    message->kind = (NetMessageKind)codec_int(codec, (int)message->kind, 0, NET_KIND_COUNT - 1);
    switch (message->kind) {
    case NET_HELLO: transfer_hello(codec, message); break;
    case NET_REFUSED:
    case NET_NOTICE: codec_buffer(codec, &message->text); break;
    case NET_COMMAND:
        message->is_set = codec_bool(codec, message->is_set);
        message->number = codec_long(codec, message->number, 0, MAX_CALM_MILLISECONDS);
        command_transfer(codec, &message->command, &message->answers);
        break;
    case NET_ALLOW_WATCHING:
    case NET_LIST: message->is_set = codec_bool(codec, message->is_set); break;
    case NET_REMOVE: transfer_player(codec, message, 0); break;
    case NET_CHAT:
        transfer_player(codec, message, 0);
        codec_buffer(codec, &message->text);
        break;
    case NET_PING:
        transfer_player(codec, message, 0);
        message->at = codec_vec(codec, message->at, 2 * MAX_COORDINATE);
        break;
    case NET_SNAPSHOT: transfer_snapshot(codec, message); break;
    case NET_TICKS:
        message->urgency = (Urgency)codec_int(codec, (int)message->urgency, 0, URGENCY_OWN_COMMAND);
        codec_buffer(codec, &message->commands);
        break;
    case NET_ROSTER:
        roster_transfer(codec, &message->roster);
        transfer_player(codec, message, 0);
        message->connected = codec_int(codec, message->connected, 0, ALL_PLAYERS);
        message->number = codec_long(codec, message->number, 0, INT32_MAX);
        break;
    case NET_RESULT:
        codec_buffer(codec, &message->text);
        message->number = codec_long(codec, message->number, 0, MAX_TICK);
        break;
    case NET_AWAY:
    case NET_RESYNC:
    case NET_KIND_COUNT: break;
    }
}

void message_write(const NetMessage *message, Buffer *bytes) {
    NetMessage copy = *message;
    const size_t start = bytes->size;
    buffer_add(bytes, (char[LENGTH_BYTES]){0}, LENGTH_BYTES);
    Codec codec = codec_writer(bytes);
    transfer(&codec, &copy);
    for (size_t i = 0; i < LENGTH_BYTES; i++)
        bytes->data[start + i] = (char)((bytes->size - start - LENGTH_BYTES) >> 8 * i);
}

Arrival message_read(const Buffer *bytes, size_t max_size, NetMessage *message, size_t *size) {
    *message = (NetMessage){0};
    if (bytes->size < LENGTH_BYTES)
        return ARRIVAL_PARTIAL;
    size_t length = 0;
    for (size_t i = 0; i < LENGTH_BYTES; i++)
        length |= (size_t)(unsigned char)bytes->data[i] << 8 * i;
    if (length > max_size)
        return ARRIVAL_GARBAGE;
    if (length > bytes->size - LENGTH_BYTES)
        return ARRIVAL_PARTIAL;
    Codec codec = codec_reader(bytes->data + LENGTH_BYTES, length);
    transfer(&codec, message);
    *size = LENGTH_BYTES + length;
    return codec.failed || codec.remaining ? ARRIVAL_GARBAGE : ARRIVAL_WHOLE;
}

void message_free(NetMessage *message) {
    buffer_free(&message->answers);
    buffer_free(&message->text);
    buffer_free(&message->game);
    buffer_free(&message->states);
    buffer_free(&message->commands);
}
