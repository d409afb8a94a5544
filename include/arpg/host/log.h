// The host's log: who came and went, what was refused, and what the operator did.
#pragma once

#include "arpg/base/buffer.h"

// Adds a line, with the time. Whatever the values hold, it stays one line of printable text.
void host_log(const char *host_folder, const char *format, ...) PRINTF_LIKE(2);
// For a line of sshd's own: what to put before it, which may be "", or NULL if it is not worth
// keeping.
const char *host_log_explain_sshd(const char *line);
