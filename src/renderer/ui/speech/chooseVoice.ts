import { baseOf } from '@shared/messages/languages'

/** Linux offers each voice in a hundred `+variant`s, and macOS has joke voices among its own. */
const NOVELTY =
  /\+|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/

/** Linux calls Mandarin `cmn`. */
const tidy = (tag: string) => tag.toLowerCase().replaceAll('_', '-').replace(/^cmn$/, 'zh-cn')
const languageOf = (tag: string) => baseOf(tidy(tag))

/**
 * The best plain voice on this computer for the page's language. One of the user's own accents
 * comes first, then the page's, and among equals the system's default.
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
  const speaking = (tag: string) => usable.filter(({ lang }) => tidy(lang) === tidy(tag))
  const familiar = [...userLocales, pageLocale].flatMap(speaking)
  const choices = familiar.length > 0 ? familiar : usable
  return choices.find((voice) => voice.default) ?? choices[0]
}
