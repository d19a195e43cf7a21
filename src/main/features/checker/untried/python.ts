import { facesOf, type Input } from '@shared/model/game'

/**
 * Python that makes `random` give this game's dice. Only a choice among six is a die, so other
 * choices stay random, and a die with no 6 stays broken.
 */
export const pythonFor = (inputs: Input[]): string => `import random
forced_dice = iter("${inputs.flatMap(facesOf).join('')}")
def forced_choice(options, fair_choice=random.choice):
    face = len(options) == 6 and next(forced_dice, None)
    return options[int(face) - 1] if face else fair_choice(options)
random.choice = forced_choice
random.choices = lambda options, k=1: [forced_choice(options) for _ in range(k)]
random.randint = lambda a, b: forced_choice(range(a, b + 1))
random.randrange = lambda *limits: forced_choice(range(*limits))
random.random = lambda: (forced_choice(range(6)) + 0.5) / 6
`
