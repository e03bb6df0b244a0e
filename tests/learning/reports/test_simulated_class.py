from classrooms.models.evidence import Evidence
from scripts.benchmarks.simulated_class import simulate_class


def test_the_benchmarks_class_still_fits_the_table(teacher):
    classroom = simulate_class(teacher, size=3, answers=60)
    assert Evidence.objects.filter(pupil__classroom=classroom).count() == 60
