<script lang="ts">
  import { KINDS } from '@shared/games'
  import { t } from '@shared/messages'
  import { viewOf } from '../../games/views'
  import Dialog from '../../ui/Dialog.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const GROUPS = [
    {
      title: t('shortcuts.playing'),
      shortcuts: [
        { key: t('shortcuts.rollKeys'), action: t('shortcuts.roll') },
        ...KINDS.flatMap((kind) => viewOf(kind).guessKeys()),
        { key: 'R', action: t('shortcuts.rollOut') },
        { key: t('table.undoKey'), action: t('shortcuts.undo') },
      ],
    },
    {
      title: t('shortcuts.reviewing'),
      shortcuts: [
        { key: '← →', action: t('shortcuts.stepThrow') },
        { key: t('shortcuts.pageKeys'), action: t('shortcuts.stepTurn') },
        { key: t('shortcuts.endKeys'), action: t('shortcuts.startOrEnd') },
        { key: t('shortcuts.spaceKey'), action: t('shortcuts.replay') },
      ],
    },
    {
      title: t('shortcuts.anywhere'),
      shortcuts: [
        { key: 'M', action: t('shortcuts.sound') },
        { key: '?', action: t('shortcuts.list') },
        { key: t('shortcuts.escapeKey'), action: t('shortcuts.closeDialog') },
      ],
    },
  ]
</script>

<Dialog title={t('shortcuts.title')} {onclose}>
  {#each GROUPS as { title, shortcuts } (title)}
    <h3>{title}</h3>
    <dl>
      {#each shortcuts as { key, action }, index (index)}<dt><kbd dir="auto">{key}</kbd></dt>
        <dd>{action}</dd>{/each}
    </dl>
  {/each}
  <p class="soft">{t('shortcuts.menuHint')}</p>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: 11rem 1fr;
    gap: var(--space-2xs);
  }
</style>
