<script lang="ts">
  import { t } from '@shared/messages'
  import { link } from '../../state/navigation.svelte'
  import { saved } from '../../state/saved.svelte'
  import BackLink from '../../ui/BackLink.svelte'
  import DiceCheck from './DiceCheck.svelte'
  import { experimenterOf } from './experiment/experimenters'
  import Lesson from './experiment/Lesson.svelte'
  import { lessonWith } from './lessons'
  import LessonCards from './LessonCards.svelte'

  /** A lesson's id, `dice` for the dice check, or nothing for the cards. */
  const { id }: { id: string } = $props()
  const lesson = $derived(lessonWith(id))
</script>

{#snippet back()}<BackLink href={link('lab')} label={t('lesson.all')} />{/snippet}

{#if lesson}
  {const experimenter = $derived(experimenterOf(saved.groupId, lesson))}
  {#key experimenter}<Lesson {experimenter} {back} />{/key}
{:else if id === 'dice'}
  <DiceCheck {back} />
{:else}
  <LessonCards />
{/if}
