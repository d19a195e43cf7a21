<script lang="ts">
  import { RACE_LIMITS, type RaceRules } from '@shared/games/race'
  import { t } from '@shared/messages'
  import Choice from '../../ui/Choice.svelte'
  import NumberSelect from '../../ui/NumberSelect.svelte'

  let { rules = $bindable() }: { rules: RaceRules } = $props()
</script>

<NumberSelect
  label={t('race.spaces')}
  limits={RACE_LIMITS.spaces}
  bind:value={() => rules.spaces, (spaces) => (rules = { ...rules, spaces })}
/>
<Choice
  legend={t('race.form.finish')}
  options={[
    ['first', t('race.form.first')],
    ['furthest', t('race.form.furthest')],
  ] as const}
  bind:value={() => rules.finish, (finish) => (rules = { ...rules, finish })}
/>
