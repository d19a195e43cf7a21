import { directionOf } from '@shared/languages'
import { currentLocale, say } from '@shared/messages'

export const pageDirection = () => directionOf(currentLocale().language)

export const hasWesternDigits = () => say(0) === '0'

/** Arabic school books write a sum right to left, unless it is in Western digits. */
export const sumDirection = () => (hasWesternDigits() ? 'ltr' : pageDirection())

/** Which way along x is onwards. */
export const signOf = (direction: 'ltr' | 'rtl') => (direction === 'ltr' ? 1 : -1)
