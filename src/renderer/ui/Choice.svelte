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
  <div class="options">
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
    gap: 0.15rem;
    padding: 0.18rem;
    border-radius: 0.9rem;
    background: var(--well);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    min-height: 2.15rem;
    padding: 0.2rem 0.85rem;
    border-radius: 0.75rem;
    font-weight: 700;
  }

  .picture {
    padding: 0.35rem;
  }

  label:has(:checked) {
    background: var(--ink);
    color: var(--paper);
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      outline: 0.2rem solid Highlight;
    }
  }
</style>
