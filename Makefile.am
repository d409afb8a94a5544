# A fused multiply-add rounds differently, and would make the state hash depend on the machine.
LANGUAGE_FLAGS = -std=c11 -ffp-contract=off
AM_CFLAGS = $(LANGUAGE_FLAGS) $(WARNINGS)
AM_CPPFLAGS = -include config.h -I$(srcdir)/include -DPKGDATADIR='"$(pkgdatadir)"' \
	$(CJSON_CFLAGS) $(INIH_CFLAGS) $(NCURSES_CFLAGS) $(UTF8PROC_CFLAGS) $(ZLIB_CFLAGS) \
	$(EXPAT_CFLAGS) $(ZSTD_CFLAGS) $(SQLITE_CFLAGS) $(SODIUM_CFLAGS)
ARFLAGS = cr

EXTRA_DIST = LICENSE .clang-format .clang-tidy docs include scripts
CLEANFILES = builtin_levels.c
EXTRA_PROGRAMS =

# libarpgsim.a is the simulation. libarpg.a is the rest but for main, so that tests can link it.
bin_PROGRAMS = arpg
noinst_LIBRARIES = libarpgsim.a libarpg.a
SYSTEM_LIBS = $(CJSON_LIBS) $(INIH_LIBS) $(NCURSES_LIBS) $(UTF8PROC_LIBS) $(ZLIB_LIBS) \
	$(EXPAT_LIBS) $(ZSTD_LIBS) $(SQLITE_LIBS) $(SODIUM_LIBS)
ARPG_LIBS = libarpg.a libarpgsim.a $(SYSTEM_LIBS)
arpg_SOURCES = src/app/main.c
arpg_LDADD = $(ARPG_LIBS)
arpg_DEPENDENCIES = $(noinst_LIBRARIES)
nodist_libarpg_a_SOURCES = builtin_levels.c

EMBED_LEVELS = $(SHELL) $(srcdir)/scripts/embed-levels $(srcdir)
builtin_levels.c: $(BUILTIN_LEVELS) $(RELEASED_LEVELS) $(DUNGEON_FILES) \
	    $(srcdir)/scripts/embed-levels Makefile
	$(AM_V_GEN)$(EMBED_LEVELS) BUILTIN_LEVELS $(BUILTIN_LEVELS) >$@.part && \
	    $(EMBED_LEVELS) DUNGEON_FILES $(DUNGEON_FILES) >>$@.part && \
	    $(EMBED_LEVELS) RELEASED_LEVELS $(RELEASED_LEVELS) >>$@.part && mv $@.part $@

# Runs clang-tidy on every C file, or on those in TIDY_FILES.
TIDY_FILES = $$(find src tests -name '*.c' | sort)
tidy:
	cd $(srcdir) && printf '%s\n' $(TIDY_FILES) | xargs -P "$$(getconf _NPROCESSORS_ONLN)" -I{} \
	    clang-tidy --quiet {} -- -I$(abs_builddir) -Iinclude -Itests $(LANGUAGE_FLAGS) \
	    $(AM_CPPFLAGS) $(TEST_DEFINES) $(TESTLIBS_CFLAGS) -fno-caret-diagnostics
.PHONY: tidy

include src/sources.am
include levels/levels.am
include config/install.am
include tests/tests.am
include tests/bot/bot.am
include tests/quest/quest.am
include tests/pty/pty.am
include tests/fuzz/fuzz.am
include tests/bench/bench.am
