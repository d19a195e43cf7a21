import type { Kind } from '@shared/games'

/** Where a program's console output gives away its players and its inputs. */
interface Patterns {
  /** The first of these that finds anyone names the players. A name is bounded, as every turn repeats it. */
  names: RegExp[]
  faces: RegExp
  /** The words of a call. Each is known by its first letter. */
  call?: { asked: RegExp; answered: RegExp }
  /** The start of a line whose end is the student's own. */
  banner?: RegExp
  /** The lines whose indent the exercise states. */
  indented?: RegExp
}

export const PATTERNS: Record<Kind, Patterns> = {
  mud: {
    names: [/^(.{1,200}?) ?'? ?s ?turn\W*$/i],
    // Other words for a throw are read too, so that the wording is what gets pointed at.
    faces: /^(?:the ?dice ?:?|(?:you )?(?:dice|roll(?:ed)?|threw) ?:) ?\[?(\d[\d ,]*)/i,
    banner: /^Welcome to Stuck in the Mud by (?=\S)/,
    indented: /^ {2}-+$|^ {4}.*('s score: \d+| is the winner!)$/,
  },
  race: {
    names: [
      /^enter ?name ?of ?player ?\d ?: ?(?!enter name)(.{1,200})$/i,
      /^(.{1,200}?) rolls the dice/i,
    ],
    faces: /(?:rolls ?the ?dice ?and ?gets|dice ?roll ?is)\D{0,4}(\d+)/i,
    call: { asked: /odd ?or ?even ?:/i, answered: /odd ?or ?even\W{0,4}(odd|even|o|e)\b/i },
  },
}
