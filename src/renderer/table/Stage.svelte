<script lang="ts">
  import type { Snippet } from 'svelte'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { facesOf } from '@shared/game'
  import { nameAt, type Narration } from '../games/view'
  import { viewOf } from '../games/views'
  import Field from '../ui/Field.svelte'
  import Token from '../ui/Token.svelte'
  import type { Playback } from './playback.svelte'
  import { namesOf, scoreline, verdict } from '../games/result'

  interface Props {
    playback: Playback
    cheers?: string[]
    children?: Snippet
  }
  const { playback, cheers = [], children }: Props = $props()
  const { scene } = $derived(playback)
  const view = $derived(viewOf(playback.game.kind))
  const { frame } = $derived(scene)

  function narration(isStill: boolean): Narration {
    if (!frame.winners) return view.narrate(isStill ? { ...scene, motion: null } : scene)
    const ending = {
      lastThrow: view.narrate(scene).headline,
      scores: scoreline(frame.scores, frame.winners),
    }
    return {
      headline: verdict(namesOf(scene), frame.winners, true),
      detail: t('table.gameEnds', ending),
    }
  }

  const shown = $derived(
    playback.question
      ? { headline: playback.question.ask, detail: view.narrate(scene).headline }
      : narration(false),
  )
  const starring = $derived(
    frame.winners ?? [(scene.motion?.event ?? frame.event ?? frame.prompt)?.seat ?? 0],
  )

  // This changes only when the cursor does, so a throw is heard once, after its dice have landed.
  const spoken = $derived.by(() => {
    const faces = facesOf(frame.input)
    const name = nameAt(scene, frame.event?.seat ?? 0)
    const { headline, detail } = narration(true)
    return [
      ...(faces.length > 0 ? [t('table.threw', { name, faces: { allOf: faces } })] : []),
      headline,
      detail,
      ...cheers,
    ]
  })
</script>

<div class="stage">
  <Field>
    <div class="banner card" aria-hidden="true">
      {#each starring.slice(0, 2) as seat (seat)}<Token
          of={item(scene.players, seat)}
          size="2.6em"
        />{/each}
      <div>
        <p class="headline">{shown.headline}</p>
        <p class="detail">{shown.detail}</p>
      </div>
    </div>
    <div class="unseen" role="status">
      {#key frame.at}<p>
          {#each spoken as line, index (index)}<span class="line">{`${line} `}</span>{/each}
        </p>{/key}
    </div>
    <div class="board">
      <view.Board {scene} />
      {#if !scene.motion && cheers.length > 0}
        <ul class="cheers" aria-hidden="true">
          {#each cheers as cheer (cheer)}<li>★ {cheer}</li>{/each}
        </ul>
      {/if}
    </div>
    {@render children?.()}
  </Field>
</div>

<style>
  .stage {
    container: stage / size;
    height: 100%;
  }

  .banner {
    display: flex;
    flex: none;
    align-items: center;
    align-self: center;
    gap: 0.8em;
    max-width: calc(100% - 1.5rem);
    min-height: 4.7em;
    margin-top: 1em;
    padding: 0.4em 1.4em 0.4em 0.9em;
    box-shadow: 0 0.18rem 0 #0002;
    font-size: clamp(0.8rem, min(2.7cqh, 1.9cqw), 1.05rem);
  }

  .line {
    display: block;
  }

  .headline {
    font: 600 1.8em / 1.1 var(--heading);
    overflow-wrap: anywhere;
  }

  .detail {
    color: var(--soft-ink);
    font-size: max(1em, 0.9rem);
    font-weight: 700;
    line-height: 1.25;
  }

  .board {
    container-type: size;
    position: relative;
    flex: 1;
    margin-bottom: 0.4rem;
  }

  .cheers {
    position: absolute;
    z-index: 3;
    inset: auto 1rem 0;
    display: grid;
    justify-items: center;
    gap: 0.2rem;
  }

  li {
    padding: 0.25rem 1rem;
    border: 0.15rem solid var(--action);
    border-radius: 1.2rem;
    background: var(--card);
    font: 500 1.05rem var(--heading);
  }
</style>
