"""A print layout with a page for each stand of an inventory."""
