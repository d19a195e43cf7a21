/** The part of the Web Speech API that a speaker uses. */
interface Engine {
  synthesiser: Pick<SpeechSynthesis, 'getVoices' | 'onvoiceschanged' | 'speak' | 'cancel'>
  Utterance: typeof SpeechSynthesisUtterance
  choose: (voices: SpeechSynthesisVoice[]) => SpeechSynthesisVoice | undefined
  /** Called when a sentence never ends, as happens with voices but no sound. */
  onStuck: () => void
}

interface Speech {
  resolve: () => void
  /** Set once the engine has the words. */
  deadline?: ReturnType<typeof setTimeout>
}

/** A little slower than talk between adults. */
const RATE = 0.85
/** Linux lists no voices for several seconds, just as it does when there are none. */
const LISTING_TIME = 15_000

/** Far longer than the words take. A digit or a Chinese character is a word in itself. */
const timeAllowed = (words: string) =>
  5_000 + 150 * words.length + 500 * (words.match(/[\p{N}\p{Script=Han}]/gu)?.length ?? 0)

/** Engines take `<tags>` and `[[brackets]]` for commands, and may spell out direction marks. */
const plain = (text: string) => text.replace(/\p{Bidi_Control}/gu, '').replace(/[<>[\]]/g, ' ')

/** Says one thing at a time: the latest. */
export class Speaker {
  isSpeaking = $state(false)
  readonly #engine: Engine
  #listing: Promise<SpeechSynthesisVoice[]> | undefined
  #search: Promise<SpeechSynthesisVoice | undefined> | undefined
  #current: Speech | undefined

  constructor(engine: Engine) {
    this.#engine = engine
  }

  /** A voice that is found is kept. With none, the next call looks again. */
  findVoice(): Promise<SpeechSynthesisVoice | undefined> {
    this.#listing ??= this.#listVoices()
    return (this.#search ??= this.#listing.then((voices) => {
      const voice = this.#engine.choose(voices)
      if (!voice) this.#listing = this.#search = undefined
      return voice
    }))
  }

  /** For a change of language. */
  forgetVoice(): void {
    this.#search = undefined
  }

  say(text: string, volume: number): Promise<void> {
    this.hush()
    this.isSpeaking = true
    return new Promise((resolve) => {
      const speech: Speech = (this.#current = { resolve })
      // An engine goes on reporting about a sentence after the next has taken its place.
      const finish = () => this.#current === speech && this.#finish()
      this.findVoice()
        .then((voice) => {
          if (!voice || this.#current !== speech) return finish()
          const utterance = new this.#engine.Utterance(plain(text))
          Object.assign(utterance, { voice, lang: voice.lang, volume, rate: RATE })
          utterance.onend = utterance.onerror = finish
          speech.deadline = setTimeout(() => this.#giveUp(), timeAllowed(text))
          this.#engine.synthesiser.speak(utterance)
        })
        .catch(finish)
    })
  }

  hush(): void {
    const hasBegun = this.#current?.deadline !== undefined
    this.#finish()
    if (hasBegun) this.#engine.synthesiser.cancel()
  }

  #giveUp(): void {
    this.hush()
    this.#engine.onStuck()
  }

  #finish(): void {
    if (!this.#current) return
    clearTimeout(this.#current.deadline)
    this.#current.resolve()
    this.#current = undefined
    this.isSpeaking = false
  }

  #listVoices(): Promise<SpeechSynthesisVoice[]> {
    const { synthesiser } = this.#engine
    return new Promise((resolve) => {
      const look = () => {
        const voices = synthesiser.getVoices()
        if (voices.length > 0) resolve(voices)
      }
      synthesiser.onvoiceschanged = look
      setTimeout(() => resolve([]), LISTING_TIME)
      look()
    })
  }
}
