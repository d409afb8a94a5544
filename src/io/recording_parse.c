// Reads inputs files and recordings.
#include "arpg/io/recording.h"

#include "arpg/base/text.h"
#include "arpg/io/save.h"

#include <stdio.h>
#include <string.h>

enum { MAX_INPUT_LINE_BYTES = 16384 }; // but for what a comment adds

typedef struct Parser {
    Recording *recording;
    Source *source;
    Buffer line; // a copy, cut into words as it is read
    size_t line_offset;
    char *rest;
    bool by_arpg;  // a recording, and not an inputs file that somebody typed
    bool by_a_bot; // one line, which answers an observation
    int lines;     // of commands, so far
    // Several lines can make up one tick, so it goes into the log when the next begins.
    Commands commands;
    ARRAY(uint8_t) choices[MAX_PLAYERS];
    PlayerSet known; // who have joined, or have been warned of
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

static void read_hex_line(Parser *parser, Buffer *bytes) {
    static const char HEX_DIGITS[] = "0123456789abcdef";
    const char *hex = next_word(parser);
    const size_t digits = strspn(hex, HEX_DIGITS);
    if (hex[digits] || digits % 2)
        complain(parser, hex, "a save or a level is written in pairs of hex digits");
    for (size_t i = 0; i + 1 < digits; i += 2)
        buffer_add_byte(bytes, (int)((strchr(HEX_DIGITS, hex[i]) - HEX_DIGITS) << 4 |
                                     (strchr(HEX_DIGITS, hex[i + 1]) - HEX_DIGITS)));
}

static void read_start(Parser *parser) {
    const char *first = skip_blanks(parser->rest);
    Buffer joined = {0};
    for (const char *word = next_word(parser); *word; word = next_word(parser))
        buffer_format(&joined, "%s%s", joined.size && *word != ',' ? " " : "", word);
    if (!start_parse(buffer_text(&joined), &parser->recording->start))
        complain(parser, first, "a start is X,Y");
    buffer_free(&joined);
}

static void read_check(Parser *parser) {
    Recording *recording = parser->recording;
    const int64_t earliest = recording->checks.count ? array_last(&recording->checks)->tick : 0;
    const int64_t tick =
        read_number(parser, earliest, MAX_TICK, "the hashes go in order of their ticks");
    array_push(&recording->checks, (HashCheck){tick, read_bits(parser, 16)});
}

// In a file that somebody typed, "# difficulty: rather high" is only a comment.
static void read_difficulty(Parser *parser) {
    const char *word = next_word(parser);
    const int difficulty = text_find_name(word, DIFFICULTY_NAMES);
    if (difficulty >= 0)
        parser->recording->difficulty = (Difficulty)difficulty;
    else if (parser->by_arpg)
        complain(parser, word, "the difficulty is normal, easy or hard");
}

static void read_day(Parser *parser) {
    const char *word = next_word(parser);
    Day *day = &parser->recording->daily;
    if (strlen(word) == sizeof day->text - 1 && !word[strspn(word, "0123456789-")])
        memcpy(day->text, word, sizeof day->text);
    else
        complain(parser, word, "a day is written like 2026-01-31");
}

static void read_name(Parser *parser) {
    const int64_t number = read_number(parser, 1, MAX_PLAYERS, "a player's number is 1 to 4");
    snprintf(parser->recording->names[number - 1], RECORDED_NAME_BYTES, "%s",
             skip_blanks(parser->rest));
}

// Those up to KEY_START also count in an inputs file that was typed.
typedef enum HeaderKey {
    KEY_FORMAT,
    KEY_LEVEL,
    KEY_TICK_RATE,
    KEY_SEED,
    KEY_START,
    KEY_RULES,
    KEY_LEVEL_HASH,
    KEY_TAMPERED,
    KEY_SAVE,
    KEY_LEVEL_TEXT,
    KEY_HASH,
    KEY_DIFFICULTY,
    KEY_PRACTICE,
    KEY_SCORE,
    KEY_RESULT,
    KEY_DAILY,
    KEY_GAME,
    KEY_PLAYER,
} HeaderKey;
static const char *const HEADER_KEYS[] = {
    "arpg_recording", "level", "tick_rate",  "seed",   "start",      "rules",    "level_hash",
    "tampered",       "save",  "level_text", "hash",   "difficulty", "practice", "score",
    "result",         "daily", "game",       "player", NULL};

static void read_header_value(Parser *parser, HeaderKey key) {
    Recording *recording = parser->recording;
    switch (key) {
    case KEY_FORMAT:
        parser->by_arpg = true;
        recording->format =
            (int)read_number(parser, 1, RECORDING_FORMAT,
                             "this recording is from a newer arpg; open it with that one");
        break;
    case KEY_LEVEL:
        free(recording->level_name);
        recording->level_name = memory_copy_string(skip_blanks(parser->rest));
        break;
    case KEY_TICK_RATE:
        recording->tick_rate =
            (int)read_number(parser, MIN_TICK_RATE, MAX_TICK_RATE, "the tick rate is 20 to 1000");
        break;
    case KEY_SEED:
        recording->has_seed = true;
        recording->seed = read_bits(parser, 10);
        break;
    case KEY_START: read_start(parser); break;
    case KEY_RULES:
        recording->rules =
            (int)read_number(parser, 1, INT32_MAX, "the rules' version is a whole number");
        break;
    case KEY_LEVEL_HASH:
        recording->has_level_hash = true;
        recording->level_hash = read_bits(parser, 16);
        break;
    case KEY_TAMPERED:
        recording->tampered =
            read_number(parser, 0, MAX_TICK, "a tick is a whole number from 0 up");
        break;
    case KEY_SAVE: read_hex_line(parser, &recording->save); break;
    case KEY_LEVEL_TEXT: read_hex_line(parser, &recording->packed_level); break;
    case KEY_HASH: read_check(parser); break;
    case KEY_DIFFICULTY: read_difficulty(parser); break;
    case KEY_PRACTICE: // a reason that only a later release knows is still one
        recording->practice =
            (Practice)int_wrap(text_find_name(next_word(parser), PRACTICE_NAMES), PRACTICE_COUNT);
        break;
    case KEY_SCORE:
        recording->score = read_number(parser, 0, MAX_TICK, "a score is a whole number from 0 up");
        break;
    case KEY_GAME: recording->game = read_bits(parser, 16); break;
    case KEY_DAILY: read_day(parser); break;
    case KEY_PLAYER: read_name(parser); break;
    case KEY_RESULT:
        free(recording->result);
        recording->result = memory_copy_string(skip_blanks(parser->rest));
        break;
    }
}

static void read_switch(Parser *parser, EngineSwitch which, const char *word,
                        EngineChange *change) {
    const int value = engine_find_value(which, word);
    if (value >= 0) {
        engine_change_set(change, which, value);
        return;
    }
    Buffer advice = {0};
    buffer_format(&advice, "%s is ", ENGINE_SWITCH_NAMES[which]);
    engine_add_value_names(which, &advice);
    complain(parser, word, advice.data);
    buffer_free(&advice);
}

// In a file that somebody typed, "# grid: of the cave" is only a comment.
static void read_header_switch(Parser *parser, EngineSwitch which) {
    const char *word = next_word(parser);
    const bool is_prose =
        !parser->by_arpg && (engine_find_value(which, word) < 0 || *next_word(parser));
    if (!is_prose && !parser->lines)
        read_switch(parser, which, word, &parser->recording->engine);
}

// A comment may be "key: value".
static void read_comment(Parser *parser) {
    char *colon = strchr(parser->rest, ':');
    if (!colon)
        return;
    *colon = '\0';
    const char *name = next_word(parser);
    if (*next_word(parser))
        return;
    parser->rest = skip_blanks(colon + 1);
    const int which = text_find_name(name, ENGINE_SWITCH_NAMES);
    if (which >= 0)
        read_header_switch(parser, (EngineSwitch)which);
    const int key = text_find_name(name, HEADER_KEYS);
    if (key < 0 || (key > KEY_START && key != KEY_DIFFICULTY && !parser->by_arpg))
        return;
    const bool is_prose = !parser->by_arpg && key >= KEY_TICK_RATE && key <= KEY_START &&
                          !strpbrk(parser->rest, "0123456789");
    if (!is_prose && (key == KEY_HASH || !parser->lines))
        read_header_value(parser, (HeaderKey)key);
}

#define PLAYER_ADVICE "a line names its player, p1 to p4, right after the tick"

static bool looks_like_player(const char *word) {
    return (*word == 'p' || *word == 'P') && word[1] >= '0' && word[1] <= '9';
}

static void complain_of_action(Parser *parser, const char *word) {
    Buffer advice = {0};
    buffer_add_text(&advice, "the actions are left, right, up, down, ");
    for (Button button = 0; button < (parser->by_a_bot ? BUTTON_RETRY : BUTTON_COUNT); button++)
        buffer_format(&advice, "%s, ", BUTTON_NAMES[button]);
    buffer_add_text(&advice, "aim:DEGREES and choose:N");
    buffer_add_text(&advice, parser->by_a_bot ? "; print your own notes on standard error" : "");
    complain(parser, word,
             looks_like_player(word) && !parser->by_a_bot ? PLAYER_ADVICE : advice.data);
    buffer_free(&advice);
}

static void read_aim(Parser *parser, const char *word, Aim *aim) {
    int64_t degrees = 0;
    if (!text_to_long(word + strlen("aim:"), -MAX_AIM_DEGREES - 1, MAX_AIM_DEGREES + 1, &degrees))
        complain(parser, word,
                 "an aim is in whole degrees from -360 to 360, with 0 for right and 90 for up");
    *aim = (Aim){true, int_wrap((int)degrees, MAX_AIM_DEGREES + 1)};
}

static void read_action(Parser *parser, const char *word, int player, bool held[4]) {
    Command *command = &parser->commands.of[player];
    static const char *const DIRECTIONS[] = {"left", "right", "up", "down", NULL};
    const int direction = text_find_name(word, DIRECTIONS);
    const int button = text_find_name(word, BUTTON_NAMES);
    int64_t choice = 0;
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++) {
        const char *name = ENGINE_SWITCH_NAMES[which];
        if (text_starts_with(word, name) && word[strlen(name)] == ':') {
            read_switch(parser, which, word + strlen(name) + 1, &command->engine);
            return;
        }
    }
    if (direction >= 0)
        held[direction] = true;
    else if (button >= 0)
        command_set(command, (Button)button, true);
    else if (text_starts_with(word, "aim:"))
        read_aim(parser, word, &command->aim);
    else if (!text_starts_with(word, "choose:"))
        complain_of_action(parser, word);
    else if (!command->interact && parser->by_a_bot)
        complain(parser, word, "no dialog is open; interact opens one");
    else if (!(command->interact || command->join) ||
             !text_to_long(word + strlen("choose:"), 1, UINT8_MAX, &choice))
        complain(parser, word, "answers follow interact, and they count from 1");
    else
        array_push(&parser->choices[player], (uint8_t)choice);
}

