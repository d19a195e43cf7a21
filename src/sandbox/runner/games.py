"""Plays the whole program, once for each seed."""

import json
import sys
import types

from .running import MAIN, Run
from .source import literals_in
from .surroundings import restart

# A step is one turn of a loop, or one call. A long game takes a few thousand.
STEPS_IN_GAME = 200_000
STEPS_IN_REQUEST = 500_000
LINES_IN_REQUEST = 8000
LINES_OF_STOPPED = 1000


def play(request):
    program = request["program"]
    code = compile(program["source"], MAIN, "exec")
    literals = json.dumps(literals_in(program))
    games, steps, lines = [], 0, 0
    for seed in request["seeds"]:
        restart(seed, program)
        run = Run(STEPS_IN_GAME, request["limits"]["linesInGame"], request["new_typist"](seed, literals))
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__, sys.argv = MAIN, [MAIN]
        run.do(lambda: exec(code, vars(main)))
        vars(main).clear()
        printed = run.printed[:LINES_OF_STOPPED] if run.stop else run.printed
        games.append({"printed": printed, "prompts": [*run.first_asked.values()][:200], "stop": run.stop})
        steps += STEPS_IN_GAME - run.steps
        lines += len(run.printed)
        if run.stop or steps > STEPS_IN_REQUEST or lines > LINES_IN_REQUEST:
            break
    return {"games": games}
