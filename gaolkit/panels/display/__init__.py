"""HTML outside the site: in a notebook, a forum or a still picture."""
