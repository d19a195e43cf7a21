<script lang="ts">
  import { RACE_LIMITS, type RaceRules } from '@shared/games/race'
  import Choice from '../../ui/Choice.svelte'
  import NumberSelect from '../../ui/NumberSelect.svelte'

  let { rules = $bindable() }: { rules: RaceRules } = $props()
</script>

<NumberSelect
  label="Spaces"
  limits={RACE_LIMITS.spaces}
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
