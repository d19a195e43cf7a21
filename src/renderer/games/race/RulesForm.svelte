<script lang="ts">
  import { LIMITS, type RaceRules } from '@shared/rules'
  import Choice from '../../ui/Choice.svelte'
  import NumberSelect from '../../ui/NumberSelect.svelte'

  let { rules = $bindable() }: { rules: RaceRules } = $props()
</script>

<NumberSelect
  label="Spaces"
  limits={LIMITS.spaces}
  bind:value={() => rules.spaces, (spaces) => (rules = { ...rules, spaces })}
/>
<Choice
  legend="The winner is"
  options={[
    ['first', 'First to the end'],
    ['furthest', 'Furthest after the last round'],
  ] as const}
  bind:value={() => rules.finish, (finish) => (rules = { ...rules, finish })}
/>
