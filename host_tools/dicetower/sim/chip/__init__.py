"""The simulated chip. It runs in a child process, under CPython or real MicroPython alike.

One line protocol joins it to the host. Each line is a time in microseconds, a verb and its
words, and lines come in order of time. The chip reads a line only when its clock needs it.

    to the chip      pin GPIO LEVEL, power on|off, reset, rx HEX, dice FACE..., exec HEX, sync,
                     screen in|out|stuck|shorted
    from the chip    frame [HEX], picture CONTRAST HEX, tone HZ DUTY, hush, tx HEX,
                     sound START RATE mono|swapped|stereo HEX, boot CAUSE, down, died FILE,
                     raised HEX, trap TEXT, reply JSON, sync
"""
