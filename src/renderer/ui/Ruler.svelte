<script lang="ts">
  /** One rem in pixels, for drawings that must grow with the app. */
  let { rem = $bindable() }: { rem: number } = $props()
</script>

<span bind:clientWidth={rem}></span>

<style>
  span {
    position: absolute;
    width: 1rem;
  }
</style>
