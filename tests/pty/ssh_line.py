"""The game through a real sshd and ssh, with a proxy on loopback that slows the way between."""
import fcntl
import os
import select
import shutil
import socket
import struct
import subprocess
import termios
import time
from collections import deque
from pathlib import Path

from line import ANSWERS, QUERIES

NOBODY = 65534
SEGMENT_BYTES = 1400
LIFETIME_SECONDS = 900


def as_scratch_user(home: Path) -> list[str]:
    """Gives that folder to an unprivileged user, arpg, who exists only in libnss-wrapper's files.
    Returns the start of a command that runs as that user."""
    user, group = (NOBODY, NOBODY) if os.getuid() == 0 else (os.getuid(), os.getgid())
    (home / "passwd").write_text(f"arpg:*:{user}:{group}::{home}:/bin/sh\n")
    (home / "group").write_text(f"arpg:x:{group}:\n")
    home.parent.chmod(0o711)
    for path in [home, *home.iterdir()]:
        os.chown(path, user, group)
    unprivileged = ["setpriv", f"--reuid={user}", f"--regid={group}", "--clear-groups"]
    return [*(unprivileged if os.getuid() == 0 else []), "env", "LD_PRELOAD=libnss_wrapper.so",
            f"NSS_WRAPPER_PASSWD={home}/passwd", f"NSS_WRAPPER_GROUP={home}/group"]


class Server:
    """An unprivileged sshd, which runs any command."""

    def __init__(self, arpg: str, folder: Path, sshd: Path) -> None:
        self.folder, host = folder, folder / "host"
        host.mkdir()
        self.arpg = shutil.copy(arpg, host)
        for key in (host / "host_key", folder / "key"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
        shutil.copy(folder / "key.pub", host / "authorized_keys")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (host / "config").write_text(
            f"ListenAddress 127.0.0.1:{self.port}\nHostKey {host}/host_key\nPidFile none\n"
            f"AuthorizedKeysFile {host}/authorized_keys\nStrictModes no\nAcceptEnv LANG\n"
            "AuthenticationMethods publickey\nDisableForwarding yes\n")
        (folder / "known_hosts").write_text(f"game {(host / 'host_key.pub').read_text()}")
        self.process = subprocess.Popen(
            ["timeout", str(LIFETIME_SECONDS), *as_scratch_user(host), sshd, "-D", "-e", "-f",
             host / "config"], stderr=subprocess.PIPE)
        assert self.process.stderr
        said = self.process.stderr.readline()
        if b"Server listening" not in said:
            raise RuntimeError(f"sshd said: {said!r}")

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()


class Pipe:
    """One direction of the proxy. It takes all at once, as buffers do, and delivers at its pace."""

    def __init__(self, source: socket.socket, sink: socket.socket, rate: float,
                 delay: float) -> None:
        self.source, self.sink, self.rate, self.delay = source, sink, rate, delay
        self.queue: deque[tuple[float, bytes]] = deque()
        self.free_at = 0.0
        self.lags: list[float] = []  # of each read, from its arrival to its delivery
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def fileno(self) -> int:
        return self.source.fileno()

    def receive(self) -> None:
        data, now = self.source.recv(65536), time.monotonic()
        if not data:
            raise ConnectionError("the connection has closed")
        for start in range(0, len(data), SEGMENT_BYTES):
            segment = data[start:start + SEGMENT_BYTES]
            self.free_at = max(self.free_at, now) + len(segment) / self.rate
            self.queue.append((self.free_at + self.delay, segment))
        self.lags.append(self.free_at + self.delay - now)

    def deliver(self) -> None:
        while self.queue and self.queue[0][0] <= time.monotonic():
            self.sink.sendall(self.queue.popleft()[1])


class Login:
    """ssh on a pty of 80x24, which answers the game's queries as a terminal does."""

    def __init__(self, server: Server, ssh: list[str], arguments: str, rate: float,
                 round_trip: float) -> None:
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.heard = bytearray()
        self.scanned = 0
        self.started_at = 0.0  # when the game's first bytes came
        with socket.create_server(("127.0.0.1", 0)) as door:
            options = ["IdentitiesOnly=yes", "IdentityAgent=none", "BatchMode=yes", "SendEnv=LANG",
                       "HostKeyAlias=game", f"UserKnownHostsFile={server.folder}/known_hosts"]
            self.client = subprocess.Popen(
                [*ssh, "-t", "-F", "none", "-p", str(door.getsockname()[1]), "-i",
                 server.folder / "key", *(f"-o{option}" for option in options), "arpg@127.0.0.1",
                 f'exec {server.arpg} {arguments} --save-dir "$(mktemp -d -p "$HOME")"'],
                stdin=slave, stdout=slave, stderr=slave, start_new_session=True,
                env={"TERM": "tmux-256color", "LANG": "C.UTF-8", "PATH": os.environ["PATH"]})
            os.close(slave)
            door.settimeout(10)
            near = door.accept()[0]
        far = socket.create_connection(("127.0.0.1", server.port))
        self.down = Pipe(far, near, rate, round_trip / 2)
        self.up = Pipe(near, far, rate, round_trip / 2)

    def fileno(self) -> int:
        return self.master

    def type(self, keys: str) -> None:
        os.write(self.master, keys.encode())

    def receive(self) -> None:
        self.heard += os.read(self.master, 65536)
        if not self.started_at and b"\033[?1049h" in self.heard:
            self.started_at = time.monotonic()
            self.down.lags.clear()  # those of logging in
        for query in QUERIES.finditer(self.heard, self.scanned):
            os.write(self.master, ANSWERS[bytes(query[0])])
            self.scanned = query.end()

    def carry(self, seconds: float, until: bytes = b"") -> float:
        """Keeps it going for so long, or until those bytes come. Returns how long that took."""
        began, start = time.monotonic(), len(self.heard)
        pipes = (self.down, self.up)
        while time.monotonic() < began + seconds and not (until and until in self.heard[start:]):
            wake = min([began + seconds] + [pipe.queue[0][0] for pipe in pipes if pipe.queue])
            ends: list[Login | Pipe] = [self, *pipes]
            for end in select.select(ends, [], [], max(0, wake - time.monotonic()))[0]:
                end.receive()
            for pipe in pipes:
                pipe.deliver()
        return time.monotonic() - began

    def close(self) -> None:
        self.client.kill()
        self.client.wait()
        self.down.source.close()
        self.up.source.close()
        os.close(self.master)
