from collections import Counter, defaultdict
from itertools import pairwise
from math import ceil
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from teaching.lessons.forms import WAY_NAMES
from teaching.lessons.seating import arrange, first_free, layout_for

head_counts = st.integers(1, 60)
seat_counts = st.integers(2, 4)
seeds = st.integers(0, 1000)


def tables_of(head_count, way, seats, seed):
    """Each table's seats. A pupil's id is also their mastery."""
    places = arrange({pupil: pupil for pupil in range(head_count)}, way, seats, Random(seed))
    assert sorted(places) == list(range(head_count))
    assert len(set(places.values())) == head_count
    layout = layout_for(way, seats)
    tables = defaultdict(lambda: defaultdict(list))
    for pupil, place in places.items():
        tables[place // layout.places_per_table][place // layout.pupils_per_seat].append(pupil)
    assert sorted(tables) == list(range(layout.table_count(places.values())))
    return [list(table.values()) for table in tables.values()]


@given(head_counts, st.sampled_from(list(WAY_NAMES)), seat_counts, seeds)
def test_everyone_sits_at_as_few_and_as_even_tables_as_can_be(head_count, way, seats, seed):
    sizes = [len(table) for table in tables_of(head_count, way, seats, seed)]
    assert len(sizes) == ceil(ceil(head_count / (2 if way == "teams" else 1)) / seats)
    assert max(sizes) <= seats
    assert max(sizes) - min(sizes) <= 1


@given(head_counts, seat_counts, seeds)
def test_similar_tables_do_not_overlap_in_mastery(head_count, seats, seed):
    tables = sorted(
        sorted(pupil for (pupil,) in table) for table in tables_of(head_count, "similar", seats, seed)
    )
    assert all(weaker[-1] < stronger[0] for weaker, stronger in pairwise(tables))


@given(head_counts, seat_counts, seeds)
def test_a_mixed_table_has_one_pupil_from_each_band(head_count, seats, seed):
    tables = tables_of(head_count, "mixed", seats, seed)
    for table in tables:
        bands = sorted((head_count - 1 - pupil) // len(tables) for (pupil,) in table)
        assert bands == list(range(len(table)))


@given(head_counts, seat_counts, seeds)
def test_teams_are_equally_strong_and_only_the_strongest_may_be_alone(head_count, seats, seed):
    teams = [team for table in tables_of(head_count, "teams", seats, seed) for team in table]
    assert len({sum(team) for team in teams if len(team) == 2}) <= 1
    assert [team for team in teams if len(team) != 2] == [[head_count - 1]] * (head_count % 2)


def test_a_tables_number_does_not_tell_who_is_strong():
    mastery = {pupil: pupil for pupil in range(28)}
    tables = Counter(arrange(mastery, "similar", 4, Random(seed))[27] // 4 for seed in range(70))
    assert sorted(tables) == list(range(7))


def test_the_first_free_place_is_a_gap_or_a_new_table():
    assert first_free({0, 1, 3}) == 2
    assert first_free({0, 1, 2, 3}) == 4
