<script lang="ts">
  // A die in a puddle.
</script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <rect width="40" height="40" rx="10" fill="#b0da7d" />
  <ellipse cx="20" cy="28" rx="15" ry="6.5" fill="#6b4423" />
  <g transform="rotate(10 20 18)">
    <rect x="11" y="9" width="18" height="18" rx="4" fill="#fffdf6" />
    <circle cx="24.5" cy="13.5" r="2" fill="#2b2016" />
    <circle cx="15.5" cy="22.5" r="2" fill="#2b2016" />
  </g>
  <path d="M8 27q6-2 12 0t12 0v4H8z" fill="#6b4423" />
</svg>
