<script lang="ts">
  import { t } from '@shared/messages'
  import type { RuleCheck, Verdict } from '@shared/model/checker'

  type Marking =
    | Verdict
    | RuleCheck['result']
    | 'unreadable'
    | 'same'
    | 'differs'
    | 'remark'
    | 'unwritten'
    | 'stopped'

  /** Without `worded`, only a screen reader gets the word. */
  const { of: outcome, worded = false }: { of: Marking; worded?: boolean } = $props()

  // One path each, since a grid draws a thousand of them at once.
  const RING = 'M2 12a10 10 0 0 0 20 0a10 10 0 0 0-20 0'
  const TICK = 'M4 13l5 5L20 6'
  const SHAPES: Record<Marking, string> = {
    right: `${RING}M7.5 12.5l3 3l6-6.5`,
    wrong: `${RING}M8.5 8.5l7 7m0-7l-7 7`,
    unclear: `${RING}M9.2 9.5a2.8 2.8 0 1 1 2.8 3.3M12 17v.1`,
    unreadable: `${RING}M5 19L19 5`,
    remark: `${RING}M12 11v6M12 7.5v.1`,
    unwritten: RING,
    stopped: `${RING}M9 9h6v6H9z`,
    kept: TICK,
    broken: 'M6 6l12 12m0-12L6 18',
    unseen: 'M7 12h10',
    same: TICK,
    differs: 'M5 9h14M5 15h14M16 4L8 20',
  }
  const word = $derived(t(`checker.outcome.${outcome}`))
</script>

<span data-outcome={outcome}>
  <svg
    class={{ mirrored: outcome === 'unclear' }}
    viewBox="0 0 24 24"
    role="img"
    aria-label={word}
    aria-hidden={worded}
  >
    <path d={SHAPES[outcome]} />
  </svg>
  {#if worded}{word}{/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--em-2xs);
    color: var(--soft-ink);
    vertical-align: middle;
  }

  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.4;
  }

  :is([data-outcome='kept'], [data-outcome='same'], [data-outcome='broken']) svg {
    stroke-width: 3.5;
  }

  [data-outcome='right'],
  [data-outcome='kept'],
  [data-outcome='same'] {
    color: var(--good);
  }

  [data-outcome='wrong'],
  [data-outcome='broken'] {
    color: var(--bad);
  }

  [data-outcome='unclear'] {
    color: var(--duck);
  }
</style>
