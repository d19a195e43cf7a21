<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Token as TokenName } from '@shared/model/player'
  import Token from './Token.svelte'

  const { token, title, children }: { token: TokenName; title: string; children: Snippet } =
    $props()
</script>

<section class="card stack">
  <Token of={{ token }} size="5rem" />
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    justify-items: center;
    width: min(30rem, 100%);
    margin-inline: auto;
    padding-block: var(--space-2xl);
    text-align: center;
  }
</style>
