<script lang="ts"></script>

<svg viewBox="0 0 200 64" preserveAspectRatio="none" aria-hidden="true">
  <path
    class="rim"
    d="M1 31C0 15 20 9 38 9 54 1 80 1 98 4c24-5 50-4 68 6 22 1 35 10 33 24-2 15-24 19-42 20-22 9-52 10-78 7-22 3-42 1-54-5C9 54 1 45 1 31"
  />
  <path
    class="mud"
    d="M7 31c0-12 17-17 33-17 15-7 40-8 58-5 23-4 48-3 66 6 19 1 30 8 29 19-1 11-20 15-37 15-22 8-51 9-77 7-20 2-39 1-52-5-13-1-20-9-20-20"
  />
  <path class="gleam" d="M19 28q9-8 24-7M158 45q14 0 23-7" />
  <ellipse cx="172" cy="25" rx="3" ry="3" /><ellipse cx="179" cy="30" rx="1.7" ry="1.7" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: light-dark(#9a6d3f, #74512f);
    forced-color-adjust: none;
  }

  .rim {
    fill: var(--deep-mud);
  }
  .mud {
    fill: var(--puddle);
  }

  .gleam {
    fill: none;
    stroke: light-dark(#ab7e4b, #a7a8c4);
    stroke-linecap: round;
    stroke-width: 1.8;
  }
</style>
