<script lang="ts">
  import { bridge } from '../state/bridge'

  let share = $state<number>()
  $effect(() =>
    bridge.onEvent((event) => {
      if (event.type === 'checking') share = event.done / event.total
    }),
  )
</script>

<progress aria-hidden="true" {...share ? { value: share } : {}}></progress>
