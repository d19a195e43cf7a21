<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge, orTell } from '../../state/bridge'
  import { saved } from '../../state/saved.svelte'
  import Field from '../../ui/scenery/Field.svelte'
  import { Crowd } from './crowd.svelte'
  import NewGame from './NewGame.svelte'
  import { options } from './options.svelte'

  async function gather(groupId: string): Promise<Crowd> {
    const [latest, recentIds] = await Promise.all([
      orTell(bridge.listGames({ groupId, limit: 1 })),
      orTell(bridge.recentPlayers({ groupId })),
    ])
    options.beginFrom(groupId, latest?.games[0])
    return new Crowd(recentIds ?? [])
  }
  const gathering = $derived(gather(saved.groupId))
</script>

<div class="fills-window">
  <h1 class="unseen">{t('setup.title')}</h1>
  <Field horizon="var(--skyline)">
    {#key gathering}{#await gathering then crowd}<NewGame {crowd} />{/await}{/key}
  </Field>
</div>

<style>
  /* Only a small window that is zoomed far in has to scroll. */
  div {
    --skyline: 46%;
    height: 100%;
    min-height: 20rem;
  }

  @container app (aspect-ratio < 1) {
    div {
      --skyline: 32%;
    }
  }

  @container app (width < 36rem) {
    div {
      min-height: 38rem;
    }
  }
</style>