// Logs the tick that has been read, and leaves only its directions for the next.
static void finish_tick(Parser *parser) {
    InputLog *inputs = &parser->recording->inputs;
    const int64_t tick = inputs->end;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        parser->commands.of[player].choices = parser->choices[player].items;
        parser->commands.of[player].choice_count = parser->choices[player].count;
        parser->choices[player].count = 0;
    }
    input_log_record(inputs, tick, &parser->commands);
    inputs->end = tick;
    parser->commands = input_log_at(inputs, tick + 1);
}

static void read_entry(Parser *parser) {
    static const char *const PLAYERS[MAX_PLAYERS + 1] = {"p1", "p2", "p3", "p4", NULL};
    InputLog *inputs = &parser->recording->inputs;
    if (looks_like_player(parser->rest)) {
        complain(parser, next_word(parser), PLAYER_ADVICE);
        return;
    }
    const int64_t tick = read_number(parser, inputs->end, MAX_TICK,
                                     "a line starts with a tick, no earlier than the one above it");
    if (tick > inputs->end)
        finish_tick(parser);
    inputs->end = tick;
    parser->lines++;
    const char *word = next_word(parser);
    const int named = text_find_name(word, PLAYERS);
    const int player = int_max(named, 0);
    bool held[4] = {0};
    for (word = named < 0 ? word : next_word(parser); *word; word = next_word(parser))
        read_action(parser, word, player, held);
    parser->commands.of[player].dx = held[1] - held[0];
    parser->commands.of[player].dy = held[3] - held[2];
    // A recording that starts from a save may have its players already.
    if (player && !(parser->known >> player & 1) && !parser->commands.of[player].join &&
        !parser->by_arpg)
        source_report(parser->source, SEVERITY_WARNING, parser->line_offset,
                      "%s has not joined, so this line does nothing; write \"%s join\" first",
                      PLAYERS[player], PLAYERS[player]);
    parser->known |= 1 << player;
}

