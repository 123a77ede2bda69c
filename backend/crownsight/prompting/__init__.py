"""Crowns from prompts: boxes from Grounding DINO, a detector or the user, and outlines from SAM."""
