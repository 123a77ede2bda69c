"""The panel. It fills in and runs the Processing algorithms. `entry.add_dock` is the way in."""
