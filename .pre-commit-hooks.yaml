- id: formalist
  name: formalist
  description: Find informal English in formal writing.
  entry: formalist check --force-exclude
  language: python
  files: &documents (?i)\.(txt|text|md|markdown|mdown|mkd|qmd|rmd|mdx|tex|ltx|latex|rnw|rst|rest|html|htm|xhtml|org|ipynb|docx|docm)$
  # Formalist shares the files among the cores itself.
  require_serial: true

- id: formalist-fix
  name: formalist --fix
  description: Apply the replacements that cannot change the meaning, and report the rest.
  entry: formalist check --force-exclude --fix
  language: python
  files: *documents
  require_serial: true
