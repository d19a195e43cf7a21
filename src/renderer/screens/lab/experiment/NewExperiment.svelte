<script lang="ts">
  import { untrack } from 'svelte'
  import { variantKey, type Variant } from '@shared/games'
  import { t } from '@shared/messages'
  import { MAX_SEED, type Plan } from '@shared/model/lab'
  import HouseRules from '../../../games/HouseRules.svelte'
  import { VariantChoice } from '../../../games/variants.svelte'
  import FormDialog from '../../../ui/FormDialog.svelte'
  import GameChoice from '../../../ui/GameChoice.svelte'
  import NumberSelect from '../../../ui/NumberSelect.svelte'
  import SpinField from '../../../ui/SpinField.svelte'
  import type { Experimenter } from './experimenter.svelte'
  import { goToLesson } from './experimenters'

  const { experimenter, onclose }: { experimenter: Experimenter; onclose: () => void } = $props()
  const { groupId, plan, lesson } = untrack(() => experimenter)
  const { question } = plan
  const { amount } = lesson

  const choiceOf = ({ kind, rules }: Variant) => Object.assign(new VariantChoice(), { kind, rules })
  const choice = $state(choiceOf(plan))
  const other = $state(plan.other && choiceOf(plan.other))
  let seed = $state<number | null>(null)

  function otherSide(): Variant | undefined {
    if (!other) return undefined
    const rules = amount ? amount.put(choice.rules, amount.of(other.rules)) : other.rules
    return $state.snapshot({ kind: choice.kind, rules }) as Variant
  }

  async function submit() {
    const chosen = { ...$state.snapshot(choice.variant), question, other: otherSide() } as Plan
    if (chosen.other && variantKey(chosen.other) === variantKey(chosen))
      return { ok: false, message: t('experiment.sameRules') } as const
    await goToLesson(groupId, chosen)?.begin(chosen, seed ?? undefined)
    return { ok: true } as const
  }
</script>

<FormDialog title={t('experiment.new')} confirm={t('experiment.begin')} wide {submit} {onclose}>
  {#if question === 'average' || question === 'changeRule'}
    <GameChoice
      bind:kind={
        () => choice.kind, (kind) => [choice, other].forEach((side) => side && (side.kind = kind))
      }
    />
  {/if}
  {#key choice.kind}
    <section aria-label={other && t('experiment.side', { isFirst: true })}>
      {#if other}<h3>{t('experiment.side', { isFirst: true })}</h3>{/if}
      <HouseRules kind={choice.kind} open={Boolean(amount)} bind:rules={choice.rules} />
    </section>
    {#if other}
      <section aria-label={t('experiment.side', { isFirst: false })}>
        <h3>{t('experiment.side', { isFirst: false })}</h3>
        {#if amount}
          <div class="row">
            <NumberSelect
              label={amount.label()}
              limits={amount.limits}
              bind:value={
                () => amount.of(other.rules),
                (value) => (other.rules = amount.put(other.rules, value))
              }
            />
          </div>
        {:else}
          <HouseRules kind={choice.kind} open bind:rules={other.rules} />
        {/if}
      </section>
    {/if}
  {/key}
  <SpinField
    label={t('lab.seed')}
    max={MAX_SEED}
    placeholder={t('lab.anySeed')}
    bind:value={seed}
  />
  {#if experimenter.experiment?.at}<p class="soft">{t('experiment.lastIsKept')}</p>{/if}
</FormDialog>
