<script lang="ts">
  import { say } from '@shared/messages'
  import Animal from '../../ui/animals/Animal.svelte'

  const LAST_STONES = [16, 17, 18, 19, 20]
</script>

<span class="poster mirrored">
  <svg viewBox="0 0 350 140">
    <rect x="8" y="97" width="290" height="36" rx="18" fill="#ead9ab" />
    {#each LAST_STONES as space, step (space)}
      <g transform="translate({34 + step * 48} 114)">
        <ellipse cy="3" rx="20" ry="13" fill="#c9b583" />
        <ellipse rx="20" ry="13" fill={space === LAST_STONES.at(-1) ? '#ffc83d' : '#fffdf6'} />
        <text class="mirrored" y="6">{say(space)}</text>
      </g>
    {/each}
    <path
      d="M34 94q12-38 46-42m78 4q18 12 20 38"
      fill="none"
      stroke="#fffdf6"
      stroke-width="4"
      stroke-linecap="round"
      stroke-dasharray="0 9"
    />
    <path d="M309 26h13v30h-13z" fill="#a5553a" />
    <rect x="258" y="68" width="74" height="63" rx="4" fill="#fff3d9" />
    <path
      d="m251 72 44-48 44 48z"
      fill="#d9533b"
      stroke="#d9533b"
      stroke-width="7"
      stroke-linejoin="round"
    />
    <circle cx="295" cy="55" r="8" fill="#bfe6f7" stroke="#fff" stroke-width="3" />
    <path d="M282 131v-28a13 13 0 0 1 26 0v28z" fill="#ffc83d" />
    <circle cx="302" cy="114" r="2" fill="#6b4423" />
  </svg>
  <span class="player"><Animal of={{ token: 'rabbit' }} pose="hop" tempo={0} /></span>
</span>

<style>
  .poster,
  svg {
    position: relative;
    display: block;
    forced-color-adjust: none;
  }

  text {
    fill: var(--pip);
    font: 600 17px var(--heading);
    text-anchor: middle;
  }

  .player {
    position: absolute;
    bottom: 27%;
    left: 24%;
    width: 20%;
  }
</style>
