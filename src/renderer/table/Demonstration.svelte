<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import { t } from '@shared/messages'
  import { chosen } from '../games/variants.svelte'
  import { bridge, orToast } from '../state/bridge'
  import { link } from '../state/navigation.svelte'
  import { focused } from '../ui/focus'
  import DemonstrationTable from './DemonstrationTable.svelte'

  const { variant, looks } = chosen
  const frames = orToast(bridge.demonstration(variant))
  const standIns = (['pig', 'duck'] as const)
    .filter((token) => looks.every((look) => look.token !== token))
    .map((token) => ({
      id: token,
      name: t(`animal.${token}`),
      token,
      computer: false,
      addsUp: false,
    }))
</script>

{#await frames then frames}
  {#if frames}
    <DemonstrationTable
      {variant}
      {frames}
      players={[...looks, ...standIns].slice(0, 2)}
      caption={t('demo.caption')}
    >
      {#snippet leave(isOver)}
        <a class={['button big', { primary: isOver }]} href={link('play')} {@attach focused}>
          <Play />{t('demo.done')}
        </a>
      {/snippet}
    </DemonstrationTable>
  {/if}
{/await}
