<script lang="ts">
  import { lasting, MUD_LIMITS, type MudRules, type TurnRules } from '@shared/games/mud'
  import { say, t } from '@shared/messages'
  import { FACES } from '@shared/model/game'
  import Choice from '../../ui/Choice.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import NumberSelect from '../../ui/NumberSelect.svelte'

  let { rules = $bindable() }: { rules: MudRules } = $props()

  const USUAL = { turns: { turns: 3 }, target: { target: 100 } }

  const change = (changes: Partial<TurnRules>) => (rules = { ...rules, ...changes })
  const sticks = (face: number) => rules.stuckFaces.includes(face)
  const toggle = (toggled: number) =>
    change({ stuckFaces: FACES.filter((face) => sticks(face) !== (face === toggled)) })
</script>

<NumberSelect
  label={t('mud.form.dice')}
  limits={MUD_LIMITS.dice}
  bind:value={() => rules.dice, (dice) => change({ dice })}
/>
<Choice
  legend={t('mud.form.ends')}
  options={[
    ['turns', t('mud.form.afterTurns')],
    ['target', t('mud.form.atTarget')],
  ] as const}
  bind:value={
    () => (rules.target === undefined ? 'turns' : 'target'),
    (end) => (rules = lasting(rules, USUAL[end]))
  }
/>
{#if rules.target === undefined}
  <NumberSelect
    label={t('mud.form.turns')}
    limits={MUD_LIMITS.turns}
    bind:value={() => rules.turns ?? 0, (turns) => (rules = lasting(rules, { turns }))}
  />
{:else}
  <NumberField
    label={t('mud.form.target')}
    limits={MUD_LIMITS.target}
    bind:value={() => rules.target ?? 0, (target) => (rules = lasting(rules, { target }))}
  />
{/if}
<fieldset class="field">
  <legend>{t('mud.form.faces', MUD_LIMITS.stuckFaces)}</legend>
  <div class="row">
    {#each FACES as face (face)}
      {const limit = $derived(sticks(face) ? MUD_LIMITS.stuckFaces.min : MUD_LIMITS.stuckFaces.max)}
      <label class="check">
        <input
          type="checkbox"
          checked={sticks(face)}
          disabled={rules.stuckFaces.length === limit}
          onchange={() => toggle(face)}
        />
        {say(face)}
      </label>
    {/each}
  </div>
</fieldset>
<Choice
  legend={t('mud.form.scoring')}
  options={[
    ['classic', t('mud.form.nothingScores')],
    ['gentle', t('mud.form.othersScore')],
  ] as const}
  bind:value={() => rules.scoring, (scoring) => change({ scoring })}
/>

<style>
  .row {
    min-height: 2.5rem;
  }

  .check {
    gap: var(--space-2xs);
  }
</style>
