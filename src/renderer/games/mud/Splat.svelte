<script lang="ts"></script>

<!-- What a roll or a turn with no points gets in place of apples. -->
<svg viewBox="-42 -42 84 84" aria-hidden="true">
  <path
    d="M-6-22C-8-40 10-40 7-23 16-20 22-36 30-27S22-14 23-7C42-10 42 9 24 8 22 14 36 22 28 29S14 18 9 23C12 42-8 42-6 24-14 20-20 36-28 28S-20 14-23 8C-42 11-42-9-24-7-22-14-36-20-28-28S-13-18-6-22Z"
  />
</svg>

<style>
  svg {
    width: 1.15em;
    fill: var(--mud);
    stroke: #c7a97c;
    stroke-width: 2;
    forced-color-adjust: none;
  }
</style>
