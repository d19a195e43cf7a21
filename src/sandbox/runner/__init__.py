"""Runs a student's program for Mudlark. Each request and each reply is JSON."""

import json

from . import calls, games, source

TASKS = {"inspect": source.inspect, "calls": calls.try_calls, "games": games.play}


def run(request, new_typist, stand_in):
    request = json.loads(request) | {"new_typist": new_typist, "stand_in": stand_in}
    return json.dumps(TASKS[request["type"]](request))
