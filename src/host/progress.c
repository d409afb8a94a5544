#include "arpg/host/progress.h"

#include "arpg/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sodium.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The head has a fixed size, so that it can be rewritten in place, even on a full disk.
#define MAGIC "# arpg_progress: 1"
enum { FIELDS = 6, DIGITS = 16, HEAD_BYTES = sizeof MAGIC + (size_t)FIELDS * (1 + DIGITS) };

uint64_t progress_new_game(void) {
    uint64_t game = 0;
    while (!game)
        randombytes_buf(&game, sizeof game);
    return game;
}

Progress progress_of(const char *host_folder, uint64_t game) {
    Buffer path = {0};
    buffer_format(&path, "%s/games/%016" PRIx64, host_folder, game);
    return (Progress){.path = path.data};
}

ProgressState progress_state(const Progress *progress) {
    struct stat status = {0};
    if (stat(progress->path, &status) != 0)
        return PROGRESS_UNKNOWN;
    return status.st_size ? PROGRESS_UNDER_WAY : PROGRESS_OVER;
}

static void format_head(const ProgressHead *head, Buffer *text) {
    const uint64_t fields[FIELDS] = {
        head->level,           head->version,           (uint64_t)head->reached,
        (uint64_t)head->saved, (uint64_t)head->calm_at, (uint64_t)head->command_bytes};
    buffer_add_text(text, MAGIC);
    for (int i = 0; i < FIELDS; i++)
        buffer_format(text, " %016" PRIx64, fields[i]);
    buffer_add_byte(text, '\n');
}

static bool parse_head(const char *text, size_t size, ProgressHead *head) {
    uint64_t fields[FIELDS] = {0};
    bool good = size >= HEAD_BYTES && memcmp(text, MAGIC, strlen(MAGIC)) == 0;
    for (size_t i = 0; good && i < FIELDS; i++) {
        char digits[DIGITS + 1] = "";
        memcpy(digits, text + sizeof MAGIC + i * (1 + DIGITS), DIGITS);
        good = text_to_bits(digits, 16, &fields[i]) && (i < 2 || fields[i] <= MAX_TICK);
    }
    *head = good ? (ProgressHead){fields[0],          fields[1],          (int64_t)fields[2],
                                  (int64_t)fields[3], (int64_t)fields[4], (int64_t)fields[5]}
                 : (ProgressHead){0};
    return good;
}

bool progress_parse(const Buffer *text, ProgressHead *head, InputLog *commands) {
    Recording recording = recording_empty();
    Buffer lines = {0};
    bool good = parse_head(buffer_text(text), text->size, head) &&
                (uint64_t)head->command_bytes <= text->size - HEAD_BYTES;
    if (good) // a kill may have left more lines than the head counts
        buffer_add(&lines, text->data + HEAD_BYTES, (size_t)head->command_bytes);
    good = good && recording_parse_quietly(&recording, &lines) &&
           recording.inputs.end <= head->reached;
    *commands = (InputLog){0};
    if (good) {
        *commands = recording.inputs;
        commands->end = head->reached;
        recording.inputs = (InputLog){0};
    } else {
        head->saved = head->command_bytes = 0;
    }
    recording_free(&recording);
    buffer_free(&lines);
    return good;
}

ProgressState progress_read(Progress *progress, InputLog *commands) {
    Buffer text = {0};
    Problems ignored = {0};
    file_read(progress->path, MAX_RECORDING_BYTES, &text, &ignored);
    progress_parse(&text, &progress->head, commands);
    problems_free(&ignored);
    buffer_free(&text);
    return progress_state(progress);
}

static int write_at(int file, const Buffer *bytes, int64_t offset) {
    errno = ENOSPC; // for a short write
    return !bytes->size || pwrite(file, bytes->data, bytes->size, offset) == (ssize_t)bytes->size
               ? 0
               : errno;
}

// Whether the file is as this login last read or wrote it.
static bool is_as_it_was(int file, const ProgressHead *known) {
    char text[HEAD_BYTES];
    ProgressHead head;
    const ssize_t size = pread(file, text, sizeof text, 0);
    return size > 0 && (!parse_head(text, (size_t)size, &head) || head.reached == known->reached);
}

static int create(const char *path, Buffer *head, const Buffer *lines) {
    Problems ignored = {0}; // writing the file then fails too
    file_make_folder_of(path, &ignored);
    problems_free(&ignored);
    buffer_add(head, buffer_text(lines), lines->size);
    return file_replace(path, head, NULL);
}

// The commands go first, so that the head never counts what is not there.
static int append(Progress *progress, int file, const Buffer *head, const Buffer *lines) {
    progress->is_overtaken |= !is_as_it_was(file, &progress->head);
    int error = progress->is_overtaken
                    ? ESTALE
                    : write_at(file, lines, HEAD_BYTES + progress->head.command_bytes);
    error = error ? error : write_at(file, head, 0);
    close(file);
    return error;
}

int progress_write(Progress *progress, const InputLog *commands) {
    const int file = open(progress->path, O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    if (file < 0 && errno != ENOENT)
        return errno;
    ProgressHead next = progress->head;
    Buffer lines = {0};
    Buffer head = {0};
    next.command_bytes = file < 0 ? 0 : next.command_bytes;
    recording_format_commands(commands, next.command_bytes ? next.reached : 0, &lines);
    next.command_bytes += (int64_t)lines.size;
    next.reached = commands->end;
    format_head(&next, &head);
    const int error =
        file < 0 ? create(progress->path, &head, &lines) : append(progress, file, &head, &lines);
    if (!error)
        progress->head = next;
    buffer_free(&head);
    buffer_free(&lines);
    return error;
}

void progress_end(Progress *progress) {
    const int file =
        progress->path ? open(progress->path, O_WRONLY | O_TRUNC | O_CLOEXEC | O_NOFOLLOW) : -1;
    if (file >= 0)
        close(file);
    progress_free(progress);
}

void progress_forget(const Progress *progress) {
    unlink(progress->path);
}

void progress_free(Progress *progress) {
    free(progress->path);
    *progress = (Progress){0};
}

bool progress_agrees(const InputLog *a, const InputLog *b) {
    InputLog logs[] = {*a, *b};
    Buffer texts[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        logs[i].end = a->end < b->end ? a->end : b->end;
        recording_format_commands(&logs[i], 0, &texts[i]);
    }
    const bool same = strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0;
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return same;
}
