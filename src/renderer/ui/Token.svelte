<script lang="ts" module>
  // Inlined, so that a token is never blank while main is busy.
  const PICTURES = import.meta.glob<string>('./tokens/*.svg', {
    eager: true,
    import: 'default',
    query: '?inline',
  })
</script>

<script lang="ts">
  import { colourOf, type Participant } from '../state/saved.svelte'

  const { of: player, size = '2.5rem' }: { of: Pick<Participant, 'token'>; size?: string } =
    $props()
</script>

<img
  src={PICTURES[`./tokens/${player.token}.svg`]}
  alt=""
  draggable="false"
  style:--size={size}
  style:border-color={colourOf(player)}
/>

<style>
  img {
    flex: none;
    width: var(--size);
    height: var(--size);
    border: calc(var(--size) * 0.06) solid;
    border-radius: 50%;
    background: #fff;
    vertical-align: middle;
    forced-color-adjust: none;
  }
</style>
