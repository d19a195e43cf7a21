<script lang="ts">
  /** A screen's caption, placed in the gap that the header leaves for it. */
  const { text }: { text: string } = $props()
</script>

<p>{text}</p>

<style>
  p {
    position: fixed;
    position-anchor: --caption;
    position-area: center;
    width: 100%;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    line-height: calc(1.2 + var(--marks));
    text-wrap: balance;
    padding-inline: var(--space-s);
    color: var(--soft-ink);
    text-align: end;
  }

  /* A class's switcher and printer leave little room. */
  @container app (width < 64rem) {
    p {
      -webkit-line-clamp: 3;
      line-clamp: 3;
      font-size: var(--text-xs);
      line-height: calc(1.1 + var(--marks));
    }
  }
</style>
