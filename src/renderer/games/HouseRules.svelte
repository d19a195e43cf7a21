<script lang="ts">
  import type { Kind, RulesOf } from '@shared/games'
  import { t } from '@shared/messages'
  import Choice from '../ui/Choice.svelte'
  import { presetName, viewOf } from './views'

  interface Props {
    kind: Kind
    rules: RulesOf[Kind]
    /** Whether the form starts unfolded. */
    open?: boolean
  }
  let { kind, rules = $bindable(), open = false }: Props = $props()

  const view = $derived(viewOf(kind))
  const presets = $derived(view.presets())
  const preset = $derived(presets.find(({ name }) => name === presetName(kind, rules)))
</script>

<details bind:open>
  <summary>
    <strong>{preset ? t('ui.presetRules', { preset: preset.name }) : t('ui.ownRules')}</strong>
    <span class="soft">{view.describeRules(rules)}</span>
  </summary>
  <div class="row fields">
    <Choice
      legend={t('ui.presets')}
      options={presets.map((preset) => [preset, preset.name] as const)}
      bind:value={() => preset, (chosen) => (rules = chosen?.rules ?? rules)}
    />
    <view.RulesForm bind:rules />
  </div>
</details>

<style>
  .fields {
    margin-block-start: var(--space-xs);
  }

  span {
    margin-inline-start: var(--space-xs);
  }
</style>
