/** Linux offers each voice in a hundred `+variant`s, and macOS has joke voices among its own. */
const NOVELTY =
  /\+|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/

const tidy = (tag: string) => tag.toLowerCase().replaceAll('_', '-')
const languageOf = (tag: string) => tidy(tag).split('-')[0]

/**
 * The best plain voice on this computer for the page's language. One of the user's own accents
 * comes first, and among equals the system's default.
 */
export function chooseVoice(
  voices: SpeechSynthesisVoice[],
  pageLocale: string,
  userLocales: readonly string[],
): SpeechSynthesisVoice | undefined {
  const usable = voices.filter(
    ({ localService, lang, name }) =>
      localService && languageOf(lang) === languageOf(pageLocale) && !NOVELTY.test(name),
  )
  const familiar = userLocales.flatMap((tag) =>
    usable.filter(({ lang }) => tidy(lang) === tidy(tag)),
  )
  const choices = familiar.length > 0 ? familiar : usable
  return choices.find((voice) => voice.default) ?? choices[0]
}
