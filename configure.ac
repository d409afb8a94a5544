AC_INIT([arpg], [1.2.0])
AC_CONFIG_SRCDIR([src/app/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
LT_INIT
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AM_CONDITIONAL([SEAL_ARCHIVE], [test "$enable_static,$with_gnu_ld" = yes,yes && test -n "$OBJCOPY"])
AC_PROG_AWK
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([iconv_open], [iconv])

PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.1])
# Some ask for an old _XOPEN_SOURCE, to get the wide characters. On the BSDs that hides much of libc.
NCURSES_CFLAGS=`echo "$NCURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE=[[0-9]]*//'`
AC_DEFINE([NCURSES_WIDECHAR], [1], [Declares the wide characters of ncurses.])
PKG_CHECK_MODULES([INIH], [inih >= 48])
PKG_CHECK_MODULES([CJSON], [libcjson >= 1.7.14])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc >= 2.3])
PKG_CHECK_MODULES([ZLIB], [zlib >= 1.2.8])
PKG_CHECK_MODULES([EXPAT], [expat >= 2.2.5])
PKG_CHECK_MODULES([ZSTD], [libzstd >= 1.3.3])
PKG_CHECK_MODULES([PNG], [libpng >= 1.6.20])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.32])
PKG_CHECK_MODULES([SODIUM], [libsodium >= 1.0.16])
AC_SEARCH_LIBS([pthread_create], [pthread])
PKG_CHECK_MODULES([TESTLIBS], [criterion >= 2.4 vterm >= 0.1], [have_testlibs=yes],
  [have_testlibs=no
   AC_MSG_WARN([without Criterion and libvterm the game builds, but make check cannot run])])
AM_CONDITIONAL([HAVE_TESTLIBS], [test "$have_testlibs" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings in the source as errors])])
WARNINGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes"
WARNINGS="$WARNINGS -Wformat=2 -Wcast-qual -Wvla -Wundef -Wwrite-strings"
# An enum's constant is an int in C, but a new clang warns of it in arithmetic with a double.
AC_CHECK_DECL([__clang__], [WARNINGS="$WARNINGS -Wno-enum-float-conversion"])
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AC_SUBST([SANITIZERS], ["-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"])
AS_IF([test "$enable_sanitizers" = yes], [CFLAGS="$CFLAGS $SANITIZERS"])
AM_CONDITIONAL([SANITIZED], [test "$enable_sanitizers" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
