"""The names in an annotation file, which the backend's ``labels/annotations.py`` defines."""

CROWNS, POINTS, AREAS = "crowns", "points", "areas"
PROPOSED, ACCEPTED, REJECTED = "proposed", "accepted", "rejected"
TRAINING, UNCERTAIN, CHECK = "training", "uncertain", "check"

PERSON = "person"
DEFAULT_CLASS = "tree"
