"""A game on a local pty, for the benchmark."""
import fcntl
import os
import re
import select
import struct
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterable
from pathlib import Path

QUERY = b"\033[c"
ANSWERS = {QUERY: b"\033[?62c", b"\033[?2026$p": b"\033[?2026;2$y"}
QUERIES = re.compile(b"|".join(map(re.escape, ANSWERS)))


def cpu_seconds(pid: int) -> float:
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


class Line:
    """It takes all that the game writes, and answers its queries at once."""

    def __init__(self, command: list[str], display: str = "",
                 size: tuple[int, int] = (80, 24)) -> None:
        self.home = tempfile.TemporaryDirectory()
        Path(self.home.name, "arpg.ini").write_text(f"[display]\n{display}\n")
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.heard = bytearray()
        self.scanned = 0
        self.started = self.heard_at = time.monotonic()
        self.game = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, cwd=self.home.name,
            start_new_session=True,
            env={"TERM": "tmux-256color", "LANG": "C.UTF-8", "HOME": self.home.name})
        os.close(slave)

    def fileno(self) -> int:
        return self.master

    def type(self, keys: str) -> None:
        os.write(self.master, keys.encode())

    def receive(self) -> None:
        self.heard += os.read(self.master, 65536)
        self.heard_at = time.monotonic()
        for query in QUERIES.finditer(self.heard, self.scanned):
            os.write(self.master, ANSWERS[bytes(query[0])])
            self.scanned = query.end()

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.game.pid)

    def peak_bytes(self) -> int:
        status = Path(f"/proc/{self.game.pid}/status").read_text()
        return 1024 * int(status.split("VmHWM:")[1].split()[0])

    def close(self) -> None:
        self.game.kill()
        self.game.wait()
        os.close(self.master)
        self.home.cleanup()


def carry(lines: Iterable[Line], seconds: float) -> None:
    """Keeps the lines going for so long."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for line in select.select(list(lines), [], [], max(0, end - time.monotonic()))[0]:
            line.receive()


def await_frame(line: Line, wanted: bytes) -> float:
    """The time at which those bytes next come."""
    start, end = len(line.heard), time.monotonic() + 10
    while wanted not in line.heard[start:]:
        if not select.select([line], [], [], max(0, end - time.monotonic()))[0]:
            raise TimeoutError(f"{wanted!r} never came")
        line.receive()
    return line.heard_at