// Copies the line without the blanks round it, as far as it fits. Returns whether that was all.
static bool take_line(Parser *parser, Line line) {
    char *text = parser->source->text->data;
    line.start = (size_t)(skip_blanks(text + line.start) - text);
    while (line.end > line.start && source_blank_size(text + line.end - 1) == 1)
        line.end--;
    const size_t size = line.end - line.start;
    buffer_truncate(&parser->line, 0);
    buffer_add(&parser->line, text + line.start,
               size < MAX_INPUT_LINE_BYTES ? size : MAX_INPUT_LINE_BYTES);
    parser->line_offset = line.start;
    parser->rest = parser->line.data;
    return strlen(parser->rest) == size;
}

static void read_line(Parser *parser, Line line) {
    const bool whole = take_line(parser, line);
    char *comment = strchr(parser->rest, '#');
    if (comment == parser->rest) {
        parser->rest++;
        read_comment(parser);
    } else if (!comment && !whole) {
        source_report(parser->source, SEVERITY_ERROR, parser->line_offset,
                      "this line holds a zero byte, or is over the limit of %d bytes",
                      MAX_INPUT_LINE_BYTES);
    } else if (*parser->rest) {
        if (comment)
            *comment = '\0';
        read_entry(parser);
    }
}

bool recording_parse(Recording *recording, Source *source) {
    const int errors_before = source->problems->errors;
    *recording = recording_empty();
    Parser parser = {.recording = recording, .source = source};
    for (Line line = {0}; line.next < source->text->size;) {
        line = source_line_at(source->text, line.next);
        read_line(&parser, line);
        const bool too_long = parser.lines + recording->checks.count > MAX_RECORDED_CHANGES;
        if (too_long)
            source_report(source, SEVERITY_ERROR, line.start,
                          "too many changes and hashes: the limit is %d", MAX_RECORDED_CHANGES);
        if (too_long || source->problems->errors - errors_before >= MAX_PROBLEMS_KEPT)
            break;
    }
    finish_tick(&parser);
    for (int player = 0; player < MAX_PLAYERS; player++)
        array_free(&parser.choices[player]);
    buffer_free(&parser.line);
    return source->problems->errors == errors_before;
}

