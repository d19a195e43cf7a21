<script lang="ts">
  import Tick from '@lucide/svelte/icons/check'
  import Ticked from '@lucide/svelte/icons/circle-check'
  import Query from '@lucide/svelte/icons/circle-question-mark'
  import Crossed from '@lucide/svelte/icons/circle-x'
  import Unequal from '@lucide/svelte/icons/equal-not'
  import Unreadable from '@lucide/svelte/icons/file-x'
  import Dash from '@lucide/svelte/icons/minus'
  import Cross from '@lucide/svelte/icons/x'
  import type { RuleCheck, Verdict } from '@shared/check'
  import { t } from '@shared/messages'

  type Outcome = Verdict | RuleCheck['result'] | 'unreadable' | 'same' | 'differs'

  /** Without `worded`, only a screen reader gets the word. */
  const { of: outcome, worded = false }: { of: Outcome; worded?: boolean } = $props()

  const ICONS = {
    right: Ticked,
    wrong: Crossed,
    unclear: Query,
    unreadable: Unreadable,
    kept: Tick,
    broken: Cross,
    unseen: Dash,
    same: Tick,
    differs: Unequal,
  }
  const Icon = $derived(ICONS[outcome])
</script>

<span class="mark" data-outcome={outcome}>
  <Icon strokeWidth={Icon === Tick || Icon === Cross ? 3.5 : 2.4} />
  <span class={{ unseen: !worded }}>{t(`checker.outcome.${outcome}`)}</span>
</span>

<style>
  .mark {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    color: var(--soft-ink);
    vertical-align: middle;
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
