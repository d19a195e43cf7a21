<script lang="ts">
  /** A screen's own caption, laid over the room that the header leaves for it. */
  const { text }: { text: string } = $props()
</script>

<p class="clip">{text}</p>

<style>
  p {
    position: fixed;
    position-anchor: --caption;
    position-area: center;
    width: 100%;
    padding-inline: 0.6rem;
    color: var(--soft-ink);
    text-align: end;
  }
</style>
