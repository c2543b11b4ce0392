project:
  type: website
  output-dir: _docs

format:
  html:
    theme: cosmo
    toc: true

website:
  title: partyemb
  search: true
  sidebar:
    style: floating

metadata-files: [sidebar.yml]
