# shellcheck shell=bash
# Several players of a host, each at a terminal of a private tmux.
# shellcheck source=tests/pty/tmux.sh
. "$(dirname -- "${BASH_SOURCE[0]}")/tmux.sh"
echo 'set -g remain-on-exit on' >>"$scratch/tmux.conf"

free_port() {
    python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# Each player has a tmux session, and the helpers act on the one in front.
at() {
    export TMUX_PANE
    TMUX_PANE=$(terminal display -p -t "=$1:" '#{pane_id}')
}

# Usage: sit_down SESSION COLUMNS COMMAND...
sit_down() {
    terminal kill-session -t "=$1" 2>/dev/null || true
    terminal new-session -d -s "$1" -x "$2" -y 24 timeout --foreground 300 "${@:3}"
    at "$1"
}

give_name() {
    await shows 'What is your name?'
    terminal send-keys -l "$1"
    ask Enter 'New game'
}

# By a click on its first letter.
choose() {
    local line row before
    await shows "$1"
    line=$(terminal capture-pane -p | grep -nF -m 1 -- "$1")
    row=${line%%:*} line=${line#*:}
    before=${line%%"$1"*}
    terminal send-keys -l "$(printf '\033[<0;%d;%d%s' $((${#before} + 2)) "$row" M $((${#before} + 2)) "$row" m)"
}

said() {
    [[ $(terminal capture-pane -p -J -S -) == *"$1"* ]]
}

has_ended() {
    [[ $(terminal display -p '#{pane_dead}') == 1 ]]
}

bomb_self() {
    shows 'You have fallen' && return
    terminal send-keys j ,
    sleep 2.5
    shows 'You have fallen' && return
    terminal send-keys k ,
    sleep 2.5
    return 1
}
