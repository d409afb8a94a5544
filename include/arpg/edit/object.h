// One of a draft's objects, opened to be changed. Nothing reaches the draft until it is stored, so
// the same changes serve to show where a drag would end.
#pragma once

#include "arpg/edit/draft.h"

enum { NEW_OBJECT = -2 };

typedef struct Object {
    int index; // in the draft, or NEW_OBJECT
    Document document;
    const Category *category; // or NULL
    Shape shape;
    bool has_patrol;
    Aabb patrol;
} Object;

Object object_open(const Draft *draft, int index);
// A new one, from its text.
Object object_parse(const Draft *draft, const char *text);
// Takes over the shape. It is written as the level's format has it.
Object object_create(Draft *draft, const Category *category, Shape shape);
// Writes only the numbers that have changed, and closes it. Returns its index.
int object_store(Draft *draft, Object *object);
void object_close(Object *object);

// The value that names the category in this level, which may gain a name for that.
cJSON *object_category_value(Draft *draft, const Category *category);
// False for an actor or an item, whose kind fixes its size.
bool object_has_size(const Object *object);
// Its shape as the editor shows it. Free it.
Shape object_outline(const Object *object);

void object_move(Object *object, Vec by);
// Counter-clockwise.
void object_rotate(Object *object, Vec about, double degrees);
// What can be dragged: the corners of a box or a patrol; or a polyline's points and the middles
// between them, in turn. Dragging a middle adds a point.
void object_list_handles(const Object *object, VecArray *handles);
void object_drag_handle(Object *object, int handle, Vec by, double min_size);
// False unless that is a point which its polyline can spare.
bool object_remove_handle(Object *object, int handle);
