<script lang="ts">
  import type { RaceRules } from '@shared/games/race'
  import { t } from '@shared/messages'
  import Faces from '../../ui/Faces.svelte'
  import Steps from '../Steps.svelte'
  import Poster from './Poster.svelte'

  const { rules }: { rules: RaceRules } = $props()
</script>

{#snippet moving()}<Faces faces={[1, 2, 4, 5]} size="2.8rem" /> →{/snippet}
{#snippet chance()}<Faces faces={[3, 6]} size="2.8rem" /> {t('race.how.oddOrEven')}{/snippet}
{#snippet verdict()}← {t('race.how.wrong')}
  <Faces faces={[3]} size="2.8rem" />
  {t('race.how.right')} →{/snippet}
{#snippet finish()}<span><Poster from={rules.spaces - 5} on={rules.spaces - 1} /></span>{/snippet}

<Steps
  steps={[
    [moving, t('race.how.moving')],
    [chance, t('race.how.chance')],
    [verdict, t('race.how.verdict')],
    [finish, t('race.how.finish', rules)],
  ]}
/>

<style>
  span {
    font-size: 0.9rem;
  }
</style>
