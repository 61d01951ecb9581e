"""What the static site's worker calls."""
