title: gaolkit
subtitle: An unofficial rulebook for four small tabletop games
footer: An unofficial rulebook.
author: The gaolkit developers
only_build_toc_files: true

# Released pages that have moved. Their addresses and their readers' saves lead to the new page.
moved:
  gaol28/lessons-attacks: gaol28/lessons#attacks
  gaol28/lessons-debt: gaol28/lessons#debt-and-the-ending
  gaol28/lessons-moving: gaol28/lessons#moves-and-targets
  gaol28/lessons-wandering: gaol28/lessons#wandering
  gaol28/print: gaol28/table#print-and-play
  gaol28/puzzles: gaol28/lessons#puzzles
  gaol28/reference: gaol28/table#quick-reference
  gaol28/rulings: gaol28/rules
  gaol28/teaching: gaol28/table#teaching-it-at-a-table
  gaol72/ending: gaol72/attacking#the-end
  gaol72/print: gaol72/table#print-and-play
  gaol72/reference: gaol72/table#quick-reference
  gaol72/report: gaol72/index#a-battle-report
  gaol72/rulings: gaol72/rules
  gaol72/teaching: gaol72/table#teaching-it-at-a-table
  ghosts/aftermath: ghosts/melee#after-the-melee
  ghosts/kit: ghosts/victory#kit
  ghosts/print: ghosts/table#print-and-play
  ghosts/reference: ghosts/table#quick-reference
  ghosts/resolve: ghosts/odds#resolve-a-melee
  ghosts/rulings: ghosts/rules
  ghosts/shooting: ghosts/orders#shooting
  ghosts/teaching: ghosts/table#teaching-it-at-a-table
  keeping/changes: keeping/house-rules#what-changed
  keeping/positions: keeping/saved-games#set-a-position
  nomad/amendments: nomad/casualties#three-amended-rules
  nomad/planner: nomad/table#the-planner
  nomad/reference: nomad/table#quick-reference
  nomad/resolver: nomad/table#resolve-a-combat
  nomad/retreats: nomad/casualties#retreats
  nomad/rulings: nomad/rules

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
    myst_heading_anchors: 3
    nb_render_markdown_format: myst
    # Panels are drawn from their HTML, so a page needs nothing from ipywidgets or its CDN.
    nb_ipywidgets_js: {}
    nb_mime_priority_overrides: [["*", application/vnd.jupyter.widget-view+json, null]]
