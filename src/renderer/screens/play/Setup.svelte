<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge, orToast } from '../../state/bridge'
  import { saved } from '../../state/saved.svelte'
  import Field from '../../ui/scenery/Field.svelte'
  import { Candidates } from './candidates.svelte'
  import NewGame from './NewGame.svelte'
  import { options } from './options.svelte'

  async function loadCandidates(groupId: string): Promise<Candidates> {
    const [latest, recentIds] = await Promise.all([
      orToast(bridge.listGames({ groupId, limit: 1 })),
      orToast(bridge.recentPlayers({ groupId })),
    ])
    options.beginFrom(groupId, latest?.games[0])
    return new Candidates(recentIds ?? [])
  }
  const loading = $derived(loadCandidates(saved.groupId))
</script>

<div class="fills-window">
  <h1 class="unseen">{t('setup.title')}</h1>
  <Field horizon="var(--skyline)">
    {#key loading}{#await loading then candidates}<NewGame {candidates} />{/await}{/key}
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
