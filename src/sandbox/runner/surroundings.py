"""The world as a student's program finds it: its own files, seeded dice, and no waiting."""

import functools
import getpass
import importlib
import os
import random
import shutil
import subprocess
import sys
import time

from .running import FOLDER, MAIN, Run

# Dice come from here, whichever generator a program asks.
generator = random.Random()
FACES = set("01234567")
state = {"seed": 0, "clock": 0.0}


def restart(seed, program):
    """Each game starts from its own seed, with the student's files and nothing left by another."""
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    files = {f"{FOLDER}{name}.py": text for name, text in program["modules"].items()}
    for path, text in (files | {MAIN: program["source"]}).items():
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)
    importlib.invalidate_caches()
    state.update(seed=seed, clock=1e9 + seed)
    generator.seed(seed)
    for name in program["modules"]:
        if (getattr(sys.modules.get(name), "__file__", None) or "").startswith(FOLDER):
            del sys.modules[name]


def reseed(value=None, version=2):
    """A fixed seed still repeats its dice within a game, but each game has its own."""
    if value is not None:
        generator.seed(f"{state['seed']} {value}")


def noting(draw):
    """Tells the run of each die that is drawn."""

    @functools.wraps(draw)
    def noted(*arguments, **options):
        drawn = draw(*arguments, **options)
        for value in drawn if isinstance(drawn, list) else [drawn]:
            Run.current.drew(int(value) if isinstance(value, (int, str)) and str(value) in FACES else None)
        return drawn

    return noted


def tick(seconds=0.001):
    state["clock"] += seconds
    return state["clock"]


def seed_instance(self, value=None, version=2, seed=random.Random.seed):
    seed(self, generator.random() if value is None else value, version)


sys.path.insert(0, FOLDER)
sys.dont_write_bytecode = True
for name in random.__all__:
    if hasattr(generator, name):
        setattr(random, name, getattr(generator, name))
for name in ("randint", "randrange", "choice", "choices", "random"):
    setattr(random, name, noting(getattr(generator, name)))
random.seed = reseed
random.Random.seed = seed_instance
random.SystemRandom = random.Random
time.time = time.monotonic = time.perf_counter = tick
time.sleep = lambda seconds: tick(seconds) and None
os.system = subprocess.call = subprocess.run = lambda *arguments, **options: 0
getpass.getpass = lambda prompt="": input(prompt)
os.get_terminal_size = lambda *arguments: os.terminal_size((80, 24))
