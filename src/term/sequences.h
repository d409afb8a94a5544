// What complete escape sequences mean.
#pragma once

#include "arpg/term/decoder.h"

// `body` is all that follows ESC [, with the final byte. False for a sequence of no use here.
bool sequence_decode_csi(const char *body, bool cursor_reply_due, Input *input);
// The key of ESC O and this byte, or KEY_NONE.
Key sequence_decode_ss3(char final);
// The key that a terminal means by a lone character, control characters included.
Key sequence_decode_character(uint32_t code);

// win32_keys.c: win32-input-mode, in which Windows Terminal reports each key's press and release.

// `body` is "Vk;Sc;Uc;Kd;Cs;Rc_". A repeat comes as another press, so `down` keeps the last key
// pressed. False for a key that means nothing here, such as Shift itself.
bool win32_decode_key(const char *body, uint32_t *down, Input *input);
// Whether it is such an event with a character, but of no key.
bool win32_is_bare_character(const char *body, uint32_t *character, bool *is_down);
