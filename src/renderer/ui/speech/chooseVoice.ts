/** Linux offers each voice in a hundred `+variant`s, and macOS has joke voices among its own. */
const NOVELTY =
  /\+|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/

const tidy = (tag: string) => tag.toLowerCase().replaceAll('_', '-')
const languageOf = (tag: string) => tidy(tag).split('-')[0]

/**
 * The best plain voice on this computer for the page's language: in the user's own accent if there
 * is one, and otherwise in the page's. The system's default settles a tie.
 */
export function chooseVoice(
  voices: SpeechSynthesisVoice[],
  pageLocale: string,
  userLocales: readonly string[],
): SpeechSynthesisVoice | undefined {
  const speaksIt = (tag: string) => languageOf(tag) === languageOf(pageLocale)
  const usable = voices
    .filter(({ localService, lang, name }) => localService && speaksIt(lang) && !NOVELTY.test(name))
    .toSorted((a, b) => Number(b.default) - Number(a.default))
  const accents = [...userLocales, pageLocale].map(tidy).filter((tag) => tag.includes('-'))
  return accents.flatMap((tag) => usable.filter(({ lang }) => tidy(lang) === tag))[0] ?? usable[0]
}
