<script lang="ts">
  const { label, text }: { label: string; text: string } = $props()
</script>

<textarea readonly dir="ltr" lang="en" wrap="off" aria-label={label} value={text}></textarea>

<style>
  textarea {
    width: 100%;
    height: 50vh;
    resize: none;
  }
</style>
