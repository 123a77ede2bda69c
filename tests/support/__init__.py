"""Generated scenes and hand-built models with known answers."""
