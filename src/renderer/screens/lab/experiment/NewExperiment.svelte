<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import { MAX_SEED } from '@shared/model/lab'
  import HouseRules from '../../../games/HouseRules.svelte'
  import { VariantChoice } from '../../../games/variants.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import GameChoice from '../../../ui/GameChoice.svelte'
  import SpinField from '../../../ui/SpinField.svelte'
  import type { Experimenter } from './experimenter.svelte'

  const { experimenter, onclose }: { experimenter: Experimenter; onclose: () => void } = $props()

  const choice = new VariantChoice()
  untrack(() => Object.assign(choice, experimenter.variant))
  let seed = $state<number | null>(null)

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    void experimenter.begin($state.snapshot(choice.variant), seed ?? undefined)
    onclose()
  }
</script>

<Dialog title={t('experiment.new')} wide {onclose}>
  <form class="stack" {onsubmit}>
    <GameChoice bind:kind={choice.kind} />
    {#key choice.kind}<HouseRules kind={choice.kind} bind:rules={choice.rules} />{/key}
    <SpinField
      label={t('lab.seed')}
      max={MAX_SEED}
      placeholder={t('lab.anySeed')}
      bind:value={seed}
    />
    <div class="row spread">
      <p class="soft">{experimenter.experiment?.at ? t('experiment.lastIsKept') : ''}</p>
      <button class="primary">{t('experiment.begin')}</button>
    </div>
  </form>
</Dialog>
