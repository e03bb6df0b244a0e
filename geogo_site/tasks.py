from classrooms.models.worker import PULSE_SECONDS, note_pulse
from web.schedule import every


@every(seconds=PULSE_SECONDS, name="classrooms.tasks.pulse.show_worker_is_alive")
def show_worker_is_alive() -> None:
    note_pulse()
