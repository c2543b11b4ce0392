project:
  type: website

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
