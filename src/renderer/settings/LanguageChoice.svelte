<script lang="ts" module>
  /** A change of language draws the screen afresh, and the focus must come back here. */
  let isChoosing = false
</script>

<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages'
  import { tick } from 'svelte'
  import { LANGUAGE_TAGS, LANGUAGES, localeFor } from '@shared/languages'
  import { t } from '@shared/messages'
  import type { Settings } from '@shared/settings'
  import { saved } from '../state/saved.svelte'

  const systemLanguage = LANGUAGES[localeFor('system', saved.system).language].name

  async function choose(language: Settings['language']) {
    isChoosing = true
    await saved.change({ language })
    await saved.followLanguage()
    await tick()
    isChoosing = false
  }
</script>

<label class="field">
  <span><Languages />{t('settings.language')}</span>
  <select
    bind:value={() => saved.settings.language, choose}
    {@attach (select) => void (isChoosing && select.focus())}
  >
    <option value="system">{t('settings.systemLanguage', { language: systemLanguage })}</option>
    {#each LANGUAGE_TAGS as tag (tag)}
      <option value={tag} lang={tag}>{LANGUAGES[tag].name}</option>
    {/each}
  </select>
</label>

<style>
  span {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
</style>
