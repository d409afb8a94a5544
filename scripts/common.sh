# shellcheck shell=sh
# What scripts/play, scripts/check and .ci/run share. Set $root to the top of the source first.
: "${root:?}"

GAME_PACKAGES='gcc libc6-dev make autoconf automake libtool pkg-config libncurses-dev libinih-dev libcjson-dev'
GAME_PACKAGES="$GAME_PACKAGES libutf8proc-dev zlib1g-dev libexpat1-dev libzstd-dev libpng-dev"
GAME_PACKAGES="$GAME_PACKAGES libsqlite3-dev libsodium-dev"
TEST_PACKAGES='libcriterion-dev libvterm-dev ncurses-term python3'
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

say() {
    echo "arpg: $*" >&2
}

die() {
    say "$@"
    exit 1
}

has_command() {
    command -v "$1" >/dev/null 2>&1
}

is_debian() {
    has_command apt-get && has_command dpkg-query
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Debian's openssh-server starts a system sshd on port 22, at once and at each boot, unless this
# file exists. Call this only before installing it: an sshd that was there before is the user's.
keep_system_sshd_off() {
    say "the system's own sshd, on port 22, stays off until you remove /etc/ssh/sshd_not_to_be_run"
    as_root mkdir -p /etc/ssh &&
        echo 'arpg installed openssh-server for its own host. Remove this file to let sshd start on port 22.' |
        as_root tee /etc/ssh/sshd_not_to_be_run >/dev/null
}

# Installs those of these Debian packages that are missing.
install_packages() {
    missing=
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" = 0 ]; then
        say "installing:$missing"
    else
        has_command sudo || die "as root, run this, then try again: apt-get install$missing"
        say "installing, through sudo:$missing"
    fi
    case "$missing " in
    *' openssh-server '*) keep_system_sshd_off || die 'could not keep the system sshd off, so nothing was installed' ;;
    esac
    as_root apt-get -q update >&2 || say "some package lists are out of date; going on with them"
    # shellcheck disable=SC2086 # a list of words
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qy --no-install-recommends install $missing \
        </dev/null >&2 || die "could not install$missing"
}

# Where there is no apt: names the tools, and those of these pkg-config modules, that are missing.
name_what_is_missing() {
    missing=
    for tool in "${CC:-cc}" make autoconf automake pkg-config; do
        has_command "${tool%% *}" || missing="$missing $tool"
    done
    has_command libtoolize || has_command glibtoolize || missing="$missing libtool"
    for module; do
        pkg-config --exists "$module" 2>/dev/null || missing="$missing $module"
    done
    [ -n "$missing" ] || return 0
    say "missing:$missing"
    say "install them, with their headers, then try again. The usual packages are"
    say "  Fedora: gcc make autoconf automake libtool pkgconf ncurses-devel inih-devel cjson-devel utf8proc-devel zlib-devel expat-devel libzstd-devel libpng-devel sqlite-devel libsodium-devel"
    say "  Arch:   base-devel ncurses libinih cjson libutf8proc zlib expat zstd libpng sqlite libsodium"
    say "  macOS:  autoconf automake libtool pkgconf ncurses inih cjson utf8proc zstd libpng sqlite libsodium, from Homebrew"
    say "  Debian: $GAME_PACKAGES"
    die "and, for the tests only, Criterion and libvterm (Debian: $TEST_PACKAGES)"
}

# Usage: provide game | provide tests
provide() {
    packages=$GAME_PACKAGES
    modules='ncursesw inih libcjson libutf8proc zlib expat libzstd libpng sqlite3 libsodium'
    if [ "$1" = tests ]; then
        packages="$packages $TEST_PACKAGES"
        modules="$modules criterion vterm"
    fi
    # shellcheck disable=SC2086 # lists of words
    if is_debian; then install_packages $packages; else name_what_is_missing $modules; fi
}

# Runs a command, and shows its output only if it fails.
quietly() {
    output=$("$@" 2>&1 </dev/null) || {
        printf '%s\n' "$output" >&2
        die "failed: $*"
    }
}

# Copies the files that git tracks, as they are now, into a new folder.
copy_source() {
    mkdir "$1"
    git -C "$root" ls-files -z | tar -C "$root" --null -T - -c | tar -x -C "$1"
}

# Usage: manual_code PAGE HEADING LANGUAGE. Prints the code in that language, from the heading to the next.
manual_code() {
    sed -n "/^## $2/,/^## /p" "$root/docs/$1" | sed -n "/^\`\`\`$3\$/,/^\`\`\`\$/{//!p}"
}

# A tree that was configured in place cannot also be built in a folder.
if [ -f "$root/config.status" ]; then
    build=$root configure=./configure
else
    build=$root/build configure=../configure
fi

# Usage: with_progress COMMAND... As quietly, for make: it counts the files as they are compiled.
with_progress() {
    log=$(mktemp)
    { "$@" 2>&1 </dev/null && echo 'arpg: made'; } | tee "$log" | {
        count=0
        while read -r tool _; do
            [ "$tool" = CC ] || continue
            count=$((count + 1))
            [ $((count % 25)) != 0 ] || say "compiled $count files"
        done
    }
    output=$(cat "$log")
    rm "$log"
    case $output in *'arpg: made') return ;; esac
    printf '%s\n' "$output" >&2
    die "failed: $*"
}

build_game_alone() {
    if [ ! -f "$root/Makefile.in" ]; then
        say 'preparing the build'
        quietly autoreconf -i "$root"
    fi
    if [ ! -f "$build/Makefile" ]; then
        say "building in $build: about $(grep -c '\.c\( \\\)\{0,1\}$' "$root/src/sources.am") files"
        mkdir -p "$build"
        (cd "$build" && quietly "$configure") || exit 1
    fi
    with_progress make -C "$build" -j "$cores"
}

# Two scripts that built at once would write the same files, so each holds a lock on this one.
build_game() {
    (
        if has_command flock && ! flock -n 9; then
            say 'waiting for another build of this folder'
            flock 9
        fi
        build_game_alone
    ) 9<"$root/scripts/common.sh" || exit 1
}

# Prints "N passed, N failed, N skipped" for the last `make check` in a build folder.
count_tests() {
    awk '
        /^:test-result: (PASS|XFAIL)/ { passed++ }
        /^:test-result: (FAIL|XPASS|ERROR)/ { failed++ }
        /^:test-result: SKIP/ { skipped++ }
        END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped }' \
        "$1/tests/test-arpg.trs"
}
