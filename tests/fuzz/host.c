// The readers of the files in a host's folder.
#include "fuzz.h"

#include "arpg/host/accounts.h"
#include "arpg/host/progress.h"
#include "arpg/host/waiting.h"

#include <inttypes.h>
#include <string.h>

void fuzz_progress(Buffer *input) {
    ProgressHead head;
    InputLog commands;
    if (progress_parse(input, &head, &commands))
        assert(commands.end == head.reached && progress_agrees(&commands, &commands));
    else
        assert(!commands.end && !head.saved);
    input_log_free(&commands);
}

void seed_progress(const Run *run, Buffer *seed) {
    static const char LINES[] = "0 right\n5 attack\n9 interact choose:2\n";
    buffer_format(seed, "# arpg_progress: 1 %016x %016x %016" PRIx64 " %016x %016x %016zx\n%s", 1,
                  2, (uint64_t)run->world->tick + 10, 0, 0, strlen(LINES), LINES);
}

// What is read can be written, and read again.
void fuzz_waiting(Buffer *input) {
    Entry entry;
    Buffer recordings[2] = {{0}};
    Buffer text = {0};
    if (waiting_parse(input, &entry, &recordings[0])) {
        waiting_format(&entry, &recordings[0], &text);
        const bool is_read = waiting_parse(&text, &entry, &recordings[1]);
        assert(is_read && strcmp(recordings[0].data, recordings[1].data) == 0);
    }
    buffer_free(&recordings[0]);
    buffer_free(&recordings[1]);
    buffer_free(&text);
}

void seed_waiting(const Run *run, Buffer *seed) {
    Buffer recording = {0};
    seed_inputs(run, &recording);
    waiting_format(&(Entry){.name = {"Ann"}, .result = result_of(run->world, (Day){"2027-01-31"})},
                   &recording, seed);
    buffer_free(&recording);
}

// The line that is made of its parts has the same parts.
void fuzz_authorized(Buffer *input) {
    Buffer options[2] = {{0}};
    Buffer keys[2] = {{0}};
    Buffer line = {0};
    if (listed_keys_split_line(buffer_text(input), &options[0], &keys[0]) &&
        !strchr(keys[0].data, '"')) {
        buffer_format(&line, "%s%s", buffer_text(&options[0]), keys[0].data);
        const bool is_read = listed_keys_split_line(line.data, &options[1], &keys[1]);
        assert(is_read && options[0].size == options[1].size &&
               strcmp(keys[0].data, keys[1].data) == 0);
    }
    for (int i = 0; i < 2; i++) {
        buffer_free(&options[i]);
        buffer_free(&keys[i]);
    }
    buffer_free(&line);
}

void seed_authorized(const Run *run, Buffer *seed) {
    buffer_format(seed, "command=\"a \\\"b\",no-pty ssh-ed25519 AAAA%" PRId64 " c",
                  run->world->tick);
}