bool recording_parse_actions(Source *line, bool is_in_dialog, Command *command, Buffer *choices) {
    const int errors_before = line->problems->errors;
    Parser parser = {.source = line, .by_a_bot = true, .commands.of[0].interact = is_in_dialog};
    bool held[4] = {0};
    if (!take_line(&parser, (Line){.end = line->text->size}))
        source_report(line, SEVERITY_ERROR, 0, "it holds a zero byte, or is too long");
    for (const char *word = next_word(&parser); *word && *word != '#'; word = next_word(&parser))
        read_action(&parser, word, 0, held);
    buffer_truncate(choices, 0);
    ARRAY_EACH (const uint8_t, choice, &parser.choices[0])
        buffer_add_byte(choices, *choice);
    *command = parser.commands.of[0];
    command->dx = held[1] - held[0];
    command->dy = held[3] - held[2];
    command->choices = (const uint8_t *)choices->data;
    command->choice_count = (int)choices->size;
    array_free(&parser.choices[0]);
    buffer_free(&parser.line);
    return line->problems->errors == errors_before;
}

bool recording_parse_quietly(Recording *recording, const Buffer *text) {
    Problems ignored = {0};
    const bool good =
        recording_parse(recording, &(Source){.name = "", .text = text, .problems = &ignored});
    problems_free(&ignored);
    return good;
}

bool recording_read_file(Recording *recording, const char *path, Problems *problems) {
    Buffer text = {0};
    Source source = {.name = path, .text = &text, .problems = problems};
    *recording = recording_empty();
    const bool read = file_read_text(path, MAX_RECORDING_BYTES, &text, problems) &&
                      (!text_starts_with(buffer_text(&text), SAVE_MAGIC) ||
                       problems_fail(problems, path, "this is a save; open it with arpg --load")) &&
                      recording_parse(recording, &source);
    buffer_free(&text);
    return read;
}
