<script lang="ts">
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { dotList } from '../state/format'
  import Page from '../ui/paper/Page.svelte'
  import BlockGraph from './BlockGraph.svelte'
  import type { Block, Prediction } from './paper'

  interface Props {
    game: string
    subtitle: string
    predictions: Prediction[]
    /** What to do, `tries` times, and what is counted each time. */
    task: string
    tries: number
    measure: string
    /** One for each side, which is named if there are two. */
    graphs: { name?: string; blocks: Block[] }[]
  }
  const { game, subtitle, predictions, task, tries, measure, graphs }: Props = $props()
  const tallest = $derived(
    Math.max(...graphs.flatMap(({ blocks }) => blocks.map(({ share }) => share))),
  )
  const labelFor = (name?: string) => (name ? dotList(name, measure) : measure)
</script>

<Page
  title={t('print.worksheet.title', { game })}
  {subtitle}
  blanks={[t('print.name'), t('print.date')]}
>
  <h2>{t('print.worksheet.guess')}</h2>
  <ol>
    {#each predictions as { ask, choices } (ask)}
      <li>
        <div class="question">
          <p>{ask}</p>
          {#each choices ?? [] as choice (choice)}
            <strong>{choice}</strong>
          {:else}
            <span class="box"></span>
          {/each}
        </div>
      </li>
    {/each}
  </ol>
  <h2>{t('print.worksheet.try')}</h2>
  <p>{task}</p>
  {#each graphs as { name } (name)}
    <div class="tries">
      {#if name}<strong class="side">{name}</strong>{/if}
      {#each range(tries) as index (index)}<span class="box"></span>{/each}
    </div>
  {/each}
  <p>{t('print.worksheet.colour')}</p>
  {#each graphs as { name, blocks } (name)}
    <BlockGraph {blocks} label={labelFor(name)} squares={tries} />
  {/each}
  <h2>{t('print.worksheet.think')}</h2>
  <p>{t('print.worksheet.surprise')}</p>
  {#each range(2) as line (line)}<div class="line"></div>{/each}
</Page>

<Page title={t('print.worksheet.answers', { game })} {subtitle}>
  <p>{t('print.worksheet.exact')}</p>
  <ol>
    {#each predictions as { ask, answer, why } (ask)}
      <li class="answered">
        <p class="soft">{ask}</p>
        <strong>{answer}</strong>
        <p>{why}</p>
      </li>
    {/each}
  </ol>
  <h2>{t('print.worksheet.graph')}</h2>
  <p>{t('print.worksheet.graphNote', { tries })}</p>
  {#each graphs as { name, blocks } (name)}<BlockGraph
      {blocks}
      {tallest}
      label={labelFor(name)}
    />{/each}
</Page>

<style>
  .question,
  .tries {
    display: flex;
    align-items: center;
    gap: var(--space-s);
  }

  .question {
    flex-wrap: wrap;
    align-items: baseline;
  }

  .question p {
    min-width: 45%;
  }

  li + li .question {
    margin-block-start: var(--space-s);
  }

  .side,
  .question p {
    flex: 1;
  }

  .question strong {
    padding-inline: var(--space-s);
  }

  .box {
    align-self: start;
    width: 4.5rem;
    height: 2.5rem;
    border: var(--rule);
    border-radius: var(--radius-s);
  }

  .line {
    height: 1.1rem;
    border-block-end: var(--rule);
  }

  .answered {
    margin-block-end: var(--space-l);
  }

  .answered strong {
    font: 600 var(--text-xl) var(--heading);
  }

  ol {
    padding-inline-start: var(--space-xl);
    list-style: var(--numerals);
  }
</style>
