"""Runs a user's script for SolverKit.

    host.py - SCRIPT ARGUMENT...   runs it once
    host.py SOCKET SCRIPT          runs it in a new fork for each request, as a worker JVM would: see Request and Reply

If SOLVER_RECIPE is set, the module random draws from that recipe: see Recipe and RecordedChoices.
"""
import sys
import os
import atexit
from _struct import pack, unpack, unpack_from

# Modules that take longer to import than a small case takes to solve, and that are safe to import before a fork.
PRELOADED = "bisect collections copy dataclasses decimal fractions functools heapq itertools math random re string threading typing"
MAX_OUTPUT = 1 << 20
MAX_DRAWS = 1000000


def supply_randomness():
    import random
    real, noise = random._random.Random(), random._random.Random()
    given, record, recipe, earlier, unseeded = [], [], {}, {}, iter(range(sys.maxsize))

    def start():
        with open(os.environ["SOLVER_RECIPE"], "rb") as file:
            data = file.read()
        seed, recipe["bits"], recipe["limit"], *given[:] = unpack(">%dq" % (len(data) // 8), data)
        real.seed(seed)
        noise.seed(real.getrandbits(64))
        atexit.register(finish)

    def finish():
        with open(os.environ["SOLVER_DRAWS"], "wb") as file:
            file.write(b"".join(record))

    def between(low, high):
        if high - low >> 63 or not -1 << 63 <= low <= high < 1 << 63:
            limbs = range(0, (high - low).bit_length(), 62)
            return low + sum(between(0, (1 << 62) - 1) << shift for shift in limbs) % (high - low + 1)
        if not recipe:
            start()
        count, bits = len(record), recipe["bits"]
        if count == recipe["limit"] > 0:
            finish()
            os._exit(1)
        simplest = low if low > 0 else high if high < 0 else 0
        low, high, draw = low - simplest, high - simplest, 0
        if count < len(given):
            draw = max(low, min(given[count], high))
        elif bits:
            most = (1 << min(63, bits + count // 32)) - 1
            draw = max(low, -most)
            draw += real.getrandbits(96) % (min(high, most) - draw + 1)
        if count < MAX_DRAWS:
            record.append(pack(">qqq", draw, low, high))
        return simplest + draw

    def next_of(self, low, high):
        """Draws a value. Instances with the same seed give the same value at the same position."""
        if not self._place:
            return between(low, high)
        seed, position = self._place
        self._place = seed, position + 1
        key = seed, position, low, high
        value = earlier.get(key)
        if value is None:
            value = between(low, high)
            if len(earlier) < MAX_DRAWS:
                earlier[key] = value
        return value

    def seed(self, a=None, version=2):
        usual_seed(self, a, version)
        self._place = None if a is None else (repr(a), 0)

    def getstate(self):
        self._place = self._place or (next(unseeded), 0)
        return self._place, self.gauss_next

    def setstate(self, state):
        self._place, self.gauss_next = state

    def randrange(self, start, stop=None, step=1):
        plain = type(start) is type(stop) is int and start < stop and step == 1
        return next_of(self, start, stop - 1) if plain else usual_randrange(self, start, stop, step)

    def urandom(count):
        if not recipe:
            start()
        return noise.getrandbits(8 * count + 8).to_bytes(count + 1, "big")[1:]

    usual_seed, usual_randrange = random.Random.seed, random.Random.randrange
    random.Random._place = None
    random.Random._randbelow = lambda self, count: next_of(self, 0, count - 1) if count else 0
    methods = {
        "seed": seed, "getstate": getstate, "setstate": setstate, "randrange": randrange,
        # Since Python 3.14, randint bypasses randrange, and only randrange knows where zero lies in the range.
        "randint": lambda self, a, b: self.randrange(a, b + 1),
        "random": lambda self: next_of(self, 0, (1 << 53) - 1) / (1 << 53),
        "getrandbits": lambda self, count: next_of(self, 0, (1 << count) - 1)}
    for name, method in methods.items():
        setattr(random.Random, name, method)
        # The module's functions are methods that were bound when it was imported.
        setattr(random, name, getattr(random._inst, name))
    # These bytes are not recorded as draws. They follow from the recipe's seed, so a replay gets the same bytes.
    os.urandom = random._urandom = urandom


def run(code, arguments):
    sys.argv = [code.co_filename] + arguments
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__builtins__ = code.co_filename, sys.modules["builtins"]
    exec(code, vars(main))


def run_forked(code, arguments):
    """Runs the script and exits as the interpreter would, but skips the interpreter's slow shutdown."""
    status = 1
    try:
        try:
            run(code, arguments)
            asked = 0
        except SystemExit as end:
            asked = 0 if end.code is None else end.code
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        vars(sys.modules["__main__"]).clear()
        sys.__stdout__.closed or sys.__stdout__.flush()
        status = asked & 255
    finally:
        os._exit(status)


def serve(address, code):
    import _socket
    import gc
    link, lifeline = _socket.socket(_socket.AF_UNIX), _socket.socket(_socket.AF_UNIX)
    link.connect(address)
    lifeline.connect(address)
    for name in set(PRELOADED.split()) & set(code.co_names):
        if not os.path.exists(os.path.join(sys.path[0], name + ".py")):
            __import__(name)
    gc.freeze()

    def receive(count):
        return link.recv(count, _socket.MSG_WAITALL)

    def text(value):
        return pack(">H", len(value)) + value

    reply = b""
    while True:
        link.sendall(pack(">i", len(reply)) + reply)
        request = receive(unpack(">i", receive(4))[0])
        # After the task and two bytes come two contents. Each has an empty file name, a length, and its bytes.
        at = 2 + unpack_from(">H", request)[0] + 2 + 6
        end = at + unpack_from(">i", request, at - 4)[0]
        arguments = [os.fsdecode(word) for word in request[end + 6:].split(b"\0")[:-1]]
        given, printed = os.memfd_create("input"), os.memfd_create("output")
        os.pwrite(given, request[at:end], 0)
        child = os.fork()
        if not child:
            os.dup2(given, 0)
            os.dup2(printed, 1)
            link.close()
            lifeline.close()
            run_forked(code, arguments)
        _, status, used = os.wait4(child, 0)
        output = os.pread(printed, min(os.fstat(printed).st_size, MAX_OUTPUT), 0)
        os.close(given)
        os.close(printed)
        whole = os.WIFEXITED(status) and len(output) < MAX_OUTPUT
        reply = b"".join([
            text(b"AC" if whole and not status else b"RTE"), text(b""), text(b""),
            text(b""), pack(">i", len(output)), output, text(b""), text(b""),
            pack(">?iqq", False, status >> 8 if whole else -1, int((used.ru_utime + used.ru_stime) * 1e9), used.ru_maxrss * 1024)])


def main(address, script, *arguments):
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec")
    if "SOLVER_RECIPE" in os.environ:
        supply_randomness()
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    run(code, list(arguments)) if address == "-" else serve(address, code)


# The script replaces this module as __main__, so a second name keeps this module alive.
host = sys.modules["__main__"]
sys.modules["solverkit_host"] = host
main(*sys.argv[1:])
