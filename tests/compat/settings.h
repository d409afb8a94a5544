#pragma once

// `now` is what `arpg config` prints, and the file is what an earlier release printed for the same
// arpg.ini. Each setting must be the same, but for the defaults that the changelog lists.
void assert_keeps_settings(const char *now, const char *old_path);
