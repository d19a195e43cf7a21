<script lang="ts">
  import { t } from '@shared/messages'
  import { ANIMALS, type Token as TokenName } from '@shared/model/player'
  import Choice from './Choice.svelte'
  import Token from './Token.svelte'

  let { token = $bindable() }: { token: TokenName } = $props()
  const options = ANIMALS.map((animal): [TokenName, string] => [animal, t(`animal.${animal}`)])
</script>

<Choice legend={t('ui.token')} {options} bind:value={token}>
  {#snippet picture(token)}<Token of={{ token }} size="4.6rem" />{/snippet}
</Choice>
