<script lang="ts">
  // The house at the end of the track.
</script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <rect width="40" height="40" rx="10" fill="#cfe9f3" />
  <rect x="11" y="19" width="18" height="14" rx="1" fill="#fff3d9" />
  <path d="m7 20 13-13 13 13z" fill="#d9533b" />
  <path d="M17 33v-7a3 3 0 0 1 6 0v7z" fill="#ffc83d" />
</svg>
