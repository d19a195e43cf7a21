import type { Look } from './look'
import { utter, type Syllable } from './voice'

const oink: Syllable = {
  seconds: 0.22,
  pitch: [130, 210, 170],
  formants: [
    [450, 560, 330],
    [800, 1200, 2200],
  ],
  flutter: 48,
  breath: 0.5,
}
const quack: Syllable = {
  seconds: 0.18,
  pitch: [270, 250, 195],
  formants: [[600, 1100, 950], [1300, 1800, 1700], [2700]],
  breath: 0.25,
}
const croak: Syllable = {
  seconds: 0.17,
  pitch: [95, 125],
  formants: [
    [550, 750],
    [1500, 1900],
  ],
  flutter: 34,
}
const yip: Syllable = {
  seconds: 0.11,
  pitch: [560, 920, 620],
  formants: [
    [700, 1100, 800],
    [2400, 1700],
  ],
  breath: 0.2,
}
const hoot: Syllable = {
  seconds: 0.16,
  pitch: [390, 440, 400],
  wave: 'sine',
  formants: [[430]],
  breath: 0.4,
}
const thump: Syllable = { seconds: 0.09, pitch: [220, 70], wave: 'triangle', level: 2 }
const squeak: Syllable = { seconds: 0.08, pitch: [1900, 2700, 2300], wave: 'sine' }
const beep: Syllable = { seconds: 0.14, pitch: [784], wave: 'square', formants: [[900]] }
const hum: Syllable = { seconds: 0.16, pitch: [392], wave: 'triangle' }

/** `gain` evens out the loudness, since a filtered buzz is far quieter than a pure tone. */
const CALLS: Record<Look['token'], { gain: number; syllables: Syllable[] }> = {
  pig: { gain: 0.64, syllables: [oink, { ...oink, at: 0.29, pitch: [140, 250, 200] }] },
  duck: { gain: 0.41, syllables: [quack, { ...quack, at: 0.25, seconds: 0.24 }] },
  frog: {
    gain: 1.2,
    syllables: [
      croak,
      {
        ...croak,
        at: 0.21,
        seconds: 0.12,
        pitch: [150, 200],
        formants: [
          [700, 950],
          [2000, 2400],
        ],
        flutter: 50,
      },
    ],
  },
  fox: {
    gain: 0.25,
    syllables: [
      yip,
      { ...yip, at: 0.18 },
      { ...yip, at: 0.36, seconds: 0.16, pitch: [620, 1050, 700] },
    ],
  },
  cat: {
    gain: 0.2,
    syllables: [
      {
        seconds: 0.68,
        pitch: [480, 680, 720, 600, 430],
        formants: [
          [400, 750, 1150, 850, 500],
          [2500, 2300, 1700, 1200, 900],
        ],
        breath: 0.05,
      },
    ],
  },
  owl: {
    gain: 0.1,
    syllables: [hoot, { ...hoot, at: 0.27, seconds: 0.46, pitch: [400, 450, 410, 360] }],
  },
  rabbit: {
    gain: 0.12,
    syllables: [
      { ...squeak, seconds: 0.15, pitch: [950, 1400, 1500] },
      { ...thump, at: 0.24 },
      { ...thump, at: 0.39 },
    ],
  },
  bear: {
    gain: 0.63,
    syllables: [
      {
        seconds: 0.66,
        pitch: [85, 125, 110, 78],
        formants: [
          [320, 620, 560, 340],
          [800, 1100, 750],
        ],
        flutter: 27,
        breath: 0.7,
      },
    ],
  },
  panda: {
    gain: 0.51,
    syllables: [
      {
        seconds: 0.6,
        pitch: [330, 390, 370, 340],
        formants: [
          [400, 720, 700, 620],
          [1700, 1950, 1800],
        ],
        flutter: 11,
        breath: 0.1,
      },
    ],
  },
  mouse: {
    gain: 0.091,
    syllables: [squeak, { ...squeak, at: 0.13 }, { ...squeak, at: 0.26, seconds: 0.13 }],
  },
  robot: {
    gain: 0.17,
    syllables: [beep, { ...beep, at: 0.19, seconds: 0.22, pitch: [392], formants: [[450]] }],
  },
  former: { gain: 0.14, syllables: [hum, { ...hum, at: 0.17, seconds: 0.26, pitch: [523] }] },
}

/** Plays an animal's own call. `level` scales its amplitude, from 0 to 1. */
export function playCall(audio: BaseAudioContext, token: Look['token'], level: number): void {
  const { gain, syllables } = CALLS[token]
  for (const syllable of syllables) utter(audio, syllable, gain * level)
}
