#include "arpg/io/moving_ai.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"
#include "arpg/io/file.h"
#include "arpg/parse/source.h"

#include <string.h>

enum { MAX_FILE_BYTES = 64 * MEBIBYTE, NUMBERS_IN_A_SCENARIO = 7 };
#define BLANKS " \t"

typedef struct Reader {
    Buffer text;
    Source source;
    Line line;
    int line_number;
    Buffer words; // a copy of the line, without the blanks round it
} Reader;

static bool open_reader(Reader *reader, const char *path, Problems *problems) {
    *reader = (Reader){.source = {.name = path, .text = &reader->text, .problems = problems}};
    return file_read_text(path, MAX_FILE_BYTES, &reader->text, problems);
}

static void close_reader(Reader *reader) {
    buffer_free(&reader->text);
    buffer_free(&reader->words);
}

static void trim_end(Buffer *words) {
    while (words->size && strchr(BLANKS, words->data[words->size - 1]))
        buffer_truncate(words, words->size - 1);
}

// Skips empty lines. False at the end of the file.
static bool next_line(Reader *reader) {
    buffer_truncate(&reader->words, 0);
    while (!reader->words.size && reader->line.next < reader->text.size) {
        reader->line = source_line_at(&reader->text, reader->line.next);
        reader->line_number++;
        reader->line.start += strspn(reader->text.data + reader->line.start, BLANKS);
        buffer_add(&reader->words, reader->text.data + reader->line.start,
                   reader->line.end - reader->line.start);
        trim_end(&reader->words);
    }
    return reader->words.size > 0;
}

static bool fail(Reader *reader, size_t column, const char *cause) {
    source_report(&reader->source, SEVERITY_ERROR, reader->line.start + column, "%s", cause);
    return false;
}

// From the end, since the map's name before the numbers may hold spaces.
static bool take_last_number(Buffer *words, double *number) {
    size_t start = words->size;
    while (start && !strchr(BLANKS, words->data[start - 1]))
        start--;
    const bool good = text_to_real(words->data + start, number);
    buffer_truncate(words, start);
    trim_end(words);
    return good;
}

// Only its file name counts, whichever system wrote the folders before it.
static char *find_map(const char *path, const char *name, const ScenarioArray *scenarios) {
    name = file_base_name(strrchr(name, '\\') ? strrchr(name, '\\') + 1 : name);
    Buffer beside = {0};
    buffer_format(&beside, "%.*s%s", (int)(file_base_name(path) - path), path, name);
    if (!scenarios->count || strcmp(array_last(scenarios)->map_path, beside.data) != 0)
        return beside.data;
    buffer_free(&beside);
    return array_last(scenarios)->map_path;
}

static bool read_scenario(Reader *reader, ScenarioArray *scenarios) {
    Buffer *words = &reader->words;
    double numbers[NUMBERS_IN_A_SCENARIO];
    int whole[NUMBERS_IN_A_SCENARIO] = {0};
    bool good = true;
    for (int i = NUMBERS_IN_A_SCENARIO - 1; i >= 0 && good; i--) {
        good = take_last_number(words, &numbers[i]);
        whole[i] = good && numbers[i] >= 0 && numbers[i] <= INT32_MAX ? (int)numbers[i] : -1;
        good &= i == NUMBERS_IN_A_SCENARIO - 1 || whole[i] == numbers[i];
    }
    const char *name = words->data + strcspn(words->data, BLANKS);
    name += strspn(name, BLANKS);
    if (!good || !*name)
        return fail(
            reader, 0,
            "a scenario is: bucket, map, width, height, start x and y, goal x and y, length");
    for (int i = 2; i < 6; i++)
        if (whole[i] < 0 || whole[i] >= whole[i % 2])
            return fail(reader, 0, "the start or the goal is outside the map");
    if (scenarios->count == MAX_SCENARIOS)
        return fail(reader, 0, "too many scenarios: the limit is 1000000");
    char *map_path = find_map(reader->source.name, name, scenarios);
    array_push(scenarios, (Scenario){reader->line_number, map_path, whole[0], whole[1], whole[2],
                                     whole[3], whole[4], whole[5], numbers[6]});
    return true;
}

bool moving_ai_read_scenarios(const char *path, ScenarioArray *scenarios, Problems *problems) {
    Reader reader;
    bool good = open_reader(&reader, path, problems);
    if (good && !(next_line(&reader) && text_starts_with(reader.words.data, "version")))
        good = fail(&reader, 0, "this is not a file of scenarios, which starts with \"version 1\"");
    while (good && next_line(&reader))
        good = read_scenario(&reader, scenarios);
    close_reader(&reader);
    return good;
}

void moving_ai_free_scenarios(ScenarioArray *scenarios) {
    for (int i = scenarios->count - 1; i >= 0; i--)
        if (!i || scenarios->items[i].map_path != scenarios->items[i - 1].map_path)
            free(scenarios->items[i].map_path);
    array_free(scenarios);
}

static bool read_map_header(Reader *reader, BenchmarkMap *map) {
    while (next_line(reader) && !text_same_name(reader->words.data, "map")) {
        const char *line = reader->words.data;
        const bool is_width = text_starts_with(line, "width");
        int64_t size = 0;
        if (text_starts_with(line, "type"))
            continue;
        if (!is_width && !text_starts_with(line, "height"))
            return fail(reader, 0, "expected type, height, width or map");
        if (!text_to_long(line + strcspn(line, BLANKS), 1, MAX_BENCHMARK_SIDE, &size))
            return fail(reader, 0, "a map's side is a whole number from 1 up: the limit is 4096");
        *(is_width ? &map->width : &map->height) = (int)size;
    }
    return (map->width && map->height) || fail(reader, 0, "the map's height or width is missing");
}

static bool read_row(Reader *reader, bool *passable, int width) {
    if (!next_line(reader))
        return fail(reader, 0, "the map has fewer rows than its height");
    const size_t known = strspn(reader->words.data, ".GS@OTW");
    if (known < reader->words.size)
        return fail(reader, known, "a map's cells are . G S (passable) and @ O T W");
    if (known != (size_t)width)
        return fail(reader, 0, "this row is not as long as the map's width");
    for (int x = 0; x < width; x++)
        passable[x] = strchr(".GS", reader->words.data[x]) != NULL;
    return true;
}

bool moving_ai_read_map(const char *path, BenchmarkMap *map, Problems *problems) {
    Reader reader;
    *map = (BenchmarkMap){0};
    bool good = open_reader(&reader, path, problems) && read_map_header(&reader, map);
    if (good)
        map->passable = memory_new((size_t)map->width * (size_t)map->height, sizeof(bool));
    for (int y = 0; good && y < map->height; y++)
        good = read_row(&reader, map->passable + (ptrdiff_t)y * map->width, map->width);
    if (good && next_line(&reader))
        good = fail(&reader, 0, "the map has more rows than its height");
    close_reader(&reader);
    return good;
}
