#include "arpg/host/name.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool is_seen(uint32_t code) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    const bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
    return !is_mark && !text_is_blank(code) &&
           !utf8proc_get_property((utf8proc_int32_t)code)->ignorable;
}

const char *name_parse(const char *typed, PlayerName *name) {
    *name = (PlayerName){0};
    const char *start = NULL;
    const char *end = NULL;
    int letters = 0;
    bool shows = false;
    for (const char *at = typed, *next = typed; *at; at = next) {
        const uint32_t code = utf8_next(&next);
        if (code == UTF8_INVALID || !text_is_printable(code) || code == '\t')
            return "a name cannot have control characters, or bytes that are not UTF-8";
        if (code == '{' || code == '}') // the screens would put a key in place of {attack}
            return "a name cannot have { or }";
        letters += start || !text_is_blank(code);
        if (text_is_blank(code))
            continue;
        if (letters > MAX_PLAYER_NAME_LETTERS)
            return "a name has 32 characters at most";
        start = start ? start : at;
        end = next;
        shows |= is_seen(code);
    }
    if (!shows)
        return "a name needs a character that can be seen";
    memcpy(name->text, start, (size_t)(end - start));
    return NULL;
}

char *name_key(const PlayerName *name) {
    char *key = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name->text);
    return key ? key : memory_copy_string(name->text);
}

// utf8proc has no table of scripts. After NFKC, their letters are in these blocks.
static unsigned script_of(uint32_t code) {
    enum { LATIN = 1, GREEK = 2, CYRILLIC = 4 };
    static const uint32_t BLOCKS[][3] = {
        {0x41, 0x2af, LATIN},       {0x370, 0x3ff, GREEK},      {0x400, 0x52f, CYRILLIC},
        {0x1c80, 0x1c8f, CYRILLIC}, {0x1d00, 0x1eff, LATIN},    {0x1f00, 0x1fff, GREEK},
        {0x2c60, 0x2c7f, LATIN},    {0xa640, 0xa69f, CYRILLIC}, {0xa720, 0xa7ff, LATIN}};
    for (size_t i = 0; i < sizeof BLOCKS / sizeof *BLOCKS; i++)
        if (code >= BLOCKS[i][0] && code <= BLOCKS[i][1] && text_is_letter(code))
            return BLOCKS[i][2];
    return 0;
}

bool name_mixes_scripts(const PlayerName *name) {
    char *key = name_key(name);
    unsigned scripts = 0;
    for (const char *rest = key; *rest;)
        scripts |= script_of(utf8_next(&rest));
    free(key);
    return scripts & (scripts - 1);
}

uint64_t name_hash(const PlayerName *name, const char *purpose) {
    char *key = name_key(name);
    Buffer text = {0};
    unsigned char digest[crypto_generichash_BYTES];
    buffer_format(&text, "%s\n%s", purpose, key);
    crypto_generichash(digest, sizeof digest, (const unsigned char *)text.data, text.size, NULL, 0);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof hash; i++)
        hash = hash << 8 | digest[i];
    buffer_free(&text);
    free(key);
    return hash;
}

bool name_is_same(const PlayerName *a, const PlayerName *b) {
    char *first = name_key(a);
    char *second = name_key(b);
    const bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}
