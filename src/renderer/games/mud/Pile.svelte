<script lang="ts">
  import { item } from '@shared/lists'
  import { leadOf } from '@shared/model/history'
  import { PICTURES, pileOf } from './pile'

  const { scores, seat }: { scores: number[]; seat: number } = $props()

  let width = $state(0)
  let height = $state(0)

  const score = $derived(item(scores, seat))
  const best = $derived(Math.max(...scores))
  const pieces = $derived(width > 0 ? pileOf(score, best, width, height) : [])
</script>

<div class={['shelf', { leads: leadOf(scores, seat) > 0 }]} aria-hidden="true">
  <div class="pile" data-pile={seat} bind:clientWidth={width} bind:clientHeight={height}>
    {#each pieces as { kind, x, y, width }, place (`${kind} ${place}`)}
      <img
        class={kind}
        alt=""
        src={PICTURES[kind]}
        draggable="false"
        style:inset-inline-start="{x}px"
        style:bottom="{y}px"
        style:width="{width}px"
      />
    {/each}
  </div>
</div>

<style>
  .shelf {
    padding-inline: var(--em-3xs);
    border: 2px solid transparent;
    border-radius: var(--em-s);
    background: var(--well);
  }

  .leads {
    border-color: #e3a512;
    background: light-dark(#ffdf80, #5e4a14);

    @media (forced-colors: active) {
      outline: 0.15em solid Highlight;
    }
  }

  .pile {
    position: relative;
    height: max(38px, 2.7em);
  }

  img {
    position: absolute;
    animation: land calc(var(--tempo) * 300ms) ease-out;
  }

  @keyframes land {
    from {
      translate: 0 -40%;
    }
  }
</style>
