"""Surveys of the user's own forest: regeneration, and random checks of an inventory."""
