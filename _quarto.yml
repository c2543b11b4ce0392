# `python tasks.py site` copies this beside the pages that it writes in _proc, and adds sidebar.yml.
project:
  type: website
  output-dir: _docs

format:
  html:
    theme: [cosmo, theme.scss]
    css: styles.css
    toc: true
    code-block-bg: true
    code-overflow: scroll
    html-math-method: mathml # rendered by the browser, so equations need no network
    grid:
      body-width: 980px
      margin-width: 190px

website:
  title: partyemb
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1

metadata-files: [sidebar.yml]
