<script lang="ts">
  import { ANIMALS, type Token as TokenName } from '@shared/player'
  import { capital } from '../state/format'
  import Choice from './Choice.svelte'
  import Token from './Token.svelte'

  let { token = $bindable() }: { token: TokenName } = $props()
  const options = ANIMALS.map((animal): [TokenName, string] => [animal, capital(animal)])
</script>

<Choice legend="Token" {options} bind:value={token}>
  {#snippet picture(token)}<Token of={{ token }} size="4.6rem" />{/snippet}
</Choice>
