<script lang="ts">
  import type { RaceRules } from '@shared/games/race'
  import { t } from '@shared/messages'
  import { dotList, pageDirection } from '../../state/format'
  import Animal from '../../ui/animals/Animal.svelte'
  import type { Pose } from '../../ui/animals/look'
  import Faces from '../../ui/Faces.svelte'
  import House from '../../ui/scenery/House.svelte'
  import Steps from '../Steps.svelte'

  const { rules }: { rules: RaceRules } = $props()
  const [back, on] = pageDirection() === 'ltr' ? ['←', '→'] : ['→', '←']
</script>

{#snippet frog(pose: Pose, crowned = false)}<span class="mirrored">
    <Animal of={{ token: 'frog' }} {pose} {crowned} tempo={0} />
  </span>{/snippet}
{#snippet moving()}<Faces faces={[1, 2, 4, 5]} size="2.8rem" />{@render frog('hop')}{/snippet}
{#snippet chance()}<Faces faces={[3, 6]} size="2.8rem" /> {t('race.how.oddOrEven')}{/snippet}
{#snippet verdict()}
  {@render frog('slide')}{back}
  {dotList(t('race.how.wrong'), t('race.how.right'))}
  {on}{@render frog('hop')}
{/snippet}
{#snippet finish()}{@render frog('cheer', true)}<span><House /></span>{/snippet}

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
    width: 3.2rem;
  }
</style>
