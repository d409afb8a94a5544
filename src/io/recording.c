#include "arpg/io/recording.h"

#include "arpg/base/text.h"
#include "arpg/io/save.h"

#include <inttypes.h>
#include <string.h>

enum { SAVE_BYTES_PER_LINE = 48 };
static const char HEX_DIGITS[] = "0123456789abcdef";

Recording recording_empty(void) {
    return (Recording){.tampered = NOT_TAMPERED};
}

Recording recording_begin(const Run *run, bool from_save) {
    Recording recording = {
        .rules = RULES_VERSION,
        .level_name = level_name_is_builtin(run->name) ? memory_copy_string(run->name)
                                                       : file_real_path(run->name),
        .has_level_hash = true,
        .level_hash = run_level_hash(run),
        .tick_rate = run->world->tick_rate,
        .has_seed = true,
        .seed = run->seed,
        .start = run->start,
        .tampered = NOT_TAMPERED,
        .script.end = run->world->tick,
    };
    if (from_save)
        save_encode(run, &recording.save);
    return recording;
}

void recording_cut(Recording *recording, int64_t tick) {
    script_cut(&recording->script, tick);
    while (recording->checks.count && array_last(&recording->checks)->tick > tick)
        recording->checks.count--;
    if (recording->tampered > tick)
        recording->tampered = NOT_TAMPERED;
}

void recording_free(Recording *recording) {
    free(recording->level_name);
    buffer_free(&recording->save);
    script_free(&recording->script);
    array_free(&recording->checks);
    *recording = recording_empty();
}

// Writing

static void format_header(const Recording *recording, Buffer *text) {
    buffer_format(text, "# arpg_recording: %d\n# rules: %d\n# level: ", RECORDING_FORMAT,
                  recording->rules);
    text_add_escaped(text, recording->level_name);
    buffer_format(text, "\n# level_hash: %016" PRIx64 "\n# tick_rate: %d\n# seed: %" PRIu64 "\n",
                  recording->level_hash, recording->tick_rate, recording->seed);
    if (recording->start.given)
        buffer_format(text, "# start: %.17g,%.17g\n", recording->start.at.x, recording->start.at.y);
    if (recording->tampered != NOT_TAMPERED)
        buffer_format(text,
                      "# tampered: %" PRId64 " (the world was changed by hand at this tick; from "
                      "here on the recording is not true)\n",
                      recording->tampered);
    for (size_t i = 0; i < recording->save.size; i++) {
        const unsigned char byte = (unsigned char)recording->save.data[i];
        if (i % SAVE_BYTES_PER_LINE == 0)
            buffer_add_text(text, i ? "\n# save: " : "# save: ");
        buffer_add(text, (char[]){HEX_DIGITS[byte >> 4], HEX_DIGITS[byte & 15]}, 2);
    }
    if (recording->save.size)
        buffer_add_byte(text, '\n');
}

static void format_cue(const Cue *cue, Buffer *text) {
    static const char *const ACROSS[] = {" left", "", " right"};
    static const char *const DOWN[] = {" up", "", " down"};
    const Command *command = &cue->command;
    buffer_format(text, "%" PRId64 "%s%s%s%s%s", cue->tick, ACROSS[command->dx + 1],
                  DOWN[command->dy + 1], command->retry ? " retry" : "",
                  command->attack ? " attack" : "", command->interact ? " interact" : "");
    for (int i = 0; i < command->choice_count; i++)
        buffer_format(text, " choose:%d", command->choices[i]);
    buffer_add_byte(text, '\n');
}

void recording_format(const Recording *recording, Buffer *text) {
    format_header(recording, text);
    const Script *script = &recording->script;
    int next_cue = 0;
    ARRAY_EACH (const HashCheck, check, &recording->checks) {
        while (next_cue < script->cues.count && script->cues.items[next_cue].tick < check->tick)
            format_cue(&script->cues.items[next_cue++], text);
        buffer_format(text, "# hash: %" PRId64 " %016" PRIx64 "\n", check->tick, check->hash);
    }
    while (next_cue < script->cues.count)
        format_cue(&script->cues.items[next_cue++], text);
    buffer_format(text, "%" PRId64 "\n", script->end);
}

// Reading

typedef struct Parser {
    Recording *recording;
    Source *source;
    Buffer line; // a copy, cut into words as it is read
    size_t line_offset;
    char *rest;
} Parser;

static char *skip_blanks(char *text) {
    while (source_blank_size(text))
        text += source_blank_size(text);
    return text;
}

// "" at the end of the line.
static char *next_word(Parser *parser) {
    char *word = skip_blanks(parser->rest);
    char *end = word;
    while (*end && !source_blank_size(end))
        end++;
    parser->rest = end + source_blank_size(end);
    *end = '\0';
    return word;
}

static void complain(Parser *parser, const char *word, const char *advice) {
    source_report(parser->source, SEVERITY_ERROR,
                  parser->line_offset + (size_t)(word - parser->line.data),
                  "cannot use \"%.60s\": %s", word, advice);
}

static int64_t read_number(Parser *parser, int64_t low, int64_t high, const char *advice) {
    const char *word = next_word(parser);
    int64_t value = low;
    if (!text_to_long(word, low, high, &value))
        complain(parser, word, advice);
    return value;
}

static uint64_t read_bits(Parser *parser, int base) {
    const char *word = next_word(parser);
    uint64_t value = 0;
    if (!text_to_bits(word, base, &value))
        complain(parser, word,
                 base == 10 ? "a seed is a whole number from 0 up" : "a hash is 16 hex digits");
    return value;
}

