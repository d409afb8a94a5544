// Frames as files: text, an SVG picture, or an asciicast.
#pragma once

#include "arpg/tui/cell.h"

void export_text(const Frame *frame, bool color, Buffer *out);
void export_svg(const Frame *frame, Buffer *out);

// Asciicast v2: a header, then a line for each frame that differs from the last.
void export_cast_header(const Frame *frame, Buffer *out);
// `last` starts as {0}, and keeps the frame.
void export_cast_frame(const Frame *frame, Frame *last, double seconds, Buffer *out);
// An event that draws nothing, so that the cast lasts until then.
void export_cast_end(double seconds, Buffer *out);
