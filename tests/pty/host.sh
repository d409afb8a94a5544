# shellcheck shell=bash
# A host on loopback, of the program that the script's first argument names. The server runs
# unprivileged, and its one user exists only in libnss-wrapper's files.
arpg=$(realpath "${1:?give the path of arpg}")
# shellcheck source=tests/pty/players.sh
. "$(dirname -- "${BASH_SOURCE[0]}")/players.sh"
home="$scratch/the host"
dir=$home/state
server='' stopped=''
trap '[[ -z $stopped ]] || kill -KILL "$stopped"; [[ -z $server ]] || kill "$server"; clean_up' EXIT

make_user() {
    local user=$UID group
    group=$(id -g)
    as_host=(env)
    mkdir "$home"
    cp "$arpg" "$here/../../scripts/arpg-host" "$home"
    if ((user == 0)); then
        user=65534 group=65534
        as_host=(setpriv --reuid "$user" --regid "$group" --clear-groups env)
        chown -R "$user:$group" "$home"
        chmod go+x "$scratch"
    fi
    echo "arpg:*:$user:$group::$home:/bin/sh" >"$home/passwd"
    echo "arpg:x:$group:" >"$home/group"
    as_host+=(LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$home/passwd" NSS_WRAPPER_GROUP="$home/group")
}

start_host() {
    port=$(free_port)
    rm -f "$scratch/said"
    timeout --foreground 300 "${as_host[@]}" "$home/arpg-host" --dir "$dir" --port "$port" "$@" >"$scratch/said" 2>&1 &
    server=$!
    await grep -qs 'Ctrl+C saves' "$scratch/said"
}

make_key() {
    ssh-keygen -q -t ed25519 -N '' -f "$scratch/$1"
}

folder_of() {
    echo "$dir/$(echo "publickey $(cut -d ' ' -f 1,2 "$scratch/$1.pub")" | sha256sum | cut -c 1-32)"
}

# Usage: client KEY. Sets `ssh` to the command.
client() {
    ssh=(ssh -F none -p "$port" -i "$scratch/$1" -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes
        -o HostKeyAlias=arpg-host -o "UserKnownHostsFile=\"$dir/known_hosts\"" -o SendEnv=LANG -t arpg@127.0.0.1)
}

# Usage: connect KEY [COMMAND...]
connect() {
    client "$1"
    # A busy tmux drops the last output of a pane whose program ends at once.
    # shellcheck disable=SC2016 # for the inner shell
    sit_down "$1" 80 sh -c '"$@"; status=$?; sleep 1; exit "$status"' sh "${ssh[@]}" "${@:2}"
}

scores() {
    "${as_host[@]}" "$home/arpg" scores --host-dir "$dir" "$@"
}

gets_in() {
    connect "$1"
    await shows 'What is your name?'
    terminal send-keys C-c
}

stays_out() {
    connect "$1"
    await said 'Permission denied'
}

stop_host() {
    kill "$server" && wait "$server"
    server=''
}

# Usage: operate VERB WORD...
operate() {
    "${as_host[@]}" timeout 60 "$home/arpg-host" --dir "$dir" "$@" 2>&1
}

# Usage: expect TEXT COMMAND... It may fail.
expect() {
    local output
    output=$("${@:2}") || true
    [[ $output == *"$1"* ]] || fail "${*:2} said: $output"
}
