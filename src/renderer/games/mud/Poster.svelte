<script lang="ts">
  import Face from '../../ui/Face.svelte'
  import Puddle from './Puddle.svelte'
</script>

<div class="poster">
  <Face face={4} size="3.4em" />
  <Face face={6} size="3.4em" />
  <div class="puddle">
    <Puddle />
    <span><Face face={2} size="2.3em" muddy /><Face face={5} size="2.3em" muddy /></span>
  </div>
</div>

<style>
  .poster,
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
  }

  .poster > :global(:first-child) {
    rotate: -9deg;
  }

  .poster > :global(:nth-child(2)) {
    rotate: 7deg;
  }

  .puddle {
    position: relative;
    width: 10em;
    height: 4.2em;
  }

  span {
    position: absolute;
    inset: 0;
  }
</style>
