<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import Empty from './Empty.svelte'

  interface Props {
    title: string
    progress: { done: number; total: number }
    children: Snippet
  }
  const { title, progress, children }: Props = $props()
</script>

<div>
  <Empty token="owl" {title}>
    <progress aria-label={t('transfer.progress')} max={progress.total} value={progress.done}
    ></progress>
    {@render children()}
  </Empty>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: min(30rem, 90%);
    place-content: center;
    height: 100%;
  }

  progress {
    width: 80%;
  }
</style>
