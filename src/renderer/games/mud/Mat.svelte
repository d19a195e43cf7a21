<script lang="ts">
  import type { MudRules } from '@shared/games/mud'
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import Animal from '../../ui/animals/Animal.svelte'
  import Faces from '../../ui/Faces.svelte'
  import Page from '../../ui/paper/Page.svelte'
  import { describeRules } from './narration'
  import Puddle from './Puddle.svelte'

  const { rules }: { rules: MudRules } = $props()
  const faces = $derived({ anyOf: rules.stuckFaces })
</script>

<Page title={t('mud.title')} subtitle={describeRules(rules)}>
  <div class="field">
    <h2>{t('mud.paper.throwHere')}</h2>
    <p>{t('mud.how.scoring', { dice: rules.dice, faces })}</p>
    <div class="animal"><Animal of={{ token: 'pig' }} mud={0.5} tempo={0} /></div>
  </div>
  <div class="row">
    <Faces faces={rules.stuckFaces} stuck={rules.stuckFaces.map(Boolean)} size="3.2rem" />
    <div class="words">
      <h2>{t('mud.paper.puddle')}</h2>
      <p>{t('mud.how.sticking', { faces, scoring: rules.scoring })}</p>
    </div>
  </div>
  <div class="puddle">
    <Puddle />
    <div class="places">
      {#each range(rules.dice) as die (die)}<span></span>{/each}
    </div>
  </div>
  <p class="ending">{t('mud.how.ending')}</p>
</Page>

<style>
  h2 {
    font-size: var(--text-3xl);
  }

  .field {
    position: relative;
    flex: 1;
    padding: var(--space-l) var(--space-xl);
    border: 3px solid var(--tuft);
    border-radius: var(--radius-pill);
  }

  .animal {
    position: absolute;
    inset-block-end: 1rem;
    inset-inline-end: 1.5rem;
    width: 6rem;
  }

  .words {
    flex: 1;
    margin-inline-start: var(--space-s);
  }

  /* The puddle is pale inside its rim, to save ink. */
  .puddle {
    --deep-mud: var(--bars);
    --puddle: #fff;
    display: grid;
    grid-template: 20rem / 100%;
  }

  .puddle > :global(*) {
    grid-area: 1 / 1;
  }

  .places {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: var(--space-s);
    padding-inline: calc(9.5 * var(--space-l));
  }

  .places span {
    width: 4.4rem;
    height: 4.4rem;
    border: 2px dashed var(--line);
    border-radius: var(--radius-l);
  }

  .ending {
    text-align: center;
  }
</style>
