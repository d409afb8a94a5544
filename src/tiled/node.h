// One of Tiled's files, as a tree in the layout of its JSON format, whichever format it was in.
#pragma once

#include "arpg/geom/vec.h"
#include "arpg/parse/json.h"

typedef struct MapFile {
    char *path;
    Buffer text;
    Source source;
    JsonTree tree;
    JsonCursor last_placed;
    bool is_xml;
} MapFile;

// A value in a file. `json` is NULL if it is absent, and every function here takes that.
typedef struct Node {
    MapFile *file;
    const cJSON *json;
} Node;

// Takes over the text. Its root is NULL after an error.
MapFile *map_file_parse(const char *path, Buffer *text, Problems *problems);
void map_file_free(MapFile *file);

Node node_member(Node node, const char *key);
// The first item or member of that member.
Node node_first(Node node, const char *key);
Node node_next(Node node);
// XML has only text, so these take text too. Anything else is reported, and gives `absent`.
double node_number(Node node, const char *key, double absent);
bool node_is_true(Node node, const char *key, bool absent);
Vec node_pair(Node node, const char *x_key, const char *y_key);
// "" if it is absent.
const char *node_text(Node node, const char *key);
// Its `class`, which most versions call `type`.
const char *node_class(Node node);
// The path of a tile's or a tileset's image, or "".
const char *node_image(Node node);

// The list of properties, in which each has a name and a value. Old JSON has an object of values.
const char *property_name(Node property);
const cJSON *property_value_of(Node property);
// "" unless its value is text, as every value in XML is.
const char *property_text(Node property);
bool property_number(Node property, double *number);
// The node's property of that name, in any case; or it is absent.
Node property_find(Node node, const char *name);

Place node_place(Node node);

void node_warn(Node node, const char *format, ...) PRINTF_LIKE(2);
// Only the first error counts, since a map is not written by hand. It returns false.
bool node_fail(Node node, const char *format, ...) PRINTF_LIKE(2);

// xml.c: reads TMX, TSX and TX into the layout that Tiled's JSON has, so that one reader does for
// both. In the tree, where each element starts in the text.
#define OFFSET_KEY "@offset"

// NULL after reporting why not. Attributes stay text. No entity is declared, and no DTD is read.
cJSON *xml_parse(Source *source);
