"""What can be told of a program without running it."""

import ast
import contextlib
import io
import tokenize

from .running import MAIN, stop_for_error


def is_empty(function):
    """As the exercise hands it out: it only prints a blank line, or returns '', True or 0."""
    nothing = {"print()", "print('')", "pass", "return", "return None"}
    placeholders = nothing | {"return ''", "return True", "return 0"}
    return all(
        ast.unparse(statement) in placeholders
        or (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        for statement in function.body
    )


def literals_in(program):
    """Every short string in the program and its modules."""
    found = set()
    for text in [program["source"], *program["modules"].values()]:
        try:
            nodes = ast.walk(ast.parse(text))
        except SyntaxError:
            continue
        found |= {node.value for node in nodes if isinstance(node, ast.Constant)}
    return sorted(value for value in found if isinstance(value, str) and len(value) < 10)


def functions_in(tree, modules):
    """A function in one of the student's own modules stands at the line that imports it."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node, node
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            for name in [node.module] if isinstance(node, ast.ImportFrom) else [one.name for one in node.names]:
                with contextlib.suppress(SyntaxError):
                    inner = ast.parse(modules.get(name, "")).body
                    yield from ((one, node) for one in inner if isinstance(one, ast.FunctionDef))


def inspect(request):
    text = request["program"]["source"]
    try:
        compile(text, MAIN, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"stop": stop_for_error(error)}
    tree = ast.parse(text)
    nodes = list(ast.walk(tree))
    compared = [part for node in nodes if isinstance(node, ast.Compare) for part in ast.walk(node)]
    lists = (ast.List, ast.Tuple, ast.ListComp)
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    return {
        "functions": [
            {"name": node.name, "first": place.lineno, "last": place.end_lineno, "isEmpty": is_empty(node)}
            for node, place in functions_in(tree, request["program"]["modules"])
        ],
        "bareNumbers": [
            {"value": node.value, "line": node.lineno}
            for node in compared
            if isinstance(node, ast.Constant) and type(node.value) is int and abs(node.value) < 1000
        ],
        "firstList": min((node.lineno for node in nodes if isinstance(node, lists)), default=None),
        "hasComments": any(token.type == tokenize.COMMENT for token in tokens)
        or any(ast.get_docstring(node) for node in nodes if isinstance(node, (ast.Module, ast.FunctionDef))),
    }
