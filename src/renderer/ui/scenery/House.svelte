<script lang="ts"></script>

<svg viewBox="0 0 120 124" aria-hidden="true">
  <rect x="79" y="3" width="15" height="36" rx="2" fill="#a3563b" />
  <rect class="wall" x="17" y="58" width="86" height="66" rx="4" />
  <path class="roof" d="M5 60 60 5l55 55z" />
  <circle class="pane" cx="60" cy="41" r="9" />
  <path d="M44 124V92a16 16 0 0 1 32 0v32z" fill="#ffc83d" />
  <circle cx="70" cy="103" r="2" fill="#c98f00" />
  {#each [23, 83] as x (x)}<rect class="pane" {x} y="76" width="14" height="16" rx="3" />{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    forced-color-adjust: none;
  }
  .wall {
    fill: light-dark(#fff2d6, #a9a7b8);
  }

  .roof {
    fill: light-dark(#d9543c, #8e3f3c);
    stroke: light-dark(#d9543c, #8e3f3c);
    stroke-linejoin: round;
    stroke-width: 9;
  }

  .pane {
    fill: light-dark(#bfe5f7, #ffe08a);
    stroke: #fff;
    stroke-width: 2.5;
  }
</style>
