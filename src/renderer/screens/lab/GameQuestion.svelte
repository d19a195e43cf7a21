<script lang="ts">
  import { CLASSIC, type Kind, type Variant } from '@shared/games'
  import { t } from '@shared/messages'
  import type { LabQuestion } from '../../games/lab'

  interface Props {
    question: LabQuestion<Kind>
    /** The question's game, which need not be the one that is chosen. */
    kind: Kind
    variant: Variant
  }
  const { question, kind, variant }: Props = $props()
  const isChosen = $derived(variant.kind === kind)
</script>

{#if !isChosen}<p class="soft">{t('lab.otherGame', { game: t(`${kind}.title`) })}</p>{/if}
{#await question.loadAnswer() then { default: Answer }}
  <Answer rules={isChosen ? variant.rules : CLASSIC[kind]} />
{/await}
