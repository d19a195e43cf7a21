<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte'

  interface Props {
    legend: string
    hideLegend?: boolean
    options: readonly (readonly [value: Value, label: string])[]
    value: Value
    /** Shown in place of the label, which screen readers still get. */
    picture?: Snippet<[Value]>
  }
  let { legend, hideLegend = false, options, value = $bindable(), picture }: Props = $props()
  const name = $props.id()
</script>

<fieldset class="field">
  <legend class={{ unseen: hideLegend }}>{legend}</legend>
  <div class="segments options">
    {#each options as [option, label] (label)}
      <label class={{ picture }} title={picture && label}>
        <input
          class="covering"
          type="radio"
          {name}
          checked={option === value}
          onchange={() => (value = option)}
        />
        {@render picture?.(option)}
        <span class={{ unseen: picture }}>{label}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    justify-self: start;
  }

  label {
    display: flex;
    align-items: center;
    min-height: 2.15rem;
    padding: var(--space-2xs) var(--space-m);
  }

  .picture {
    padding: var(--space-xs);
  }
</style>
