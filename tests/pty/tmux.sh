# shellcheck shell=bash
# A private tmux as the player's terminal, for the scripts beside this file. It goes when they end.
scratch=$(mktemp -d)
here=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
export LANG=C.UTF-8
unset LC_ALL TMUX NO_COLOR XDG_CONFIG_HOME XDG_STATE_HOME

terminal() {
    tmux -u -S "$scratch/tmux" -f "$scratch/tmux.conf" "$@"
}

clean_up() {
    terminal kill-server 2>/dev/null || true
    # On the hang-up the game saves into the folder, and is gone within a second.
    rm -rf "$scratch" 2>/dev/null || { sleep 1 && rm -rf "$scratch"; }
}
trap clean_up EXIT
trap 'exit 1' INT TERM HUP
printf 'set -g %s\n' 'status off' 'exit-empty off' 'default-terminal tmux-256color' \
    'default-shell /bin/sh' >"$scratch/tmux.conf"

fail() {
    echo "$0: $*" >&2
    terminal capture-pane -p >&2 || true
    exit 1
}

# Usage: await COMMAND...
await() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.05
    done
}

shows() {
    [[ $(terminal capture-pane -p) == *"$1"* ]]
}

lacks() {
    ! shows "$1"
}

# Usage: ask KEY TEXT
ask() {
    terminal send-keys "$1"
    await shows "$2"
}

# Usage: open_terminal COMMAND...
# It ends by itself, should this script be killed.
open_terminal() {
    terminal new-session -d -x 80 -y 24 -c "$scratch" timeout --foreground 300 "$@"
}

resize() {
    terminal resize-window -x "$1" -y "$2"
}

copy_yard() {
    cp "$here/yard.json" "$scratch"
}
