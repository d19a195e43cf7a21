<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text'
  import { t } from '@shared/messages'
  import { lessonOf, planOf } from '@shared/model/lab'
  import { bridge } from '../../state/bridge'
  import { link } from '../../state/navigation.svelte'
  import { openPrint } from '../../state/printing.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import LessonPicture from './LessonPicture.svelte'
  import { LESSONS, titleOf, type LessonCard } from './lessons'

  const DICE_PICTURE: LessonCard['picture'] = {
    animals: [{ token: 'owl', pose: 'think', dice: [1, 3, 6].map((face) => ({ face })) }],
    bars: [0.85, 0.95, 0.8, 0.9, 1, 0.85],
  }

  const listed = liveQuery(() => bridge.listExperiments({ groupId: saved.groupId }))
</script>

<div class="lessons">
  <div class="row heading">
    <h1>{t('lab.title')}</h1>
    <p class="soft">{t('lesson.introduction')}</p>
  </div>
  <ul>
    {#each LESSONS as { id, plan, picture } (id)}
      {const latest = $derived(listed.value?.find((experiment) => lessonOf(experiment) === id))}
      {const title = $derived(titleOf(plan))}
      <li class="card">
        <div class="art"><LessonPicture {...picture} /></div>
        <div class="words">
          <h2><a href={link('lab', id)}>{title}</a></h2>
          <p class="soft">{t(`lesson.about.${id}`)}</p>
          {#if latest?.results || latest?.trials}<p class="begun">
              {t('lesson.soFar', latest)}
            </p>{/if}
        </div>
        <div class="sheet">
          <IconButton
            icon={FileText}
            label={t('lesson.worksheetFor', { title })}
            onclick={() => openPrint({ ...planOf(latest ?? plan), sheet: 'worksheet' })}
          />
        </div>
      </li>
    {/each}
    <li class="card">
      <div class="art"><LessonPicture {...DICE_PICTURE} /></div>
      <div class="words">
        <h2><a href={link('lab', 'dice')}>{t('players.areDiceFair')}</a></h2>
        <p class="soft">{t('lesson.about.dice')}</p>
      </div>
    </li>
  </ul>
</div>

<style>
  .lessons {
    display: flex;
    flex-direction: column;
    gap: var(--space-m);
    max-width: 84rem;
    min-height: 100%;
    margin-inline: auto;
  }

  .heading {
    align-items: baseline;
    column-gap: var(--space-l);
  }

  h1 {
    font-size: var(--text-3xl);
  }

  ul {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr auto;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-l);
  }

  li {
    position: relative;
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr) auto;
    gap: 0;
    padding: 0;
    overflow: clip;

    &:has(a:hover) {
      filter: brightness(0.97);
    }

    &:has(a:focus-visible) {
      outline: 0.2rem solid var(--focus);
    }
  }

  .art {
    grid-column: 1 / -1;
    min-height: 9em;
    font-size: clamp(0.75rem, 1.65cqw, 1.35rem);
  }

  .words {
    padding: var(--space-m) var(--space-l);
  }

  a {
    color: inherit;
    text-decoration: none;
    outline: none;

    &::after {
      position: absolute;
      inset: 0;
      content: '';
    }
  }

  .begun {
    color: var(--owl);
    font-weight: 700;
  }

  .sheet {
    position: relative;
    align-self: start;
    padding: var(--space-xs);
  }

  @container app (width < 46rem) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    }
  }
</style>
