"""mpremote's serial transport, with an end to every wait."""

import time

from mpremote.transport_serial import SerialTransport

ANSWER_S = 10.0


class Transport(SerialTransport):  # type: ignore[misc]
    def __init__(self, port: str) -> None:
        super().__init__(port, timeout=ANSWER_S / 2)
        self.serial.write_timeout = ANSWER_S / 2
        self.patience_s = ANSWER_S

    def read_until(self, _: int, ending: bytes, *__: object, **___: object) -> bytes:
        """mpremote's own would wait for ever on a board that has rebooted and keeps talking."""
        return self.hear(ending, self.patience_s)

    def hear(self, ending: bytes, seconds: float) -> bytes:
        heard, deadline = b"", time.monotonic() + seconds
        while not heard.endswith(ending) and time.monotonic() < deadline:
            if self.serial.in_waiting:
                heard += self.serial.read(1)
            else:
                time.sleep(0.002)
        return heard

    def settle_at(self, prompt: bytes) -> None:
        """Drop the answers to earlier knocks, and get one raw prompt that answers this."""
        for _ in range(20):
            if not self.hear(b"\0never", 0.05):
                break
        self.serial.write(b"\r\x01")
        self.hear(prompt, self.patience_s)
