import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Speaker } from './speaker.svelte'

const VOICE = { name: 'Dan', lang: 'en-GB' }

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const settle = () => vi.advanceTimersByTimeAsync(0)

function setUp(voices = [VOICE]) {
  const spoken = []
  const synthesiser = {
    getVoices: vi.fn(() => voices),
    speak: vi.fn((utterance) => spoken.push(utterance)),
    cancel: vi.fn(),
  }
  function Utterance(text) {
    this.text = text
  }
  const onStuck = vi.fn()
  const speaker = new Speaker({ synthesiser, Utterance, choose: ([first]) => first, onStuck })
  function list(listed) {
    voices = listed
    synthesiser.onvoiceschanged()
    return settle()
  }
  return {
    speaker,
    synthesiser,
    onStuck,
    spoken,
    list,
    words: () => spoken.map(({ text }) => text),
  }
}

test.each(['onend', 'onerror'])('is speaking from the call until %s', async (event) => {
  const { speaker, spoken } = setUp()
  const said = speaker.say('Your turn.', 0.4)
  expect(speaker.isSpeaking).toBe(true)
  await settle()
  expect(spoken).toMatchObject([{ text: 'Your turn.', voice: VOICE, volume: 0.4 }])
  expect(speaker.isSpeaking).toBe(true)
  spoken[0][event]()
  await said
  expect(speaker.isSpeaking).toBe(false)
})

test('a new sentence cuts the last short, and outlives its late report', async () => {
  const { speaker, synthesiser, spoken, words } = setUp()
  const first = speaker.say('One.', 1)
  await settle()
  speaker.say('Two.', 1)
  await first
  await settle()
  spoken[0].onerror()
  expect(synthesiser.cancel).toHaveBeenCalledOnce()
  expect(words()).toEqual(['One.', 'Two.'])
  expect(speaker.isSpeaking).toBe(true)
})

test('leaves the synthesiser alone until there is something to say', () => {
  const { speaker, synthesiser } = setUp()
  speaker.hush()
  expect(synthesiser.getVoices).not.toHaveBeenCalled()
  expect(synthesiser.cancel).not.toHaveBeenCalled()
})

test('says only the latest of the sentences that waited for the voices', async () => {
  const { speaker, list, words } = setUp([])
  const first = speaker.say('One.', 1)
  await list([])
  speaker.say('Two.', 1)
  await first
  await list([VOICE])
  expect(words()).toEqual(['Two.'])
})

test('a sentence that waits for the voices outlasts a second search', async () => {
  const { speaker, list, words } = setUp([])
  speaker.say('One.', 1)
  speaker.forgetVoice()
  speaker.findVoice()
  await list([VOICE])
  expect(words()).toEqual(['One.'])
})

test('drops a sentence that was hushed while it waited', async () => {
  const { speaker, list, words } = setUp([])
  const said = speaker.say('One.', 1)
  speaker.hush()
  await said
  await list([VOICE])
  expect(words()).toEqual([])
})

test('gives up on an empty list, and looks again next time', async () => {
  const { speaker, list, words } = setUp([])
  speaker.say('One.', 1)
  await vi.runAllTimersAsync()
  expect(speaker.isSpeaking).toBe(false)
  await list([VOICE])
  speaker.say('Two.', 1)
  await settle()
  expect(words()).toEqual(['Two.'])
})

test('stops an engine that never reports the end, and says so', async () => {
  const { speaker, synthesiser, onStuck } = setUp()
  const said = speaker.say('One.', 1)
  await vi.runAllTimersAsync()
  await said
  expect(synthesiser.cancel).toHaveBeenCalledOnce()
  expect(onStuck).toHaveBeenCalledOnce()
  expect(speaker.isSpeaking).toBe(false)
})

test('a slow sentence, or one that is cut short, is not taken for a stuck engine', async () => {
  const { speaker, spoken, onStuck } = setUp()
  speaker.say('小猪'.repeat(30), 1)
  await vi.advanceTimersByTimeAsync(25_000)
  spoken[0].onend()
  speaker.say('Two.', 1)
  await settle()
  speaker.hush()
  await vi.runAllTimersAsync()
  expect(onStuck).not.toHaveBeenCalled()
})

test('resolves when the engine throws', async () => {
  const { speaker, synthesiser } = setUp()
  synthesiser.speak.mockImplementation(() => {
    throw new Error('No sound card')
  })
  await speaker.say('One.', 1)
  expect(speaker.isSpeaking).toBe(false)
})

test.each([
  ['\u2068נועה\u2069 wins.', 'נועה wins.'],
  ['<break time="9s"/> wins.', ' break time="9s"/  wins.'],
  ['[[volm 0]] wins.', '  volm 0   wins.'],
])('gives the engine %j as plain words', async (text, plain) => {
  const { speaker, words } = setUp()
  speaker.say(text, 1)
  await settle()
  expect(words()).toEqual([plain])
})
