#include "tiled/node.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"
#include "arpg/parse/json_values.h"

#include <expat.h>
#include <stdio.h>
#include <string.h>

typedef enum Placing {
    AS_MEMBER,   // under its own name
    IN_LIST,     // of that name
    AS_LAYER,    // in `layers`, with that type
    AS_ITS_OWNER // its attributes and children are those of the element round it
} Placing;

// The first row that fits counts. An element that has none is a member.
static const struct {
    const char *element, *within;
    Placing placing;
    const char *name;
} RULES[] = {
    {"objectgroup", "tile", AS_MEMBER, NULL},
    {"object", "template", AS_MEMBER, NULL},
    {"tileset", "template", AS_MEMBER, NULL},
    {"layer", NULL, AS_LAYER, "tilelayer"},
    {"objectgroup", NULL, AS_LAYER, "objectgroup"},
    {"group", NULL, AS_LAYER, "group"},
    {"tileset", NULL, IN_LIST, "tilesets"},
    {"tile", NULL, IN_LIST, "tiles"},
    {"object", NULL, IN_LIST, "objects"},
    {"chunk", NULL, IN_LIST, "chunks"},
    {"property", NULL, IN_LIST, "properties"},
    {"item", NULL, IN_LIST, "items"},
    {"objecttype", NULL, IN_LIST, "propertyTypes"},
    {"wangset", NULL, IN_LIST, "wangsets"},
    {"wangcolor", NULL, IN_LIST, "colors"},
    {"wangtile", NULL, IN_LIST, "wangtiles"},
    {"terrain", NULL, IN_LIST, "terrains"},
    {"data", NULL, AS_ITS_OWNER, NULL},
    {"properties", NULL, AS_ITS_OWNER, NULL},
    {"wangsets", NULL, AS_ITS_OWNER, NULL},
    {"terraintypes", NULL, AS_ITS_OWNER, NULL},

    {NULL, NULL, AS_MEMBER, NULL},
};

typedef struct Element {
    char name[16];
    cJSON *json;
    Buffer text;
} Element;

typedef struct Reader {
    XML_Parser parser;
    Source *source;
    cJSON *root;
    Element open[MAX_JSON_DEPTH + 1]; // the first stands for the file
    int depth;
    int values;
    bool refused;
} Reader;

static void refuse(Reader *reader, const char *cause, int limit) {
    source_report(reader->source, SEVERITY_ERROR, (size_t)XML_GetCurrentByteIndex(reader->parser),
                  "%s: the limit is %d", cause, limit);
    reader->refused = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool holds_tile_data(const Element *element) {
    return strcmp(element->name, "data") == 0 || strcmp(element->name, "chunk") == 0;
}

static cJSON *list_in(cJSON *object, const char *key) {
    cJSON *list = cJSON_GetObjectItemCaseSensitive(object, key);

    return list ? list : cJSON_AddArrayToObject(object, key);
}

static cJSON *place(Reader *reader, const Element *parent, const char *name) {
    int rule = 0;
    while (RULES[rule].element &&
           (strcmp(RULES[rule].element, name) != 0 ||
            (RULES[rule].within && strcmp(RULES[rule].within, parent->name) != 0)))
        rule++;
    const Placing placing = RULES[rule].placing;
    if (parent->json && placing == AS_ITS_OWNER)
        return parent->json;
    cJSON *json = json_with(cJSON_CreateObject(), OFFSET_KEY,
                            cJSON_CreateNumber((double)XML_GetCurrentByteIndex(reader->parser)));
    if (!parent->json)
        reader->root = json_with(json, "type", cJSON_CreateString(name));
    else if (placing == AS_MEMBER)
        json_with(parent->json, name, json);
    else if (placing == IN_LIST)
        json_with(list_in(parent->json, RULES[rule].name), NULL, json);
    else
        json_with(list_in(parent->json, "layers"), NULL,
                  json_with(json, "type", cJSON_CreateString(RULES[rule].name)));
    return json;
}

static void start_element(void *context, const XML_Char *name, const XML_Char **attributes) {
    Reader *reader = context;
    if (reader->depth == MAX_JSON_DEPTH) {
        refuse(reader, "the nesting is too deep", MAX_JSON_DEPTH);
        return;
    }
    Element *parent = &reader->open[reader->depth++];
    Element *element = parent + 1;
    *element = (Element){.json = parent->json};
    snprintf(element->name, sizeof element->name, "%s", name);
    if (holds_tile_data(parent) && strcmp(name, "tile") == 0) {
        // The oldest encoding has an element for each cell. It becomes CSV.
        buffer_format(&parent->text, "%s,", attributes[0] ? attributes[1] : "0");
        return;
    }
    element->json = place(reader, parent, name);
    for (reader->values += 2; *attributes; attributes += 2, reader->values++)
        json_with(element->json, attributes[0], cJSON_CreateString(attributes[1]));
    if (reader->values > MAX_JSON_VALUES)
        refuse(reader, "too many elements and attributes in the file", MAX_JSON_VALUES);
    else if (cJSON_GetArraySize(element->json) > MAX_JSON_KEYS ||
             cJSON_GetArraySize(parent->json) > MAX_JSON_KEYS)
        refuse(reader, "too many attributes or children in one element", MAX_JSON_KEYS);
}

static void end_element(void *context, const XML_Char *name) {
    Reader *reader = context;
    if (reader->refused)
        return;
    Element *element = &reader->open[reader->depth--];
    const bool is_property = (strcmp(name, "property") == 0 || strcmp(name, "item") == 0) &&
                             !cJSON_HasObjectItem(element->json, "properties");
    // A value that was given as an attribute comes first, and so wins.
    if (holds_tile_data(element) || is_property)
        json_with(element->json, is_property ? "value" : "data",
                  cJSON_CreateString(buffer_text(&element->text)));
    buffer_free(&element->text);
}

static void take_text(void *context, const XML_Char *text, int size) {
    Reader *reader = context;
    buffer_add(&reader->open[reader->depth].text, text, (size_t)size);
}

// With no entity of its own, a file can neither name another file nor swell.
static void refuse_entity(void *context, const XML_Char *name, int is_parameter,
                          const XML_Char *value, int size, const XML_Char *base,
                          const XML_Char *system_id, const XML_Char *public_id,
                          const XML_Char *notation) {
    (void)is_parameter, (void)value, (void)size, (void)base, (void)system_id, (void)public_id,
        (void)notation;
    Reader *reader = context;
    source_report(reader->source, SEVERITY_ERROR, (size_t)XML_GetCurrentByteIndex(reader->parser),
                  "this declares the XML entity \"%.60s\", and entities are not read; take it out",
                  name);
    reader->refused = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

cJSON *xml_parse(Source *source) {
    // The text is UTF-8 by now, whatever its first line says.
    Reader reader = {.parser = XML_ParserCreate("UTF-8"), .source = source};
    if (!reader.parser)
        abort(); // out of memory
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    XML_SetEntityDeclHandler(reader.parser, refuse_entity);
    const char *text = source->text->data;
    const bool parsed =
        XML_Parse(reader.parser, text, (int)source->text->size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed && !reader.refused)
        source_report(source, SEVERITY_ERROR, (size_t)XML_GetCurrentByteIndex(reader.parser),
                      "bad XML: %s", XML_ErrorString(XML_GetErrorCode(reader.parser)));
    XML_ParserFree(reader.parser);
    for (int depth = 0; depth <= reader.depth; depth++)
        buffer_free(&reader.open[depth].text);
    if (parsed)
        return reader.root;
    cJSON_Delete(reader.root);
    return NULL;
}
