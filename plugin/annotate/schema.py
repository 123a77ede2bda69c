"""The names in an annotation file, which the backend's ``labels/annotations.py`` defines."""

CROWNS, POINTS, AREAS, COVER_POINTS = "crowns", "points", "areas", "cover_points"
PROPOSED, ACCEPTED, REJECTED = "proposed", "accepted", "rejected"
TRAINING, UNCERTAIN, CHECK = "training", "uncertain", "check"

PERSON = "person"
DEFAULT_CLASS = "tree"
