<script lang="ts">
  import { PACES, type Pace } from '@shared/settings'
  import { t } from '@shared/messages'
  import { saved } from '../state/saved.svelte'

  /** What had the focus before a click here. It gets it back, so that Space still rolls. */
  let interrupted: Element | null = null

  function choose(pace: Pace) {
    void saved.change({ pace })
    if (interrupted instanceof HTMLElement) interrupted.focus()
    interrupted = null
  }
</script>

<select
  aria-label={t('table.pace')}
  title={t('table.pace')}
  onpointerdown={() => (interrupted = document.activeElement)}
  bind:value={() => saved.settings.pace, choose}
>
  {#each PACES as pace (pace)}<option value={pace}>{t('table.paceOption', { pace })}</option>{/each}
</select>
