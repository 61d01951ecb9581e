title: gaolkit
subtitle: An unofficial rulebook for four small tabletop games
footer: An unofficial rulebook.
author: The gaolkit developers
only_build_toc_files: true

execute:
  execute_notebooks: "off"  # gaolkit.site.extension runs them, side by side and only when stale

latex:
  use_jupyterbook_latex: false

parse:
  myst_enable_extensions: [colon_fence, deflist, smartquotes]

sphinx:
  config:
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_external_toc
      - sphinx_comments  # unused, but Jupyter Book always configures it
      - sphinx.ext.autodoc
      - gaolkit.site.extension
    html_theme: gaolkit
    html_theme_options: {}
    html_copy_source: false
    html_use_index: false
    html_domain_indices: false
    html_permalinks_icon: "#"
    html_show_search_summary: false
    autodoc_member_order: bysource
    autodoc_preserve_defaults: true
    autodoc_typehints: none
    default_role: code
    myst_heading_anchors: 2
    nb_render_markdown_format: myst
    # Panels are drawn from their HTML, so a page needs nothing from ipywidgets or its CDN.
    nb_ipywidgets_js: {}
    nb_mime_priority_overrides: [["*", application/vnd.jupyter.widget-view+json, null]]
