#include "app/site/site.h"

#include "arpg/base/text.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MARK "<meta name=\"generator\" content=\"arpg\">"

static const char STYLE[] =
    ":root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif }\n"
    "body { max-width: 56rem; margin: 0 auto; padding: 0.75rem; overflow-wrap: anywhere }\n"
    "nav a, .seasons a { margin-right: 0.75rem }\n"
    "table { width: 100%; border-collapse: collapse; margin-bottom: 1rem }\n"
    "th, td { padding: 0.3rem 0.4rem; text-align: left; vertical-align: top }\n"
    "th, .number { white-space: nowrap; font-variant-numeric: tabular-nums }\n"
    "tr { border-bottom: 1px solid #8885 }\n"
    "figure { margin: 1rem 0 } img { width: 100%; height: auto }\n"
    "@media (max-width: 30rem) { table { font-size: 0.85rem } .wide { display: none } }\n";

static bool is_plain(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '&' && byte != '<' && byte != '>' && byte != '"' &&
           byte != '\'';
}

void page_add_text(Buffer *page, const char *text) {
    const char *rest = text;
    while (is_plain(*rest))
        rest++;
    buffer_add(page, text, (size_t)(rest - text));
    Buffer printable = {0};
    text_add_escaped(&printable, rest);
    for (const char *at = buffer_text(&printable); *at; at++)
        if (strchr("&<>\"'", *at))
            buffer_format(page, "&#%d;", *at);
        else
            buffer_add_byte(page, *at);
    buffer_free(&printable);
}

void page_begin(Buffer *page, const char *title) {
    buffer_add_text(page,
                    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n" MARK "\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<link rel=\"stylesheet\" href=\"arpg.css\">\n<link rel=\"icon\" "
                    "href=\"data:,\">\n<title>");
    page_add_text(page, title);
    buffer_add_text(page, "</title>\n<nav><a href=\"index.html\">Boards</a> "
                          "<a href=\"players.html\">Players</a></nav>\n<h1><bdi>");
    page_add_text(page, title);
    buffer_add_text(page, "</bdi></h1>\n");
}

static bool holds(const char *path, const Buffer *text) {
    Buffer old = {0};
    Problems ignored = {0};
    const bool is_same = file_is_ordinary(path) && file_read(path, text->size, &old, &ignored) &&
                         old.size == text->size && memcmp(old.data, text->data, old.size) == 0;
    problems_free(&ignored);
    buffer_free(&old);
    return is_same;
}

// A file that has not changed keeps its time, so that a program which uploads the site can skip it.
void site_write_file(Site *site, const char *name, const char *text) {
    if (site->problems->errors)
        return;
    char *path = file_join(site->folder, name);
    Buffer bytes = {0};
    buffer_add_text(&bytes, text);
    int error = file_create_quickly(path, &bytes, 0666);
    if (error == EEXIST && holds(path, &bytes))
        error = 0;
    else if (error == EEXIST)
        error = unlink(path) == 0 ? file_create_quickly(path, &bytes, 0666) : errno;
    file_report_write(path, error, site->problems);
    array_push(&site->written, memory_copy_string(name));
    buffer_free(&bytes);
    free(path);
}

void page_write(Site *site, Buffer *page, const char *name) {
    buffer_add_text(page, "</html>\n");
    site_write_file(site, name, page->data);
    buffer_free(page);
}

static bool may_replace(Site *site, const char *name) {
    char *path = file_join(site->folder, name);
    Buffer text = {0};
    const bool may =
        !file_is_ordinary(path) ||
        (file_read(path, 64 * (size_t)MEBIBYTE, &text, site->problems) &&
         (strstr(text.data, MARK) ||
          problems_refuse(site->problems, path,
                          "arpg did not write it, so it is left alone; give another folder")));
    buffer_free(&text);
    free(path);
    return may;
}

bool site_open(Site *site) {
    // A web server must be able to read it, so it is not private as the game's own folders are.
    if (mkdir(site->folder, 0777) != 0 && errno != EEXIST)
        return file_report_write(site->folder, errno, site->problems);
    if (may_replace(site, "index.html") && may_replace(site, "players.html"))
        site_write_file(site, "arpg.css", STYLE);
    return !site->problems->errors;
}

static int in_order(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

void site_close(Site *site) {
    PathArray *written = &site->written;
    PathArray paths = site->problems->errors ? (PathArray){0} : file_list(site->folder);
    if (written->count)
        qsort(written->items, (size_t)written->count, sizeof *written->items, in_order);
    ARRAY_EACH (char *, path, &paths) {
        const char *name = file_base_name(*path);
        const bool is_ours = text_starts_with(name, "arpg-board-") ||
                             text_starts_with(name, "arpg-player-") ||
                             text_starts_with(name, "arpg-run-");
        if (is_ours && !bsearch(&name, written->items, (size_t)written->count,
                                sizeof *written->items, in_order))
            unlink(*path);
    }
    paths_free(&paths);
    paths_free(written);
}
