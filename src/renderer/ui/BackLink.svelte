<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left'

  const { href, label }: { href: string; label: string } = $props()
</script>

<a class="button icon" {href} aria-label={label} title={label}><Back /></a>
