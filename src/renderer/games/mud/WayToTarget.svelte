<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import { say, t } from '@shared/messages'

  const { score, target }: { score: number; target: number } = $props()
</script>

<p
  class={{ isReached: score >= target }}
  role="img"
  aria-label={t('mud.wayToTarget', { target, left: Math.max(0, target - score) })}
>
  <span class="way mirrored"><span style:scale="{Math.min(1, score / target)} 1"></span></span>
  <Flag size="1.1em" />{say(target)}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--em-3xs);
    font-size: var(--text-small);
    line-height: 1;
  }

  .isReached :global(svg) {
    fill: var(--action);
  }

  .way {
    flex: 1;
    height: 0.7em;
    margin-inline-end: var(--em-2xs);
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: var(--em-l);
    background: var(--well);
  }

  .way span {
    display: block;
    height: 100%;
    background: var(--colour);
    transform-origin: 0 0;
    transition: scale calc(var(--tempo) * 350ms) ease-out;
    forced-color-adjust: none;
  }
</style>
