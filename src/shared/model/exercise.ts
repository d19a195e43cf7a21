// The ten functions of the Stuck in the Mud exercise, and what each must give for a call.
import { sum } from '../lists'

export type Argument = string | number | boolean

export const FUNCTION_NAMES = [
  'display_welcome',
  'get_random_dice_string',
  'get_dice_display_str',
  'contains_2s_or_5s',
  'get_string_of_2s_and_5s',
  'get_2s_and_5s_removed',
  'get_display_info',
  'sum_of_dice_values',
  'display_turn_score',
  'display_turn_results',
] as const

export type FunctionName = (typeof FUNCTION_NAMES)[number]

/** The functions that take one string of dice, and return something. */
export const OF_DICE: Partial<Record<FunctionName, (dice: string) => Argument>> = {
  get_dice_display_str: (dice) => [...dice].join(' '),
  contains_2s_or_5s: (dice) => /[25]/.test(dice),
  get_string_of_2s_and_5s: (dice) => dice.replace(/[^25]/g, ''),
  get_2s_and_5s_removed: (dice) => dice.replace(/[25]/g, ''),
  sum_of_dice_values: (dice) => sum([...dice].map(Number)),
}
