import { item } from '@shared/lists'

/** One syllable of an animal's call. Each list of frequencies, in hertz, is an even glide. */
export interface Syllable {
  at?: number
  seconds: number
  pitch: number[]
  wave?: OscillatorType
  /** The resonances of the mouth, which make a buzz into a vowel. Without any, the tone is pure. */
  formants?: number[][]
  /** Pulses a second, for a croak, a growl or a bleat. */
  flutter?: number
  /** How much hiss goes with the tone. */
  breath?: number
  level?: number
}

const FORMANT_SHARPNESS = 4
/** Nothing above this helps to tell the animal, and it is harsh on small speakers. */
const BRIGHTEST = 4_500

function glide(frequency: AudioParam, path: number[], start: number, seconds: number) {
  frequency.setValueAtTime(item(path, 0), start)
  for (const [index, hertz] of path.entries()) {
    if (index > 0)
      frequency.exponentialRampToValueAtTime(hertz, start + (seconds * index) / (path.length - 1))
  }
}

function hiss(audio: BaseAudioContext, seconds: number) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate)
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  )
  return new AudioBufferSourceNode(audio, { buffer })
}

export function utter(audio: BaseAudioContext, syllable: Syllable, volume: number): void {
  const {
    at = 0,
    seconds,
    pitch,
    wave = 'sawtooth',
    formants,
    flutter,
    breath,
    level = 1,
  } = syllable
  const start = audio.currentTime + at
  const sound = (source: AudioScheduledSourceNode, gain: number) => {
    source.start(start)
    source.stop(start + seconds)
    return source.connect(new GainNode(audio, { gain }))
  }

  const throat = new GainNode(audio, { gain: flutter ? 0.6 : 1 })
  const tone = new OscillatorNode(audio, { type: wave })
  glide(tone.frequency, pitch, start, seconds)
  sound(tone, 1).connect(throat)
  if (breath) sound(hiss(audio, seconds), breath).connect(throat)
  if (flutter) sound(new OscillatorNode(audio, { frequency: flutter }), 0.4).connect(throat.gain)

  const lips = new GainNode(audio, { gain: 0 })
  lips.gain.setValueAtTime(0, start)
  lips.gain.linearRampToValueAtTime(level * volume, start + seconds * 0.12)
  lips.gain.linearRampToValueAtTime(level * volume * 0.75, start + seconds * 0.65)
  lips.gain.linearRampToValueAtTime(0, start + seconds)
  lips.connect(new BiquadFilterNode(audio, { frequency: BRIGHTEST })).connect(audio.destination)

  if (!formants) throat.connect(lips)
  for (const path of formants ?? []) {
    const resonance = new BiquadFilterNode(audio, { type: 'bandpass', Q: FORMANT_SHARPNESS })
    glide(resonance.frequency, path, start, seconds)
    throat.connect(resonance).connect(lips)
  }
}
