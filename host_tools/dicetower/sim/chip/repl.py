"""The prompt on the serial port: friendly, raw and raw-paste, as mpremote expects them."""

from typing import Any

from .uart import Uart

CTRL_A, CTRL_B, CTRL_C, CTRL_D = range(1, 5)
WINDOW = 128


class Repl:
    """The prompt. `serve` and `execute` raise SystemExit for a soft reset, which keeps the mode."""

    def __init__(self, uart: Uart, banner: str) -> None:
        self._uart = uart
        self._banner = banner
        self.raw = False
        self.names: dict[str, Any] = {}

    def serve(self) -> None:
        while True:
            if self.raw:
                self._raw()
            else:
                self._friendly()
            self.raw = not self.raw

    def execute(
        self, source: bytes, name: str, mode: str = "exec", from_file: bool = False
    ) -> bool:
        """Whether it ran to its end."""
        uart, failure = self._uart, None
        try:
            uart.program_running = True
            exec(compile(source.decode(), name, mode), self.names)
        except (Exception, KeyboardInterrupt) as error:
            failure = error
        finally:
            uart.program_running = False
        end = b"\x04" if self.raw and not from_file else b""
        uart.write(end)
        if failure:
            uart.print_exception(failure)
        uart.write(end)
        return not failure

    def _friendly(self) -> None:
        uart, line = self._uart, bytearray()
        uart.write(self._banner + "\n>>> ")
        while True:
            byte = uart.read_byte()
            if byte == CTRL_A:
                uart.write("\n")
                return
            if byte == CTRL_D and not line:
                uart.write("\n")
                raise SystemExit
            if byte in (CTRL_B, CTRL_C, 13):
                uart.write("\n")
                if byte == 13 and line:
                    self.execute(bytes(line), "<stdin>", "single")
                uart.write(">>> ")
                line = bytearray()
            elif byte in (8, 127) and line:
                line = line[:-1]
                uart.write("\b \b")
            elif 32 <= byte != 127:
                line.append(byte)
                uart.write(bytes([byte]))

    def _raw(self) -> None:
        uart, code = self._uart, bytearray()
        greeting = "raw REPL; CTRL-B to exit\n>"
        uart.write(greeting)
        while True:
            byte = uart.read_byte()
            if byte == CTRL_B:
                uart.write("\n")
                return
            if byte > CTRL_D:
                code.append(byte)
                continue
            if byte == CTRL_A and code == b"\x05A":
                self.execute(self._paste(), "<stdin>")
                uart.write(">")
            elif byte == CTRL_A:
                uart.write(greeting)
            elif byte == CTRL_D:
                uart.write("OK" if code else "OK\n")
                if not code:
                    raise SystemExit
                self.execute(bytes(code), "<stdin>")
                uart.write(">")
            code = bytearray()

    def _paste(self) -> bytes:
        uart, code = self._uart, bytearray()
        uart.write(b"R\x01" + bytes([WINDOW, 0]) + b"\x01")
        while True:
            byte = uart.read_byte()
            if byte in (CTRL_C, CTRL_D):
                uart.write(b"\x04")
                return bytes(code) if byte == CTRL_D else b"raise KeyboardInterrupt"
            code.append(byte)
            if len(code) % WINDOW == 0:
                uart.write(b"\x01")
