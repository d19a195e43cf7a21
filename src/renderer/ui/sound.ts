import { range } from '@shared/lists'
import { playCall } from './animals/calls'
import type { Look } from './animals/look'
import { saved } from '../state/saved.svelte'

export type Sound = Tune | { name: 'call'; token: Look['token'] }

type Tune =
  | { name: 'rattle'; seconds: number }
  | { name: 'hop' | 'survive'; step: number }
  | { name: 'splat' | 'score' | 'slip' | 'fanfare' | 'praise' | 'hmm' }

/** A running audio context keeps a thread busy, so it sleeps between sounds. */
const SLEEP_AFTER = 4_000
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11]

/** The pitch of a step of the C major scale, from middle C. */
const note = (step: number) =>
  261.63 * 2 ** (Math.floor(step / 7) + (MAJOR_SCALE[step % 7] ?? 0) / 12)

interface Tone {
  at?: number
  seconds: number
  pitch: number
  glideTo?: number
  wave?: OscillatorType
  level?: number
}

function tonesOf(sound: Tune): Tone[] {
  switch (sound.name) {
    case 'rattle':
      return range(9).map((knock) => ({
        at: sound.seconds * (knock / 9) ** 1.4,
        seconds: 0.035,
        pitch: 900 + Math.random() * 1100,
        glideTo: 300,
        wave: 'square',
        level: 0.25,
      }))
    case 'splat':
      return [
        { seconds: 0.22, pitch: 320, glideTo: 55, wave: 'sine' },
        { at: 0.14, seconds: 0.1, pitch: 140, glideTo: 420, wave: 'sine', level: 0.5 },
      ]
    case 'hop':
      return [{ seconds: 0.14, pitch: note(7 + sound.step) }]
    case 'survive':
      return [
        {
          seconds: 0.45,
          pitch: note(Math.min(6 + sound.step, 20)),
          glideTo: note(Math.min(7 + sound.step, 21)),
        },
      ]
    case 'score':
      return [9, 11].map((step, index) => ({ at: index * 0.09, seconds: 0.2, pitch: note(step) }))
    case 'praise':
      return [7, 9, 11, 14].map((step, index) => ({
        at: index * 0.07,
        seconds: 0.25,
        pitch: note(step),
      }))
    case 'hmm':
      return [{ seconds: 0.25, pitch: note(2), glideTo: note(4), wave: 'sine', level: 0.6 }]
    case 'slip':
      return [{ seconds: 0.7, pitch: note(14), glideTo: note(0), wave: 'sine' }]
    case 'fanfare':
      return [4, 7, 9, 11, 9, 11, 14].map((step, index) => ({
        at: index * 0.13,
        seconds: index === 6 ? 0.9 : 0.18,
        pitch: note(step),
      }))
  }
}

let context: AudioContext | undefined
let sleepTimer: number | undefined

/** Starting the audio takes a moment, which must not fall on a first throw. */
export function prepareSound(): void {
  if (context || saved.settings.muted) return
  context = new AudioContext()
  void context.suspend()
}

export function playSound(sound: Sound): void {
  const { muted, volume } = saved.settings
  if (muted || volume === 0) return
  const audio = (context ??= new AudioContext())
  void audio.resume()

  if (sound.name === 'call') playCall(audio, sound.token, volume ** 2)
  else playTones(audio, tonesOf(sound), volume)

  clearTimeout(sleepTimer)
  sleepTimer = window.setTimeout(() => void audio.suspend(), SLEEP_AFTER)
}

function playTones(audio: AudioContext, tones: Tone[], volume: number): void {
  for (const { at = 0, seconds, pitch, glideTo, wave = 'triangle', level = 1 } of tones) {
    const start = audio.currentTime + at
    const oscillator = new OscillatorNode(audio, { type: wave })
    const loudness = new GainNode(audio, { gain: 0 })
    oscillator.frequency.setValueAtTime(pitch, start)
    if (glideTo) oscillator.frequency.exponentialRampToValueAtTime(glideTo, start + seconds)
    loudness.gain.setValueAtTime(0, start)
    loudness.gain.linearRampToValueAtTime(0.45 * level * volume ** 2, start + 0.005)
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + seconds)
    oscillator.connect(loudness).connect(audio.destination)
    oscillator.start(start)
    oscillator.stop(start + seconds)
  }
}
