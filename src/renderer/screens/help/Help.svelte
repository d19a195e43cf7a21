<script lang="ts">
  import { t } from '@shared/messages'
  import { link } from '../../state/navigation.svelte'
  import { htmlOf, PAGES, titleOf } from './manual'

  /** A page, and perhaps one of its headings after a `#`. */
  const { id }: { id: string } = $props()
  const [name, anchor] = $derived(id.split('#'))
  const page = $derived(PAGES.find((page) => page === name) ?? PAGES[0])

  // The list is drawn afresh for each page.
  function keepInList(link: HTMLElement) {
    const list = link.closest('nav')
    list?.scrollTo(0, link.offsetTop - list.clientHeight / 2)
  }

  // A frame later, since a new screen is first scrolled to its top.
  function showHeading(article: HTMLElement) {
    const frame = requestAnimationFrame(() => {
      const heading = [...article.querySelectorAll<HTMLElement>('[id]')].find(
        ({ id }) => id === anchor,
      )
      heading?.scrollIntoView()
      heading?.focus()
    })
    return () => cancelAnimationFrame(frame)
  }
</script>

<div class="help">
  <nav aria-label={t('help.contents')}>
    <p class="soft">{t('help.englishOnly')}</p>
    <ul class="pages" lang="en" dir="ltr">
      {#each PAGES as listed (listed)}
        <li class={{ lesson: listed.includes('/') }}>
          <a
            href={link('help', listed)}
            aria-current={listed === page && 'page'}
            {@attach listed === page && keepInList}
          >
            {titleOf(listed)}
          </a>
        </li>
      {/each}
    </ul>
  </nav>
  <article class="card" lang="en" dir="ltr" {@attach showHeading}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- The pages are built into the app. -->
    {@html htmlOf(page)}
  </article>
</div>

<style>
  .help {
    display: grid;
    grid-template-columns: minmax(11rem, 16rem) minmax(28rem, 50rem);
    justify-content: center;
    align-items: start;
    gap: var(--space-l);
  }

  nav {
    position: sticky;
    inset-block-start: 0;
    max-height: calc(100cqh - 5rem);
    padding: var(--space-2xs);
    overflow-y: auto;
  }

  nav p {
    padding: var(--space-2xs) var(--space-m) var(--space-s);
  }

  nav a {
    display: block;
    padding: var(--space-2xs) var(--space-m);
    border-radius: var(--radius-m);
    color: inherit;
    font-weight: 700;
    text-decoration: none;

    &:hover {
      background: var(--well);
    }

    &[aria-current='page'] {
      background: var(--ink);
      color: var(--paper);
    }
  }

  .lesson a {
    padding-inline-start: var(--space-xl);
    font-weight: 500;
  }

  article {
    --numerals: decimal;
    padding: var(--space-xl) var(--space-2xl);
    line-height: 1.5;
    user-select: text;
  }

  article :global {
    > * + * {
      margin-block-start: var(--space-m);
    }

    h1 {
      font-size: var(--text-4xl);
    }

    h2 {
      margin-block-start: var(--space-2xl);
      font-size: var(--text-2xl);
    }

    ul,
    ol {
      padding-inline-start: var(--space-xl);
      list-style: revert;
    }

    li + li {
      margin-block-start: var(--space-2xs);
    }

    a {
      color: var(--duck);
    }

    /* Every picture has the window's shape. Its room is kept, so that a heading stays where it was shown. */
    img {
      display: block;
      width: 100%;
      aspect-ratio: 8 / 5;
      border: 1px solid var(--edge);
      border-radius: var(--radius-m);
    }

    th,
    td {
      text-align: start;
      vertical-align: top;
    }

    pre {
      white-space: pre-wrap;
    }

    code {
      font-size: var(--text-small);
    }
  }

  @container app (width < 44rem) {
    .help {
      grid-template-columns: minmax(0, 1fr);
    }

    nav {
      position: static;
      order: 1;
      max-height: none;
    }
  }
</style>
