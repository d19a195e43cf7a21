<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import { t } from '@shared/messages'
  import { link } from '../../state/navigation.svelte'
  import Animal from '../../ui/animals/Animal.svelte'
  import Field from '../../ui/scenery/Field.svelte'

  /** Each holds a place on the shelf that is still to be filled. */
  const WAITING = [
    ['fox', 'comeback', 'wave'],
    ['frog', 'closest', 'ready'],
    ['pig', 'bestTurn', 'ready'],
    ['owl', 'firstWin', 'wave'],
  ] as const
</script>

<section>
  <Field horizon="52%">
    <div class="card stack">
      <h2>{t('history.empty')}</h2>
      <p>{t('history.emptyHint')}</p>
      <a class="button primary" href={link('play')}>
        <Play fill="currentColor" />{t('ui.playAGame')}
      </a>
    </div>
    <ul aria-label={t('history.shelf')}>
      {#each WAITING as [token, reason, pose] (reason)}
        <li>
          <span class="animal"><Animal of={{ token }} {pose} tempo={0} /></span>
          <strong>{t(`history.reason.${reason}`)}</strong>
        </li>
      {/each}
    </ul>
  </Field>
</section>

<style>
  section {
    height: clamp(27rem, 100vh - 10rem, 40rem);
    overflow: clip;
    border-radius: var(--radius-2xl);
  }

  .card {
    justify-items: center;
    max-width: 32rem;
    margin: var(--space-xl) auto auto;
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 11rem));
    justify-content: center;
    gap: var(--space-m);
    padding: var(--space-l);
  }

  li {
    display: grid;
    grid-template-rows: auto 1fr;
    justify-items: center;
  }

  .animal {
    width: min(8rem, 22cqh);
  }

  strong {
    align-content: center;
    width: 100%;
    padding: var(--space-xs);
    border: 0.15rem dashed var(--line);
    border-radius: var(--radius-l);
    background: var(--card);
    font-family: var(--heading);
    font-weight: 500;
    text-align: center;
  }
</style>
