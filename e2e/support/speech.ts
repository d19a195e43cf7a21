import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from './app'

const configuration = (output) => `LogLevel 5
AudioOutputMethod "${output}"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
`

/** A real Speech Dispatcher of the test's own, whose loudspeaker is a file. */
class Speech {
  #home = mkdtempSync(join(tmpdir(), 'mudlark-speech-'))
  #path = (name) => join(this.#home, name)
  #daemon

  /** Leads the app to this daemon, and keeps it from starting another. */
  env = { SPEECHD_ADDRESS: `unix_socket:${this.#path('socket')}`, SPEECHD_CMD: '/bin/false' }

  /** No PulseAudio runs here, so with 'pulse' there are voices and no sound. */
  async start(output) {
    const home = this.#home
    const loudspeaker = `while [ -e ${home}/stalled ]; do sleep 0.1; done; cat >> ${home}/sound`
    writeFileSync(this.#path('sound'), '')
    writeFileSync(this.#path('speechd.conf'), configuration(output))
    writeFileSync(
      this.#path('.asoundrc'),
      `pcm.!default { type file; slave.pcm null; format raw; file "|${loudspeaker}" }`,
    )
    const places = ['--config-dir', home, '--log-dir', home, '--socket-path', this.#path('socket')]
    this.#daemon = spawn('speech-dispatcher', ['--run-single', '--timeout', '0', ...places], {
      env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home },
      stdio: 'ignore',
      detached: true,
    })
    await expect.poll(() => this.#log()).toContain('waiting for clients')
  }

  /** Every sentence that has reached the daemon, oldest first. Use it with `expect.poll`. */
  heard = () =>
    [...this.#log().matchAll(/Queueing message \|(.*)\| with priority/g)].map(([, words]) => words)

  /** The app's commands, in the daemon's own protocol and in capitals. */
  commands = () =>
    [...this.#log().matchAll(/DATA:\|(.*)\r/g)].map(([, command]) => command.toUpperCase())

  /** The loudest sample played so far, from 0 to 1. */
  loudness = () => {
    const bytes = new Uint8Array(readFileSync(this.#path('sound')))
    const samples = new Int16Array(bytes.buffer, 0, Math.floor(bytes.length / 2))
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) / 2 ** 15
  }

  /** A file takes a sentence at once. Called before the first, this holds it midway until `resume`. */
  stall() {
    writeFileSync(this.#path('stalled'), '')
  }

  resume() {
    rmSync(this.#path('stalled'), { force: true })
  }

  async stop() {
    this.resume()
    const daemon = this.#daemon
    if (daemon.exitCode !== null || daemon.signalCode !== null) return
    // With no sound, it and its voice module are stuck for good, and hear no gentler signal.
    process.kill(-daemon.pid, 'SIGKILL')
    await once(daemon, 'exit')
  }

  async dispose() {
    await this.stop()
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 })
  }

  #log() {
    const log = this.#path('speech-dispatcher.log')
    return existsSync(log) ? readFileSync(log, 'utf8') : ''
  }
}

/** The usual `test`, with an app that `speech` listens to. */
export const test = base.extend({
  audioOutput: ['alsa', { option: true }],
  speech: async ({ audioOutput }, use) => {
    base.skip(process.platform !== 'linux', 'Speech Dispatcher is how Linux speaks.')
    const speech = new Speech()
    await speech.start(audioOutput)
    await use(speech)
    await speech.dispose()
  },
  // The daemon is named first, so that it outlives the app.
  unlaunched: async ({ speech, unlaunched }, use) => {
    unlaunched.env = speech.env
    await use(unlaunched)
  },
})
