import { untrack } from 'svelte'
import { currentLocale, t } from '@shared/messages'
import { DEFAULT_SETTINGS } from '@shared/model/settings'
import { language } from '../state/language.svelte'
import { navigation } from '../state/navigation.svelte'
import { saved } from '../state/saved.svelte'
import { toasts } from '../state/toasts.svelte'
import { chooseVoice } from './speech/chooseVoice'
import { Speaker } from './speech/speaker.svelte'

const SYSTEM = ['Windows', 'Macintosh'].find((name) => navigator.userAgent.includes(name))

/** On Linux, Chromium does not pass the volume on to Speech Dispatcher. */
export const VOICE_FOLLOWS_VOLUME = SYSTEM !== undefined

/** Reads aloud, in one of the system's own voices. */
class Voice {
  readonly #speaker = new Speaker({
    // Merely touching the synthesiser sets the system listing its voices.
    get synthesiser() {
      return speechSynthesis
    },
    Utterance: SpeechSynthesisUtterance,
    choose: (voices) => chooseVoice(voices, currentLocale().formats, saved.system.languages),
    onStuck: () => this.#switchOff(t('voice.noSound')),
  })

  readonly #isAudible = $derived(
    saved.settings.readAloud && !saved.settings.muted && this.#volume > 0,
  )

  constructor() {
    // Captured, so that old speech stops before the press starts any new speech.
    for (const press of ['keydown', 'pointerdown']) addEventListener(press, this.hush, true)
    $effect.root(() => {
      $effect(() => {
        void navigation.route
        return this.hush
      })
      $effect(() => {
        void language.tag
        this.#speaker.forgetVoice()
        if (this.#isAudible) void this.#switchOffIfVoiceless()
        else this.hush()
      })
    })
  }

  get #volume(): number {
    return VOICE_FOLLOWS_VOLUME ? saved.settings.volume : 1
  }

  /** True from a call to `say` until it resolves. */
  get isSpeaking(): boolean {
    return this.#speaker.isSpeaking
  }

  /** Cuts short what was being said. Resolves once this is said, cut short or cannot be said. */
  async say(text: string | string[]): Promise<void> {
    const words = [text].flat().join(' ').trim()
    // An effect that speaks must not speak again when a setting changes.
    await untrack(() =>
      this.#isAudible && words ? this.#speaker.say(words, this.#volume) : this.hush(),
    )
  }

  hush = (): void => this.#speaker.hush()

  /** Switching on also turns the sound on, and shows what the voice is like. */
  switch(readAloud: boolean): void {
    if (!readAloud) return void saved.change({ readAloud })
    const { volume } = this.#volume > 0 ? saved.settings : DEFAULT_SETTINGS
    void saved.change({ readAloud, muted: false, volume })
    void this.say(t('voice.switchedOn'))
  }

  async #switchOffIfVoiceless(): Promise<void> {
    if ((await this.#speaker.findVoice()) || !saved.settings.readAloud) return
    this.#switchOff(t('voice.noVoice', { system: SYSTEM ?? 'Linux' }))
  }

  #switchOff(reason: string): void {
    toasts.problem(reason)
    this.switch(false)
  }
}

export const voice = new Voice()
