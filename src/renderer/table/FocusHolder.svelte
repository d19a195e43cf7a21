<script lang="ts">
  import { focused } from '../ui/focus'

  /** Holds the focus while no control should have it. */
  const { text }: { text: string } = $props()
</script>

<!-- Orca reads a focused paragraph twice, or not at all. -->
<h2 class="unseen" tabindex="-1" {@attach focused}>{text}</h2>
