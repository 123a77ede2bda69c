import pytest
from hypothesis import given
from hypothesis import strategies as st

from crownsight.errors import InputError
from crownsight.networks import load_preset
from crownsight.training.lesson import split_lesson
from crownsight.training.validation import same_ground
from support.scenes import make_scene

CARD = load_preset("dent", "compact").card


def plots(*wests):
    return [make_scene(64, 2, name=f"plot {n}", footprint=(west, 0, west + 1, 1)) for n, west in enumerate(wests)]


@given(st.lists(st.floats(0, 6), max_size=8), st.integers(0, 99))
def test_validation_ground_is_never_trained_on(wests, seed):
    lesson = split_lesson(CARD, plots(*wests, *range(10, 15)), plots(*wests), seed)
    assert lesson.held
    for held in lesson.held:
        assert not any(same_ground(held.footprint, scene.footprint) for scene in [*lesson.training, *lesson.source])


@given(st.integers(0, 99))
def test_a_second_round_holds_out_only_ground_that_the_first_never_saw(seed):
    first = split_lesson(CARD, plots(*range(6)))
    second = split_lesson(first.card, plots(*range(9)), seed=seed)
    assert not {scene.name for scene in second.held} & {scene.name for scene in first.training}


def test_ground_that_the_starting_model_knows_is_refused():
    first = split_lesson(CARD, plots(*range(6)))
    with pytest.raises(InputError, match="Review another patch"):
        split_lesson(first.card, first.training)


def test_one_spot_is_refused():
    with pytest.raises(InputError, match="second patch"):
        split_lesson(CARD, plots(0, 0.1))
