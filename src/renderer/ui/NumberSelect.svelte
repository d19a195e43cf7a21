<script lang="ts">
  import { range } from '@shared/lists'
  import { say } from '@shared/messages'

  interface Props {
    label: string
    limits: { min: number; max: number }
    value: number
  }
  let { label, limits, value = $bindable() }: Props = $props()
</script>

<label class="field">
  <span>{label}</span>
  <select bind:value>
    {#each range(limits.max - limits.min + 1, limits.min) as option (option)}
      <option value={option}>{say(option)}</option>
    {/each}
  </select>
</label>
