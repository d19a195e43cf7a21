<script lang="ts">
  // Without a script in TypeScript, a component has no type.
</script>

<svg viewBox="-11 -11.5 22 22" aria-hidden="true">
  <path d="m0-9.5 2.9 5.9 6.5.9-4.7 4.6 1.1 6.4L0 5.3l-5.8 3 1.1-6.4-4.7-4.6 6.5-.9z" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: var(--action);
    stroke: #e3a512;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
</style>
