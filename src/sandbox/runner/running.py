"""Runs a student's code under limits, and keeps what it prints and why it stops."""

import ast
import builtins
import io
import linecache
import sys
import traceback

FOLDER = "/student/"
MAIN = FOLDER + "__main__.py"

# Once a limit is reached, the program goes on for this many steps, to see which loop is turning.
STEPS_TO_WATCH = 5000
LONGEST_LINE = 1000
SAME_PROMPTS = 8

monitoring = sys.monitoring
TOOL = monitoring.DEBUGGER_ID
LOOPS_AND_CALLS = monitoring.events.JUMP | monitoring.events.PY_START
EVERY_LINE = LOOPS_AND_CALLS | monitoring.events.LINE


class Halt(BaseException):
    """Raised at every step from the first on, so that no `except` can hold it."""


def lines_on_stack():
    """The lines of the student's file that are being run, the outermost first."""
    frames = traceback.walk_stack(sys._getframe())
    return [line for frame, line in frames if frame.f_code.co_filename == MAIN][::-1]


def stop_for_error(error):
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == MAIN]
    if isinstance(error, SyntaxError) and error.filename == MAIN:
        lines = [error.lineno]
    if isinstance(error, RecursionError) and lines:
        lines = [max(lines, key=lines.count)]
    # Only the whole traceback has Python's hints, such as "Did you mean".
    told = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    return {
        "type": "error",
        "line": lines[-1] if lines else None,
        "error": type(error).__name__,
        "message": "".join(told).replace(MAIN, "your program").replace(FOLDER, "").rstrip()[:2000],
        "missing": str(getattr(error, "name", "") if isinstance(error, ImportError) else getattr(error, "filename", ""))[:200],
    }


class Run(io.TextIOBase):
    """One call or one game. It is the program's screen and keyboard too."""

    current = None

    def __init__(self, steps, most_lines, typist, follows_lines=False):
        self.steps, self.most_lines, self.typist = steps, most_lines, typist
        self.events = EVERY_LINE if follows_lines else LOOPS_AND_CALLS
        # Each printed line, with the line that printed it and the dice drawn just before.
        self.printed, self.unfinished, self.dice = [], "", []
        self.ran, self.last_line = set(), None
        self.has_rolled, self.above, self.prompts = False, [], []
        self.first_asked = {}
        self.limit = self.stop = self.asked = None

    def do(self, action):
        """Gives what the action returns, or None if it stops."""
        Run.current = self
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = self, self, io.StringIO()
        builtins.input = self.ask
        monitoring.set_events(TOOL, self.events)
        try:
            try:
                return action()
            finally:
                monitoring.set_events(TOOL, 0)
                if isinstance(sys.stdout, io.TextIOWrapper):
                    sys.stdout.flush()
                sys.stdin, sys.stdout, sys.stderr = streams
        except (SystemExit, Halt):
            return None
        except BaseException as error:
            self.stop = self.stop or self.blame(error)
            return None
        finally:
            if self.limit and not self.stop:
                self.stop = {"type": self.limit, "line": self.last_line}
            if self.unfinished:
                self.end_line(self.unfinished, None)

    def blame(self, error):
        stop = stop_for_error(error)
        # `int(input())` fails for what Mudlark typed, which is no fault of the program's.
        if isinstance(error, ValueError) and self.asked and self.prompts and not self.above:
            return self.asked
        return stop

    def halt(self, stop):
        self.stop = self.stop or stop
        monitoring.set_events(TOOL, EVERY_LINE)
        raise Halt

    def reach(self, limit):
        if not self.limit:
            self.limit, self.steps, self.ran = limit, 0, set()
            monitoring.set_events(TOOL, EVERY_LINE)

    def overrun(self):
        self.reach("endless")
        if self.stop or self.steps < -STEPS_TO_WATCH:
            self.halt(self.stop or self.turning_loop())

    def turning_loop(self):
        """Blames the outermost loop that is still going round. One that counts would end in time."""
        tree = ast.parse("".join(linecache.getlines(MAIN)))
        loops = [node for node in ast.walk(tree) if isinstance(node, (ast.While, ast.For))]
        stack = lines_on_stack()
        active = [loop for line in stack for loop in loops if loop.lineno <= line <= loop.end_lineno]
        turning = [loop for loop in active if loop.lineno in self.ran] or active[-1:]
        if not turning:
            return {"type": self.limit, "line": (stack or [None])[-1]}
        loop = turning[0]
        return {"type": "slow" if isinstance(loop, ast.For) else self.limit, "line": loop.lineno}

    def end_line(self, text, line):
        # A carriage return draws over its line, as a spinner does.
        text = text.rstrip("\r").rpartition("\r")[2][:LONGEST_LINE]
        self.printed.append([text, line, self.dice])
        self.above.append(text)
        self.unfinished, self.dice = "", []

    def write(self, text):
        if self.limit:
            return len(text)
        *whole, rest = (self.unfinished + text).split("\n")
        if whole:
            frame = sys._getframe(1)
            while frame and frame.f_code.co_filename != MAIN:
                frame = frame.f_back
            for line in whole[: self.most_lines + 1]:
                self.end_line(line, frame and frame.f_lineno)
        self.unfinished = rest
        if len(self.printed) > self.most_lines or len(rest) > 100 * LONGEST_LINE:
            self.reach("flood")
        return len(text)

    def drew(self, face):
        if face is not None and len(self.dice) < 100:
            self.dice.append(face)
        self.has_rolled, self.prompts = True, []

    def ask(self, prompt=""):
        print(end=str(prompt), flush=True)
        prompt, above = self.unfinished[-LONGEST_LINE:], self.above[-8:]
        has_words = any(letter.isalpha() for letter in prompt)
        question = prompt if has_words else "\n".join(above).rstrip().rpartition("\n")[2] + " " + prompt
        self.asked = {"type": "prompt", "line": (lines_on_stack() or [None])[-1], "prompt": question}
        self.first_asked.setdefault(question, self.asked | {"after": len(self.printed)})
        answer = self.typist(question, "\n".join([*above, prompt]), has_words, self.has_rolled)
        # A prompt that keeps coming back, with no dice between, has refused what was typed.
        self.prompts.append(question)
        if not self.limit and (answer is None or self.prompts.count(question) > SAME_PROMPTS):
            self.halt(self.asked)
        self.write(f"{answer or ''}\n")
        self.above = []
        return answer or ""

    def readline(self, size=-1):
        return self.ask() + "\n"

    # Programs ask for UTF-8 in these two ways.
    def reconfigure(self, **settings):
        pass

    @property
    def buffer(self):
        return Bytes(self)


class Bytes(io.RawIOBase):
    def __init__(self, run):
        self.run = run

    def writable(self):
        return True

    def write(self, data):
        self.run.write(bytes(data).decode(errors="replace"))
        return len(data)


def on_step(code, *_):
    if not code.co_filename.startswith(FOLDER):
        return monitoring.DISABLE
    run = Run.current
    run.steps -= 1
    if run.steps < 0 or run.stop:
        run.overrun()


def on_line(code, line):
    if code.co_filename == MAIN:
        Run.current.ran.add(line)
        Run.current.last_line = line
    return on_step(code)


monitoring.use_tool_id(TOOL, "mudlark")
monitoring.register_callback(TOOL, monitoring.events.JUMP, on_step)
monitoring.register_callback(TOOL, monitoring.events.PY_START, on_step)
monitoring.register_callback(TOOL, monitoring.events.LINE, on_line)
