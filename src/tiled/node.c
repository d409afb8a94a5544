#include "tiled/node.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"
#include "arpg/parse/json_tokens.h"

#include <stdarg.h>
#include <stdio.h>

static const double MAX_NUMBER = 0x1p32; // a gid with its flips

MapFile *map_file_parse(const char *path, Buffer *text, Problems *problems) {
    MapFile *file = memory_new(1, sizeof *file);
    file->path = memory_copy_string(path);
    file->text = *text;
    *text = (Buffer){0};
    file->source = (Source){.name = file->path, .text = &file->text, .problems = problems};
    file->is_xml = json_token_at(&file->text, 0).first == '<';
    if (file->is_xml)
        file->tree.root = xml_parse(&file->source);
    else
        json_parse_long(&file->tree, &file->source, MAX_JSON_VALUES);
    return file;
}

void map_file_free(MapFile *file) {
    json_tree_free(&file->tree);
    buffer_free(&file->text);
    free(file->path);
    free(file);
}

Node node_member(Node node, const char *key) {
    return (Node){node.file, cJSON_IsObject(node.json)
                                 ? cJSON_GetObjectItemCaseSensitive(node.json, key)
                                 : NULL};
}

Node node_first(Node node, const char *key) {
    const cJSON *member = node_member(node, key).json;
    return (Node){node.file, member ? member->child : NULL};
}

Node node_next(Node node) {
    return (Node){node.file, node.json->next};
}

double node_number(Node node, const char *key, double absent) {
    const cJSON *value = node_member(node, key).json;
    if (!value)
        return absent;
    double number = value->valuedouble;
    if ((cJSON_IsNumber(value) ||
         (cJSON_IsString(value) && text_to_real(value->valuestring, &number))) &&
        fabs(number) < MAX_NUMBER)
        return number;
    node_fail(node, "%s must be a number, and under %.0f", key, MAX_NUMBER);
    return absent;
}

bool node_is_true(Node node, const char *key, bool absent) {
    const cJSON *value = node_member(node, key).json;
    return cJSON_IsBool(value) ? cJSON_IsTrue(value) : node_number(node, key, absent) != 0;
}

Vec node_pair(Node node, const char *x_key, const char *y_key) {
    const double x = node_number(node, x_key, 0);
    return (Vec){x, node_number(node, y_key, 0)};
}

const char *node_text(Node node, const char *key) {
    const char *text = cJSON_GetStringValue(node_member(node, key).json);
    return text ? text : "";
}

const char *node_class(Node node) {
    const bool is_layer = node_member(node, "layers").json ||
                          text_same_name(node_text(node, "type"), "tilelayer") ||
                          text_same_name(node_text(node, "type"), "objectgroup");
    return node_text(node, *node_text(node, "class") || is_layer ? "class" : "type");
}

// XML has an element for it, where JSON has only the path.
const char *node_image(Node node) {
    const Node element = node_member(node, "image");
    return cJSON_IsObject(element.json) ? node_text(element, "source") : node_text(node, "image");
}

const char *property_name(Node property) {
    return property.json->string ? property.json->string : node_text(property, "name");
}

const cJSON *property_value_of(Node property) {
    const cJSON *usual = node_member(property, "default").json; // in an old list of types
    return property.json->string ? property.json
           : usual               ? usual
                                 : node_member(property, "value").json;
}

const char *property_text(Node property) {
    const char *text = property.json ? cJSON_GetStringValue(property_value_of(property)) : NULL;
    return text ? text : "";
}

bool property_number(Node property, double *number) {
    const cJSON *value = property_value_of(property);
    *number = value ? value->valuedouble : 0;
    return (cJSON_IsNumber(value) || text_to_real(property_text(property), number)) &&
           fabs(*number) < MAX_NUMBER;
}

Node property_find(Node node, const char *name) {
    Node property = node_first(node, "properties");
    while (property.json && !text_same_name(property_name(property), name))
        property = node_next(property);
    return property;
}

static size_t offset_of(Node node) {
    const cJSON *noted = node_member(node, OFFSET_KEY).json;
    if (node.file->is_xml || !node.json)
        return noted ? (size_t)noted->valuedouble : 0;
    return json_offset_near(&node.file->tree, node.json, &node.file->last_placed);
}

Place node_place(Node node) {
    return source_place(&node.file->source, offset_of(node));
}

__attribute__((format(printf, 3, 0))) static void report(Node node, Severity severity,
                                                         const char *format, va_list arguments) {
    MapFile *file = node.file;
    char cause[MAX_CAUSE_BYTES];
    vsnprintf(cause, sizeof cause, format, arguments);
    source_report(&file->source, severity, source_is_full(&file->source) ? 0 : offset_of(node),
                  "%s", cause);
}

void node_warn(Node node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(node, SEVERITY_WARNING, format, arguments);
    va_end(arguments);
}

bool node_fail(Node node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!node.file->source.problems->errors)
        report(node, SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    return false;
}
