<script lang="ts">
  import type { MudEvent, MudRules } from '@shared/games/mud'
  import { say, t } from '@shared/messages'
  import type { Frame } from '@shared/model/frames'
  import { bridge } from '../../state/bridge'
  import { sumDirection } from '../../state/format'
  import { query } from '../../state/query.svelte'
  import Faces from '../../ui/Faces.svelte'
  import Token from '../../ui/Token.svelte'
  import Steps from '../Steps.svelte'

  const { rules }: { rules: MudRules } = $props()

  const demonstration = query(() => bridge.demonstration({ kind: 'mud', rules }))
  const throws = $derived(
    ((demonstration.value ?? []) as Frame<'mud'>[]).flatMap(({ event }) => event ?? []),
  )
  const sunk = $derived(throws.flatMap(({ faces, stuck }) => faces.filter((_, die) => stuck[die])))
  const faces = $derived({ anyOf: rules.stuckFaces })
  const howToWin = $derived(
    rules.target === undefined ? t('mud.how.winning', rules) : t('mud.how.reaching', rules),
  )
  const [higher, lower] = $derived(rules.target ? [rules.target + 8, rules.target - 14] : [78, 24])
</script>

{#snippet shown(event: MudEvent | undefined)}
  {#if event}<Faces faces={event.faces} stuck={event.stuck} size="2.4rem" /> = {say(
      event.points,
    )}{/if}
{/snippet}
{#snippet scoring()}{@render shown(throws[0])}{/snippet}
{#snippet sticking()}{@render shown(throws[1])}{/snippet}
{#snippet ending()}<Faces faces={sunk} stuck={sunk.map(Boolean)} size="2.4rem" />{/snippet}
{#snippet winning()}
  <Token of={{ token: 'pig' }} size="3.6rem" />
  {say(higher)} &gt; {say(lower)}
  <Token of={{ token: 'duck' }} />
{/snippet}

<Steps
  dir={sumDirection()}
  steps={[
    [scoring, t('mud.how.scoring', { dice: rules.dice, faces })],
    [sticking, t('mud.how.sticking', { faces, scoring: rules.scoring })],
    [ending, t('mud.how.ending')],
    [winning, howToWin],
  ]}
/>
