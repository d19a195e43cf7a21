import pLimit from 'p-limit'
import type { Progress } from '@shared/bridge/events'
import { bridge, runTask } from './bridge'

/** Has main work out what History's charts and shelf need, in the background. */
class Recaps {
  /** How far it has got, while there are more to do. */
  progress = $state.raw<Progress>()
  /** Goes up whenever there is more to show. */
  revision = $state(0)
  readonly #inTurn = pLimit(1)

  /**
   * With `onlyBacklog`, it leaves the few that History can work out as it opens.
   * A failure is not shown: the games are all there without it.
   */
  async fill(onlyBacklog = false): Promise<void> {
    const onProgress = (progress: Progress) => {
      this.progress = progress.done < progress.total ? progress : undefined
      this.revision++
    }
    await this.#inTurn(() =>
      runTask((taskId) => bridge.fillRecaps({ onlyBacklog }, taskId), { onProgress }),
    )
    this.progress = undefined
  }
}

export const recaps = new Recaps()
