#include "arpg/host/listed_keys.h"

#include "arpg/base/text.h"
#include "arpg/io/file.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#define LIST_FILE "authorized_keys"

char *key_folder(const char *host_folder, const char *key) {
    unsigned char digest[crypto_hash_sha256_BYTES];
    char digits[KEY_HASH_DIGITS + 1];
    Buffer line = {0};
    buffer_format(&line, "publickey %s\n", key);
    crypto_hash_sha256(digest, (const unsigned char *)line.data, line.size);
    buffer_free(&line);
    return file_join(host_folder,
                     sodium_bin2hex(digits, sizeof digits, digest, KEY_HASH_DIGITS / 2));
}

// A line is any options, the key's type, its base64, and a comment. Only options have quotes.
bool listed_keys_split_line(const char *line, Buffer *options, Buffer *key) {
    const char *start = line + strspn(line, " \t");
    const char *word = start;
    const char *last = NULL;
    while (*word && *start != '#' && !(last && text_starts_with(word, "AAAA"))) {
        last = word;
        for (bool is_quoted = false; *word && (is_quoted || !strchr(" \t", *word)); word++)
            if (*word == '"')
                is_quoted = !is_quoted;
            else if (word[0] == '\\' && word[1] == '"')
                word++;
        word += strspn(word, " \t");
    }
    if (!*word || !last)
        return false;
    buffer_add(options, start, (size_t)(last - start));
    buffer_format(key, "%.*s %.*s", (int)strcspn(last, " \t"), last, (int)strcspn(word, " \t\r"),
                  word);
    return true;
}

bool listed_keys_exist(const char *host_folder) {
    return file_exists_in(host_folder, LIST_FILE);
}

static Buffer read_list(const char *host_folder) {
    char *path = file_join(host_folder, LIST_FILE);
    Buffer text = {0};
    Problems ignored = {0}; // there may be none
    file_read(path, 64 * (size_t)MEBIBYTE, &text, &ignored);
    problems_free(&ignored);
    free(path);
    return text;
}

ListedKeyArray listed_keys_read(const char *host_folder) {
    ListedKeyArray keys = {0};
    Buffer text = read_list(host_folder);
    for (char *rest = text.data; rest;) {
        ListedKey listed = {0};
        if (!listed_keys_split_line(strsep(&rest, "\n"), &listed.options, &listed.key))
            continue;
        listed.folder = key_folder(host_folder, listed.key.data);
        array_push(&keys, listed);
    }
    buffer_free(&text);
    return keys;
}

bool listed_keys_mention(const char *host_folder, const char *key) {
    Buffer text = read_list(host_folder);
    const bool mentions = strstr(buffer_text(&text), key);
    buffer_free(&text);
    return mentions;
}

bool listed_keys_add(const char *host_folder, const char *options, const char *key,
                     const char *name, Problems *problems) {
    char *path = file_join(host_folder, LIST_FILE);
    FILE *list = fopen(path, "a");
    const bool is_put = list && fprintf(list, "\n%s%s a key of %s\n", options, key, name) > 0;
    const bool is_added =
        (list && fclose(list) == 0 && is_put) || file_report_write(path, errno, problems);
    free(path);
    return is_added;
}

void listed_keys_free(ListedKeyArray *keys) {
    ARRAY_EACH (ListedKey, listed, keys) {
        buffer_free(&listed->options);
        buffer_free(&listed->key);
        free(listed->folder);
    }
    array_free(keys);
}
