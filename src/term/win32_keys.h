// win32-input-mode, in which Windows Terminal reports each key's press and release.
#pragma once

#include "arpg/term/decoder.h"

// `body` is "Vk;Sc;Uc;Kd;Cs;Rc_". A repeat comes as another press, so `down` keeps the last key
// pressed. False for a key that means nothing here, such as Shift itself.
bool win32_decode_key(const char *body, uint32_t *down, Input *input);
