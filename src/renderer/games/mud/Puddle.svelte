<script lang="ts"></script>

<svg viewBox="0 0 200 70" preserveAspectRatio="none" aria-hidden="true">
  <path
    class="rim"
    d="M3 36C1 17 22 11 44 10 64 0 92 1 112 6c24-6 52-3 66 8 24 8 26 28 12 39-8 12-42 14-64 12-26 7-56 4-74-1C24 65 1 56 3 36"
  />
  <path
    class="mud"
    d="M9 36c0-15 18-20 37-21 20-9 46-8 66-4 23-5 49-2 63 8 19 6 21 22 10 31-8 9-39 12-60 10-24 6-53 4-72-1C28 60 8 52 9 36"
  />
  <ellipse cx="24" cy="27" rx="8" ry="1.8" />
  <ellipse cx="172" cy="51" rx="7" ry="1.6" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: #8d6137;
  }

  .rim {
    fill: var(--deep-mud);
  }

  .mud {
    fill: var(--mud);
  }
</style>
