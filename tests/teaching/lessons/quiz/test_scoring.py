from hypothesis import given
from hypothesis import strategies as st

from teaching.lessons.quiz.scoring import goal, podium, team_count, worth

scores = st.lists(st.integers(0, 6), max_size=35).map(lambda points: dict(enumerate(points)))


@given(scores)
def test_the_podium_never_tells_who_is_last(points):
    steps = podium(points)
    named = {entrant for step in steps if step.is_named for entrant in step.entrants}
    assert all(step.points > min(points.values()) for step in steps)
    if named:
        assert len(points) - len(named) >= max(2, len(points) / 2)


@given(scores)
def test_the_podium_holds_the_best_scores_and_never_splits_a_tie(points):
    steps = podium(points)
    assert [step.points for step in steps] == sorted(set(points.values()), reverse=True)[: len(steps)]
    for step in steps:
        assert set(step.entrants) == {entrant for entrant in points if points[entrant] == step.points}


def test_a_class_with_distinct_scores_has_three_named_steps():
    steps = podium({pupil: 10 * pupil for pupil in range(28)})
    assert steps == [(1, 270, (27,), True), (2, 260, (26,), True), (3, 250, (25,), True)]


def test_speed_adds_at_most_half():
    assert [worth(share) for share in (None, -1, 0, 0.5, 1, 3)] == [100, 150, 150, 125, 100, 100]


def test_goals_and_teams_suit_the_head_count():
    assert [goal(answers) for answers in (0, 3, 280)] == [1, 2, 187]
    assert [team_count(pupils) for pupils in (0, 12, 20, 28, 60)] == [3, 3, 4, 6, 6]
