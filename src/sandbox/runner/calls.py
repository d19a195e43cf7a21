"""Calls one function of the exercise, without running the rest of the program."""

import ast
import re
import sys

from .running import MAIN, Run
from .surroundings import restart

STEPS_IN_CALL = 20_000
LINES_IN_CALL = 200
IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (*IMPORTS, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)


def definitions_of(program, new_run):
    """Runs each definition by itself, so that `main()` is not called and a crash stops no other.

    It also gives the stop of an import that the program cannot do without.
    """
    namespace = {"__name__": "program", "__file__": MAIN}
    for statement in ast.parse(program["source"]).body:
        inner = [node for node in ast.walk(statement) if isinstance(node, IMPORTS)]
        for definition in [statement] if isinstance(statement, DEFINITIONS) else inner:
            code, run = compile(ast.Module([definition], []), MAIN, "exec"), new_run()
            run.do(lambda: exec(code, namespace))
            if run.stop and isinstance(statement, IMPORTS):
                return namespace, run.stop
    return namespace, None


def globals_of(program, run):
    """What the whole program has set by the time it stops, such as a name that `main` asks for."""
    namespace = {"__name__": "__main__", "__file__": MAIN}
    run.do(lambda: exec(compile(program["source"], MAIN, "exec"), namespace))
    return namespace


def replace_helpers(namespace, tested, stand_in):
    """The exercise's other functions give the right answer, wherever they are given dice."""

    def helper(name, own):
        def answer(*arguments, **options):
            is_dice = len(arguments) == 1 and isinstance(arguments[0], str)
            if is_dice and re.fullmatch("[1-6]*", arguments[0]):
                return stand_in(name, arguments[0])
            return own(*arguments, **options)

        return answer

    for name, own in list(namespace.items()):
        if name != tested and stand_in(name, "") is not None:
            namespace[name] = helper(name, own)


def described(value):
    is_plain = isinstance(value, (str, bool)) or (type(value) in (int, float) and abs(value) < 1e9)
    return {"value": value[:200] if isinstance(value, str) else value} if is_plain else {"shown": repr(value)[:200]}


def try_calls(request):
    program, name = request["program"], request["name"]
    typist = request["new_typist"](0, "[]")

    def new_run():
        return Run(STEPS_IN_CALL, LINES_IN_CALL, typist, follows_lines=True)

    restart(0, program)
    namespace, stop = definitions_of(program, new_run)
    if stop:
        return {"stop": stop}
    modules = [vars(sys.modules[module]) for module in program["modules"] if module in sys.modules]
    home = next((one for one in [namespace, *modules] if name in one), namespace)
    for one in [namespace, *modules]:
        replace_helpers(one, name, request["stand_in"])

    def call(arguments):
        run = new_run()
        return run, run.do(lambda: described(home[name](*arguments)))

    results = []
    for arguments in request["calls"]:
        run, returned = call(arguments)
        if run.stop and run.stop.get("error") == "NameError":
            namespace.update(globals_of(program, new_run()) | namespace)
            run, returned = call(arguments)
        printed = [text for text, _, _ in run.printed]
        results.append({"returned": returned, "printed": printed, "ran": sorted(run.ran), "last": run.last_line, "stop": run.stop})
        if run.stop:
            break
    return {"results": results}
