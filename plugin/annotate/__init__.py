"""Reviewing crowns on the map. `panel.ReviewPanel` is the way in."""
