ACLOCAL_AMFLAGS = -I build-aux

# A fused multiply-add rounds differently, and would make the state hash depend on the machine.
LANGUAGE_FLAGS = -std=c11 -ffp-contract=off
# The library exports only what arpg.h declares.
AM_CFLAGS = $(LANGUAGE_FLAGS) $(WARNINGS) -fvisibility=hidden
# Each file is compiled once, for the game and both forms of the library.
AM_LIBTOOLFLAGS = --tag=disable-static
AM_CPPFLAGS = -include config.h -I$(srcdir)/include -I$(srcdir)/src -DPKGDATADIR='"$(pkgdatadir)"' \
	$(CJSON_CFLAGS) $(INIH_CFLAGS) $(NCURSES_CFLAGS) $(UTF8PROC_CFLAGS) $(ZLIB_CFLAGS) \
	$(EXPAT_CFLAGS) $(ZSTD_CFLAGS) $(PNG_CFLAGS) $(SQLITE_CFLAGS) $(SODIUM_CFLAGS)
ARFLAGS = cr

EXTRA_DIST = CHANGELOG.md CONTRIBUTING.md LICENSE .clang-format .clang-tidy debian docs include scripts
CLEANFILES = builtin_levels.c
EXTRA_PROGRAMS =

# libarpgsim is the simulation, and libarpgload makes its worlds from levels and saves: together
# they are the installed library. libarpgapp is the rest but for main, so that tests can link it.
bin_PROGRAMS = arpg
noinst_LTLIBRARIES = libarpgsim.la libarpgload.la
noinst_LIBRARIES = libarpgapp.a
PARTS = libarpgapp.a libarpgload.la libarpgsim.la
LOAD_LIBS = $(CJSON_LIBS) $(UTF8PROC_LIBS) $(ZLIB_LIBS) $(EXPAT_LIBS) $(ZSTD_LIBS) $(PNG_LIBS)
SYSTEM_LIBS = $(LOAD_LIBS) $(INIH_LIBS) $(NCURSES_LIBS) $(SQLITE_LIBS) $(SODIUM_LIBS)
ARPG_LIBS = $(PARTS) $(SYSTEM_LIBS)
arpg_SOURCES = src/app/main.c
arpg_LDADD = $(ARPG_LIBS)
arpg_DEPENDENCIES = $(PARTS)
nodist_libarpgload_la_SOURCES = builtin_levels.c

EMBED_LEVELS = $(SHELL) $(srcdir)/scripts/embed-levels $(srcdir)
builtin_levels.c: $(BUILTIN_LEVELS) $(RELEASED_LEVELS) $(DUNGEON_FILES) $(PALETTE_FILES) \
	    $(srcdir)/scripts/embed-levels Makefile
	$(AM_V_GEN)part=$@.$$$$ && $(EMBED_LEVELS) BUILTIN_LEVELS $(BUILTIN_LEVELS) >$$part && \
	    $(EMBED_LEVELS) DUNGEON_FILES $(DUNGEON_FILES) >>$$part && \
	    $(EMBED_LEVELS) PALETTE_FILES $(PALETTE_FILES) >>$$part && \
	    $(EMBED_LEVELS) RELEASED_LEVELS $(RELEASED_LEVELS) >>$$part && mv $$part $@

# Runs clang-tidy on every C file, or on those in TIDY_FILES.
TIDY_FILES = $$(find src tests examples -name '*.c' | sort)
tidy:
	cd $(srcdir) && printf '%s\n' $(TIDY_FILES) | xargs -P "$$(getconf _NPROCESSORS_ONLN)" -I{} \
	    clang-tidy --quiet {} -- -I$(abs_builddir) -Iinclude -Isrc -Itests $(LANGUAGE_FLAGS) \
	    $(AM_CPPFLAGS) $(TEST_DEFINES) $(TESTLIBS_CFLAGS) -fno-caret-diagnostics
.PHONY: tidy

include src/sources.am
include levels/levels.am
include exercises/exercises.am
include config/install.am
include config/library.am
include tests/tests.am
include tests/bot/bot.am
include tests/quest/quest.am
include tests/pty/pty.am
include tests/exercises/exercises.am
include tests/fuzz/fuzz.am
include tests/bench/bench.am
