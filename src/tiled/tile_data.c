// The gids of a tile layer, in each of Tiled's encodings.
#include "tiled/map.h"

#include "arpg/base/text.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { GID_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32, DAMAGED = -1 };

// Each reader has room for `count` gids. It returns how many there are, anything greater if they do
// not fit, or DAMAGED.
static int64_t read_list(const cJSON *list, uint32_t *gids, int count) {
    int read = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        if (!cJSON_IsNumber(item) || !(item->valuedouble >= 0 && item->valuedouble <= UINT32_MAX))
            return DAMAGED;
        if (read == count)
            return read + 1;
        gids[read++] = (uint32_t)item->valuedouble;
    }
    return read;
}

static int64_t read_csv(const char *text, uint32_t *gids, int count) {
    for (int read = 0;;) {
        text += strspn(text, ", \t\r\n");
        char *end = NULL;
        const unsigned long long gid = strtoull(text, &end, 10);
        if (end == text || gid > UINT32_MAX)
            return *text ? DAMAGED : read;
        if (read == count)
            return read + 1;
        gids[read++] = (uint32_t)gid;
        text = end;
    }
}

static bool decode_base64(const char *text, Buffer *bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int held = 0;
    for (text += strspn(text, "= \t\r\n"); *text; text += 1 + strspn(text + 1, "= \t\r\n")) {
        const char *digit = strchr(DIGITS, *text);
        if (!digit)
            return false;
        bits = (bits << 6 | (uint32_t)(digit - DIGITS)) & 0xffff;
        held += 6;
        if (held >= 8) {
            held -= 8;
            buffer_add_byte(bytes, (int)(bits >> held & 0xff));
        }
    }
    return true;
}

// These two count in bytes, and never write past `room`.
static int64_t unpack_zlib(const Buffer *packed, uint8_t *bytes, size_t room) {
    z_stream stream = {.next_in = (const Bytef *)packed->data,
                       .avail_in = (uInt)packed->size,
                       .avail_out = (uInt)room};
    stream.next_out = bytes;
    const int status =
        inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK ? inflate(&stream, Z_FINISH) : Z_DATA_ERROR;
    inflateEnd(&stream);
    return status == Z_STREAM_END || !stream.avail_out ? (int64_t)stream.total_out : DAMAGED;
}

static int64_t unpack_zstd(const Buffer *packed, uint8_t *bytes, size_t room) {
    const size_t size = ZSTD_decompress(bytes, room, packed->data, packed->size);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return (int64_t)room;
    return ZSTD_isError(size) ? DAMAGED : (int64_t)size;
}

static int64_t read_base64(const char *text, const char *compression, uint32_t *gids, int count) {
    const size_t room = ((size_t)count + 1) * GID_BYTES; // one more, to tell when there is too much
    uint8_t *bytes = memory_new(room, 1);
    Buffer packed = {0};
    int64_t size = DAMAGED;
    const bool decoded = decode_base64(text, &packed);
    if (decoded && *compression) {
        size = (strcmp(compression, "zstd") == 0 ? unpack_zstd : unpack_zlib)(&packed, bytes, room);
    } else if (decoded) {
        size = (int64_t)(packed.size < room ? packed.size : room);
        memcpy(bytes, buffer_text(&packed), (size_t)size);
    }
    for (size_t i = 0; i < (size_t)count * GID_BYTES; i++)
        gids[i / GID_BYTES] |= (uint32_t)bytes[i] << 8 * (i % GID_BYTES);
    free(bytes);
    buffer_free(&packed);
    return size % GID_BYTES ? DAMAGED : size / GID_BYTES;
}

uint32_t *tile_data_read(Node layer, Node part, int count) {
    static const char *const ENCODINGS[] = {"base64", "csv", "", NULL};
    static const char *const COMPRESSIONS[] = {"", "zlib", "gzip", "zstd", NULL};
    const char *name = node_text(layer, "name");
    const int encoding = text_find_name(node_text(layer, "encoding"), ENCODINGS);
    const int compression = text_find_name(node_text(layer, "compression"), COMPRESSIONS);
    if (encoding < 0 || compression < 0) {
        const char *key = encoding < 0 ? "encoding" : "compression";
        node_fail(layer, "layer \"%.60s\" has the unknown %s \"%.30s\"; save the map as CSV", name,
                  key, node_text(layer, key));
        return NULL;
    }
    const cJSON *data = node_member(part, "data").json;
    uint32_t *gids = memory_new((size_t)count + 1, sizeof *gids);
    const int64_t read =
        cJSON_IsArray(data) ? read_list(data, gids, count)
        : encoding          ? read_csv(node_text(part, "data"), gids, count)
                   : read_base64(node_text(part, "data"), COMPRESSIONS[compression], gids, count);
    if (read == count)
        return gids;
    if (read == DAMAGED)
        node_fail(part, "the data of layer \"%.60s\" is damaged; save the map again in Tiled",
                  name);
    else if (read > count)
        node_fail(part, "the data of layer \"%.60s\" unpacks past its size of %d tiles", name,
                  count);
    else
        node_fail(part, "the data of layer \"%.60s\" is short: it has %d of %d tiles", name,
                  (int)read, count);
    free(gids);
    return NULL;
}
