<script lang="ts">
  import { variantKey, type Kind, type RulesOf } from '@shared/games'
  import Choice from '../ui/Choice.svelte'
  import { viewOf } from './views'

  let { kind, rules = $bindable() }: { kind: Kind; rules: RulesOf[Kind] } = $props()

  const view = $derived(viewOf(kind))
  const names = $derived(Object.keys(view.presets))
  const preset = $derived(
    names.find(
      (name) =>
        variantKey({ kind, rules: view.presets[name] ?? {} }) === variantKey({ kind, rules }),
    ),
  )
</script>

<details>
  <summary>
    <strong>House rules: {preset ?? 'Your own'}</strong>
    <span class="soft">{view.describeRules(rules)}</span>
  </summary>
  <div class="row fields">
    <Choice
      legend="Presets"
      options={names.map((name) => [name, name] as const)}
      bind:value={() => preset, (name) => (rules = view.presets[name ?? ''] ?? rules)}
    />
    <view.RulesForm bind:rules />
  </div>
</details>

<style>
  .fields {
    margin-top: 0.4rem;
  }

  span {
    margin-left: 0.4rem;
  }
</style>
