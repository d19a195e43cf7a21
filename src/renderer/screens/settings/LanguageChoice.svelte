<script lang="ts" module>
  /**
   * The route on which a language was chosen. That redraws the page, so the focus needs restoring.
   */
  let chosenDuring: typeof navigation.route | undefined
</script>

<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages'
  import { t } from '@shared/messages'
  import { LANGUAGE_TAGS, LANGUAGES, localeFor } from '@shared/messages/languages'
  import type { Settings } from '@shared/model/settings'
  import { navigation } from '../../state/navigation.svelte'
  import { saved } from '../../state/saved.svelte'

  const systemLanguage = LANGUAGES[localeFor('system', saved.system).language].name

  function choose(language: Settings['language']) {
    chosenDuring = navigation.route
    void saved.change({ language })
  }
</script>

<label class="field">
  <span><Languages />{t('settings.language')}</span>
  <select
    bind:value={() => saved.settings.language, choose}
    {@attach (select) => void (chosenDuring === navigation.route && select.focus())}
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
    gap: var(--space-xs);
    align-items: center;
  }
</style>