static void read_save_line(Parser *parser) {
    const char *hex = next_word(parser);
    const size_t digits = strspn(hex, HEX_DIGITS);
    if (hex[digits] || digits % 2)
        complain(parser, hex, "a save is written in pairs of hex digits");
    for (size_t i = 0; i + 1 < digits; i += 2)
        buffer_add_byte(&parser->recording->save,
                        (int)((strchr(HEX_DIGITS, hex[i]) - HEX_DIGITS) << 4 |
                              (strchr(HEX_DIGITS, hex[i + 1]) - HEX_DIGITS)));
}

static void read_header_line(Parser *parser, const char *key) {
    Recording *recording = parser->recording;
    if (text_same_name(key, "arpg_recording:")) {
        read_number(parser, 1, RECORDING_FORMAT,
                    "this recording is from a newer arpg; open it with that one");
    } else if (text_same_name(key, "rules:")) {
        recording->rules =
            (int)read_number(parser, 1, INT32_MAX, "the rules' version is a whole number");
    } else if (text_same_name(key, "level:")) {
        free(recording->level_name);
        recording->level_name = memory_copy_string(skip_blanks(parser->rest));
    } else if (text_same_name(key, "level_hash:")) {
        recording->has_level_hash = true;
        recording->level_hash = read_bits(parser, 16);
    } else if (text_same_name(key, "tick_rate:")) {
        recording->tick_rate = (int)read_number(parser, SLOWEST_TICK_RATE, FASTEST_TICK_RATE,
                                                "the tick rate is 20 to 1000");
    } else if (text_same_name(key, "seed:")) {
        recording->has_seed = true;
        recording->seed = read_bits(parser, 10);
    } else if (text_same_name(key, "start:")) {
        if (!start_parse(parser->rest, &recording->start))
            complain(parser, parser->rest, "a start is X,Y");
    } else if (text_same_name(key, "tampered:")) {
        recording->tampered =
            read_number(parser, 0, LAST_TICK, "a tick is a whole number from 0 up");
    } else if (text_same_name(key, "save:")) {
        read_save_line(parser);
    }
}

static void read_comment(Parser *parser) {
    Recording *recording = parser->recording;
    const char *key = next_word(parser);
    if (recording->rules && strcmp(key, "hash:") == 0) {
        const int64_t earliest = recording->checks.count ? array_last(&recording->checks)->tick : 0;
        const int64_t tick =
            read_number(parser, earliest, LAST_TICK, "the hashes go in order of their ticks");
        array_push(&recording->checks, (HashCheck){tick, read_bits(parser, 16)});
    } else if (!recording->script.cues.count) {
        read_header_line(parser, key);
    }
}

static void read_action(Parser *parser, const char *word, Command *command, bool held[4]) {
    static const char *const ACTIONS[] = {"left",   "right",    "up",    "down",
                                          "attack", "interact", "retry", NULL};
    bool *const switches[] = {&held[0],         &held[1],           &held[2],       &held[3],
                              &command->attack, &command->interact, &command->retry};
    const int action = text_find_name(word, ACTIONS);
    int64_t choice = 0;
    if (action >= 0)
        *switches[action] = true;
    else if (!text_starts_with(word, "choose:"))
        complain(parser, word,
                 "the actions are left, right, up, down, attack, interact, choose:N and retry");
    else if (!command->interact || command->choice_count == MOST_CHOICES ||
             !text_to_long(word + strlen("choose:"), 1, UINT8_MAX, &choice))
        complain(parser, word, "up to 32 answers may follow interact, and they count from 1");
    else
        command->choices[command->choice_count++] = (uint8_t)choice;
}

static void read_cue(Parser *parser) {
    Script *script = &parser->recording->script;
    Cue cue = {.tick = read_number(parser, script->end, LAST_TICK,
                                   "a line starts with a tick, no earlier than the one above it")};
    if (script->cues.count && array_last(&script->cues)->tick == cue.tick)
        cue = script->cues.items[--script->cues.count];
    bool held[4] = {0};
    for (const char *word = next_word(parser); *word; word = next_word(parser))
        read_action(parser, word, &cue.command, held);
    cue.command.dx = held[1] - held[0];
    cue.command.dy = held[3] - held[2];
    array_push(&script->cues, cue);
    script->end = cue.tick;
}

bool recording_parse(Recording *recording, Source *source) {
    const int errors_before = source->problems->errors;
    *recording = recording_empty();
    Parser parser = {.recording = recording, .source = source};
    for (size_t at = 0; at < source->text->size && !source_is_full(source);) {
        const Line line = source_line_at(source->text, at);
        at = line.next;
        buffer_truncate(&parser.line, 0);
        buffer_add(&parser.line, source->text->data + line.start, line.end - line.start);
        parser.line_offset = line.start;
        parser.rest = skip_blanks(parser.line.data);
        if (*parser.rest == '#') {
            parser.rest++;
            read_comment(&parser);
        } else if (*parser.rest) {
            parser.rest[strcspn(parser.rest, "#")] = '\0';
            read_cue(&parser);
        }
    }
    buffer_free(&parser.line);
    return source->problems->errors == errors_before;
}

bool recording_read_file(Recording *recording, const char *path, Problems *problems) {
    Buffer text = {0};
    Source source = {.name = path, .text = &text, .problems = problems};
    *recording = recording_empty();
    const bool read = source_read_file(path, BIGGEST_RECORDING_BYTES, &text, problems) &&
                      recording_parse(recording, &source);
    buffer_free(&text);
    return read;
}
