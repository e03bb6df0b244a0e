"""The routes that draw no page of their own. Any other route needs a scene."""

_FEEDS_AND_FRAGMENTS = """atlas:layers atlas:names
    home:to_do games:feed games:step games:what_next
    quizzes:round_feed quizzes:fill_feed live_quiz:feed lesson:estimate
    lesson:follow lesson:desk_feed lesson:projector_feed exams:feed questions:preview lesson:card"""
_FILES = """health script_strings home:manifest classrooms:list_template classrooms:export_pupil dashboard:csv
    dashboard:xlsx games:record live_quiz:picture live_quiz:map questions:picture questions:board
    questions:export exams:picture exams:map exams:export schools:export_pupil"""
_ACTIONS = """set_language home:practise_region classrooms:logout classrooms:provider_login
    classrooms:provider_callback classrooms:invite classrooms:withdraw_invitation classrooms:delete_group
    classrooms:renew_code classrooms:invite_co_teacher classrooms:remove_teacher classrooms:archive
    classrooms:reopen classrooms:erase_class classrooms:reset_card classrooms:clear_wait
    classrooms:erase_pupil dashboard:refresh homework:quick homework:start homework:delete_set games:quick
    games:answer_challenge games:new_name games:friend_settings
    games:sit games:start games:leave quizzes:practice quizzes:text_only quizzes:mistakes quizzes:again
    lesson:homework homework:try questions:change questions:try questions:upload exams:change term:holiday
    lesson:prepare lesson:clinic classrooms:take_out classrooms:bring_back classrooms:parent_code
    classrooms:unlink_pupil classrooms:unlink_account schools:erase_pupil parents:play parents:forget"""
# Off by default. It draws the same page as an invitation.
_OPEN_SIGNUP = "classrooms:signup"
# They need a provider, and tests/browser/test_sign_on.py checks them in the same way.
_SIGN_ON = ("classrooms:sign_on", "classrooms:joining", "classrooms:provider_logout")

NOT_PAGES = {*_FEEDS_AND_FRAGMENTS.split(), *_FILES.split(), *_ACTIONS.split(), _OPEN_SIGNUP, *_SIGN_ON}
