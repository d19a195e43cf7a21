<script lang="ts">
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import Page from '../ui/paper/Page.svelte'
  import ScoreTable from '../ui/paper/ScoreTable.svelte'

  /** The score sheet of a game that lasts until someone reaches a goal. */
  interface Props {
    title: string
    subtitle: string
    instructions: string
    columns: string[]
    /** How many rounds one player needs, on average. */
    usual: number
  }
  const { title, subtitle, instructions, columns, usual }: Props = $props()

  const ROWS = 25
  const MOST_PAGES = 4
  /** Room for a game that is slower than most. */
  const SPARE = 1.3
  const pages = $derived(Math.min(MOST_PAGES, Math.ceil((usual * SPARE) / ROWS)))
</script>

{#each range(pages) as page (page)}
  <Page {title} {subtitle}>
    <p>{instructions}</p>
    <ScoreTable rounds={range(ROWS, page * ROWS + 1)} {columns} />
    <p class="soft">{t('print.rounds.foot', { isLast: page === pages - 1 })}</p>
  </Page>
{/each}
