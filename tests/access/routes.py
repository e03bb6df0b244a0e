"""Every address of the site, and who gets in. A new route needs a line here.

Arguments, and "$names" among fields, are values of the scene. Any other word stands for itself.
The pupil owns the rounds, sits at the tables and has the homework; the classmate does not.
"""

from dataclasses import dataclass, field

from tests.support.lessons import QUIZ_CHOICES, TABLE_CHOICES, form_data

OWNER, PUPIL = ("owner",), ("pupil",)
ITS_TEACHERS = (*OWNER, "co_teacher")
ITS_ADMIN = ("admin",)
ANY_ADMIN = (*ITS_ADMIN, "other_admin")
# An administrator has a teacher's account, and no class.
ANY_TEACHER = (*ITS_TEACHERS, "other_teacher", *ANY_ADMIN)
SUBSTITUTE = ("substitute",)
ITS_LEADERS = (*ITS_TEACHERS, *SUBSTITUTE)
ITS_PUPILS = (*PUPIL, "classmate")
ANY_PUPIL = (*ITS_PUPILS, "other_pupil")
THE_CLASS = (*ITS_PUPILS, *ITS_TEACHERS)
PUPIL_AND_TEACHERS = (*PUPIL, *ITS_TEACHERS)
LOGGED_IN = (*ANY_PUPIL, *ANY_TEACHER, "guest")
ALL_WHO_PLAY = (*LOGGED_IN, "nobody", "suspended", "parent", "other_parent")
EVERYONE = (*ALL_WHO_PLAY, *SUBSTITUTE)
SWITCHED_OFF = ()


@dataclass(frozen=True)
class Route:
    name: str
    arguments: str
    who: tuple[str, ...]
    # A good query for GET, and good fields for POST. None where the method is not meant to be used.
    get: dict | None = None
    post: dict | None = None
    # Whether the good POST writes to the database.
    stores: bool = True
    # Those among `who` whose POST is refused.
    only_read: tuple[str, ...] = ()
    # For a feed: one good action of each kind.
    actions: list[dict] = field(default_factory=list)

    def __str__(self):
        return f"{self.name} {self.arguments}".strip()


def page(name, arguments, who, **query):
    return Route(name, arguments, who, get=query)


def button(name, arguments, who, fields=None, **options):
    return Route(name, arguments, who, post=fields or {}, **options)


def form(name, arguments, who, fields, query=None, **options):
    return Route(name, arguments, who, get=query or {}, post=fields, **options)


def feed(name, arguments, who, *actions):
    return Route(name, arguments, who, actions=list(actions))


_NEXT = {"next": "/atlas/"}
_LOGIN = {"code": "$code", "name": "$name", "secret": "$secret"}
_NEW_TEACHER = {"name": "Ny Lærer", "email": "ny@school.example", "password": "ten blue lanterns"}
_LIST = {"save": "1", "previewed": "Ola Lie", "leave_out": "3"}
_PREVIEW = {"names": "Ola;Lie", "given": "0", "family": "1", "sheet": "", "school_class": ""}
_MOVE = {"classroom": "$second_class"}
_GROUP = {"name": "Rød", "pupils": "$pupil"}
_SET = {"name": "Norden", "countries": ["NO", "DK"]}
_MODULE = {"shown": "country", "asked": "capital", "form": "choice", "length": "5"}
_HOMEWORK = {"kind": "quiz", "countries": "DK", "due_on": "$today", "title": "Uke 3", **_MODULE}
_GOAL = {"kind": "goal", "facets": "flag", "countries": "DK", "due_on": "$today"}
_QUESTION = {"kind": "number", "prompt": "Hvor mange?", "number": "3", "margin": "1"}
_GAME = {"company": "bots", "seats": "2", "level": "easy", "starter": "me"}
_DECK = {
    "deck": "own",
    "countries": ["NO", "SE", "DK", "FI", "IS"],
    "size": "5",
    "kinds": ["flag", "country"],
}
_TABLES, _QUIZ = form_data("tables", TABLE_CHOICES), form_data("quiz", QUIZ_CHOICES)

PAGES = [
    page("health", "", EVERYONE),
    page("script_strings", "", EVERYONE),
    button("set_language", "", EVERYONE, {"language": "nn", **_NEXT}, stores=False),
    page("home:index", "", EVERYONE),
    page("home:to_do", "", EVERYONE, seen="0"),
    page("home:help", "", EVERYONE),
    page("home:help_topic", "lessons", EVERYONE),
    page("home:manifest", "", EVERYONE),
    button("home:practise_region", "154", LOGGED_IN),
    form("home:goat", "", LOGGED_IN, {"off": "scarf"}, stores=False),
    page("atlas:index", "", EVERYONE, q="nor", set="europe"),
    page("atlas:country", "NO", EVERYONE),
    page("atlas:compare", "", EVERYONE, a="KE", b="NO"),
    page("atlas:figures", "", EVERYONE),
    page("atlas:figure", "children", EVERYONE),
    page("atlas:layers", "states nb", EVERYONE),
    button("atlas:names", "", EVERYONE, {"names": "Norge"}, stores=False),
    page("atlas:study", "", EVERYONE, set="nordic", paper="1"),
    page("atlas:credits", "", EVERYONE),
    page("learn:index", "", EVERYONE),
    page("learn:rules", "geogo", EVERYONE),
    page("learn:flag_cards", "", EVERYONE, set="nordic"),
    # Logins. The secret or the token is what lets one in.
    page("classrooms:privacy", "", EVERYONE),
    form("classrooms:login", "", EVERYONE, _LOGIN, _NEXT),
    form("classrooms:join", "code", EVERYONE, _LOGIN, _NEXT),
    form("classrooms:card", "", EVERYONE, {"token": "$card_token"}),
    button("classrooms:logout", "", EVERYONE, stores=False),
    page("classrooms:guest_logout", "", LOGGED_IN),
    form("classrooms:keep_guest_work", "", ANY_PUPIL, {"keep": "all"}, _NEXT, stores=False),
    form("classrooms:teacher_login", "", EVERYONE, {"email": "$email", "password": "$password"}, _NEXT),
    form("classrooms:forgotten_password", "", EVERYONE, {"email": "$email"}, stores=False),
    form("classrooms:new_password", "owner reset_token", EVERYONE, {"password": "ten blue lanterns"}),
    form("classrooms:invitation", "invitation_token", EVERYONE, _NEW_TEACHER),
    form("classrooms:signup", "", SWITCHED_OFF, _NEW_TEACHER),
    page("classrooms:provider_login", "", SWITCHED_OFF),
    page("classrooms:provider_callback", "", SWITCHED_OFF),
    button("classrooms:unlink_account", "", SWITCHED_OFF),
    form("classrooms:sign_on", "class", SWITCHED_OFF, {"group": ""}),
    page("classrooms:provider_logout", "", EVERYONE),
    form("classrooms:substitute", "substitute_token", EVERYONE, {}),
    form("parents:index", "", EVERYONE, {"token": "$parent_code"}, stores=False),
    page("parents:child", "pupil", ("parent",)),
    button("parents:play", "pupil", ("parent",), {"game": "memory"}),
    # A school
    form("schools:index", "", ANY_ADMIN, {"name": "Ny skole"}),
    page("schools:classes", "school", ITS_ADMIN),
    form("schools:class", "school class", ITS_ADMIN, {"do": "hand_on", "teacher": "$co_teacher"}),
    button("schools:class", "school class", ITS_ADMIN, {"do": "remove", "teacher": "$co_teacher"}),
    form("schools:teachers", "school", ITS_ADMIN, {"do": "invite", "names": "Ny Lærer"}),
    form("schools:teacher", "school owner", ITS_ADMIN, {"do": "suspend"}),
    button("schools:teacher", "school owner", ITS_ADMIN, {"do": "hand_on", "teacher": "$co_teacher"}),
    form("schools:pupils", "school", ITS_ADMIN, {"name": "$name"}, stores=False),
    page("schools:export_pupil", "school pupil", ITS_ADMIN),
    button("schools:erase_pupil", "school pupil", ITS_ADMIN),
    form("schools:new_year", "school", ITS_ADMIN, {}, stores=False),
    page("schools:log", "school", ITS_ADMIN, page="1"),
    form("schools:settings", "school", ITS_ADMIN, {"name": "Ny", "archive_days": "90", "idle_days": "200"}),
    # A teacher's own
    form("classrooms:account", "", ANY_TEACHER, {"rename": "1", "name": "Kari Vik"}),
    button("classrooms:invite", "", ANY_TEACHER),
    button("classrooms:withdraw_invitation", "own_invitation", OWNER),
    form("classrooms:new", "", ANY_TEACHER, {"name": "4A", **_LIST}),
    page("classrooms:list_template", "", ANY_TEACHER),
    form("homework:new_set", "", ANY_TEACHER, _SET),
    form("homework:edit_set", "set", OWNER, _SET),
    button("homework:delete_set", "set", OWNER),
    # A class and its pupils
    page("classrooms:pupils", "class", ITS_TEACHERS),
    form("classrooms:add_pupils", "class", ITS_TEACHERS, _LIST),
    form("classrooms:add_pupils", "class", ITS_TEACHERS, _PREVIEW, stores=False),
    page("classrooms:cards", "class", ITS_LEADERS, **{"from": "$pupil"}),
    form("classrooms:new_group", "class", ITS_TEACHERS, _GROUP),
    form("classrooms:group", "class group", ITS_TEACHERS, _GROUP),
    button("classrooms:delete_group", "class group", ITS_TEACHERS),
    form("classrooms:settings", "class", ITS_TEACHERS, {"name": "7B", "time_zone": "UTC"}),
    button("classrooms:renew_code", "class", ITS_TEACHERS),
    button("classrooms:invite_co_teacher", "class", ITS_TEACHERS),
    button("classrooms:withdraw_invitation", "invitation", ITS_TEACHERS),
    button("classrooms:remove_teacher", "class", ITS_TEACHERS, {"teacher": "$co_teacher"}),
    button("classrooms:archive", "class", ITS_TEACHERS),
    button("classrooms:reopen", "class", ITS_TEACHERS),
    button("classrooms:erase_class", "class", ITS_TEACHERS, {"name": "6B"}),
    form("classrooms:pupil", "pupil", ITS_TEACHERS, {"name": "Ola Lie"}),
    button("classrooms:reset_card", "pupil", ITS_TEACHERS),
    button("classrooms:clear_wait", "pupil", ITS_TEACHERS),
    form("classrooms:move_pupil", "pupil", ITS_TEACHERS, _MOVE, _MOVE),
    page("classrooms:export_pupil", "pupil", ITS_TEACHERS),
    button("classrooms:erase_pupil", "pupil", ITS_TEACHERS),
    button("classrooms:take_out", "pupil", ITS_TEACHERS),
    button("classrooms:bring_back", "leaver", ITS_TEACHERS),
    button("classrooms:parent_code", "pupil", ITS_TEACHERS, {"withdraw": "1"}),
    button("classrooms:unlink_pupil", "pupil", ITS_TEACHERS),
    form("classrooms:substitutes", "class", ITS_TEACHERS, {"day": "$tomorrow"}),
    page("support:class", "class", ITS_TEACHERS),
    form("support:pupil", "pupil", ITS_TEACHERS, {"read_aloud": "on", "home_language": "uk"}),
    # Reports
    page("dashboard:class", "class", ITS_TEACHERS, show="flag"),
    button("dashboard:refresh", "class", ITS_TEACHERS),
    page("dashboard:grid", "class", ITS_TEACHERS, show="flag", set="nordic"),
    page("dashboard:pupil", "class pupil", ITS_TEACHERS, show="flag"),
    page("dashboard:csv", "class", ITS_TEACHERS),
    page("dashboard:xlsx", "class", ITS_TEACHERS),
    page("dashboard:printouts", "class", ITS_TEACHERS),
    page("dashboard:sheets", "class", ITS_TEACHERS),
    page("dashboard:sheet", "class pupil", ITS_TEACHERS),
    page("dashboard:cards", "class", ITS_TEACHERS, set="nordic"),
    page("dashboard:worksheet", "class", ITS_TEACHERS, set="nordic", capitals="on"),
    # Homework
    page("homework:list", "class", ITS_TEACHERS, page="1"),
    form("homework:new", "class", ITS_TEACHERS, {**_HOMEWORK, "audience": "pupils", "pupils": "$pupil"}),
    button("homework:quick", "class", ITS_TEACHERS, {"countries": "DK", "facets": "map", "pupil": "$pupil"}),
    page("homework:detail", "class homework", ITS_TEACHERS),
    form("homework:edit", "class homework", ITS_TEACHERS, {**_GOAL, "audience": "group", "group": "$group"}),
    form("homework:delete", "class homework", ITS_TEACHERS, {}),
    button("homework:try", "class homework", ITS_TEACHERS),
    page("homework:link", "homework", THE_CLASS),
    button("homework:start", "homework", PUPIL),
    # A teacher's own questions
    form("questions:new_set", "", ANY_TEACHER, {"name": "Uke 4"}),
    page("questions:set", "question_set", ITS_TEACHERS),
    button("questions:change", "question_set", OWNER, {"name": "Nytt", "up": "0", "delete": "0"}),
    button("questions:try", "question_set", ITS_TEACHERS),
    page("questions:export", "question_set", ITS_TEACHERS),
    form("questions:import", "question_set", OWNER, {"pasted": "delta;elvemunning"}, stores=False),
    form("questions:new_question", "question_set", OWNER, _QUESTION, {"kind": "pin"}),
    form("questions:question", "question_set question", OWNER, _QUESTION),
    button("questions:preview", "", ANY_TEACHER, {**_QUESTION, "answer": '"3"'}, stores=False),
    form("questions:shared", "share_token", ANY_TEACHER, {}, stores=False),
    button("questions:upload", "", ANY_TEACHER, stores=False),
    page("questions:picture", "picture", (*THE_CLASS, *SUBSTITUTE)),
    page("questions:board", "picture", (*THE_CLASS, *SUBSTITUTE)),
    # Tests
    page("exams:list", "class", ITS_TEACHERS),
    form(
        "exams:new",
        "class",
        ITS_TEACHERS,
        {"countries": "nordic", "question_set": "$question_set", **_MODULE},
    ),
    page("exams:exam", "exam", ITS_TEACHERS),
    button("exams:change", "draft", ITS_TEACHERS, {"do": "remove", "question": "$draft_question"}),
    button("exams:change", "exam", ITS_TEACHERS, {"do": "times", "closes_at": "2100-01-01T12:00"}),
    page("exams:sheet", "exam pupil", ITS_TEACHERS),
    form("exams:question", "exam own_question", ITS_TEACHERS, {"drop": "nobody", "key": "1", "accept": "0"}),
    page("exams:paper", "exam", ITS_TEACHERS, key="1", paper="letter"),
    page("exams:export", "exam xlsx", ITS_TEACHERS),
    form("exams:sit", "exam", ITS_PUPILS, {}),
    page("exams:picture", "exam map_question 0", PUPIL),
    page("exams:map", "exam map_question", PUPIL),
    # The term
    page("term:calendar", "class", ITS_TEACHERS),
    form("term:unit", "class continents", ITS_TEACHERS, {"day": "$today"}),
    button("term:holiday", "class", ITS_TEACHERS, {"day": "$today"}),
    button("lesson:prepare", "second_class", ITS_TEACHERS, {"copy": "$prepared"}),
    form(
        "lesson:prepared",
        "prepared",
        ITS_TEACHERS,
        {"kind": "study", "at": "1", "study-countries": "rivers"},
        {"step": "0"},
    ),
    button("lesson:clinic", "class", ITS_TEACHERS, {"subject": "states"}),
    form("lesson:card", "class", ITS_LEADERS, {"pupil": "$pupil"}, {"pupil": "$pupil"}, only_read=SUBSTITUTE),
    # Games. A running game's record holds every hidden card.
    page("games:lobby", "", EVERYONE),
    form(
        "games:new",
        "geogo",
        EVERYONE,
        _GAME | _DECK,
        {"countries": "NO,SE", "company": "bots"},
        only_read=SUBSTITUTE,
    ),
    form("games:new", "geit", EVERYONE, _GAME, {"set": "nordic", "deck": "own"}, only_read=SUBSTITUTE),
    button("games:quick", "memory", ALL_WHO_PLAY, {"guided": "1", "countries": "NO,SE", "level": "easy"}),
    page("games:ladder", "geogo", EVERYONE),
    page("games:what_next", "finished_table", PUPIL),
    form("games:challenge", "finished_table", PUPIL, {"classmate": "$classmate"}),
    button("games:answer_challenge", "challenge", PUPIL),
    button("games:new_name", "", ("guest",)),
    button("games:friend_settings", "class", ITS_TEACHERS, {"reactions": "on"}),
    page("games:mine", "", LOGGED_IN, skip="0"),
    page("games:table", "geogo_table", PUPIL_AND_TEACHERS),
    page("games:table", "open_table", THE_CLASS),
    page("games:table", "guest_table", ALL_WHO_PLAY),
    button("games:sit", "open_table", THE_CLASS, {"seat": "1"}),
    button("games:sit", "guest_table", ALL_WHO_PLAY, {"seat": "2"}),
    button("games:start", "open_table", PUPIL, {"starter": "0"}),
    button("games:leave", "geogo_table", PUPIL),
    page("games:replay", "finished_table", PUPIL_AND_TEACHERS),
    page("games:step", "finished_table", PUPIL_AND_TEACHERS, step="1"),
    page("games:record", "finished_table", PUPIL_AND_TEACHERS),
    page("games:replay", "geogo_table", ()),
    page("games:step", "geogo_table", (), step="1"),
    page("games:record", "geogo_table", ()),
    # Quizzes
    form(
        "quizzes:choose",
        "",
        EVERYONE,
        {"set": "nordic", "seconds": "8", **_MODULE},
        {"countries": "NO"},
        only_read=SUBSTITUTE,
    ),
    button("quizzes:practice", "", ALL_WHO_PLAY),
    form(
        "quizzes:choose",
        "",
        EVERYONE,
        {"set": "nordic", "fill": "flags", "clock": "on"},
        only_read=SUBSTITUTE,
    ),
    form("quizzes:mystery", "", EVERYONE, {"guess": "TV", "day": "$today"}, only_read=SUBSTITUTE),
    button("quizzes:text_only", "", ALL_WHO_PLAY, {"text_only": "on", **_NEXT}),
    page("quizzes:round", "round", PUPIL),
    page("quizzes:round", "finished_round", PUPIL),
    page("quizzes:round", "map_to_fill", PUPIL),
    button("quizzes:mistakes", "finished_round", PUPIL),
    button("quizzes:again", "finished_round", PUPIL),
    # Lessons
    form("lesson:class", "class", ITS_LEADERS, {}, stores=False),
    form("lesson:class", "second_class", ITS_TEACHERS, {}),
    page("lesson:estimate", "class", ITS_LEADERS, **_TABLES),
    page("lesson:projector", "lesson", ITS_LEADERS),
    page("lesson:projector", "ended_lesson", ITS_LEADERS),
    page("lesson:journey", "class", ITS_LEADERS, seen="1"),
    page("lesson:summary", "ended_lesson", ITS_LEADERS),
    page("lesson:projector_closed", "lesson", ITS_LEADERS),
    button("lesson:homework", "ended_lesson", ITS_TEACHERS),
    page("live_quiz:picture", "map_quiz 0 0", (*THE_CLASS, *SUBSTITUTE)),
    page("live_quiz:map", "map_quiz 0", (*THE_CLASS, *SUBSTITUTE)),
    page("lesson:room", "", ANY_PUPIL),
    page("live_quiz:play", "quiz", ITS_PUPILS),
]

ONLY_SEND_AWAY = ("classrooms:joining", "parents:forget")


def _move(**move):
    return {"do": "move", "move": move}


def teaching(do, **fields):
    return {"do": do, "step": "$step", **fields}


_ANSWER = {"do": "answer", "answer": "Oslo"}
_SAVED = {"id": 1, "answer": 0, "text_only": False, "at": 1}
_TRY = {"number": 0, "place": 0, "answer": None}

FEEDS = [
    feed("games:feed", "geogo_table", PUPIL_AND_TEACHERS, {"do": "hint"}, _move(card="1", to=0)),
    feed("games:feed", "geit_table", PUPIL_AND_TEACHERS, _move(verb="play", cards=["r2"])),
    feed("games:feed", "memory_table", PUPIL_AND_TEACHERS, _move(place=0), {"do": "take_back"}),
    feed("games:feed", "finished_table", PUPIL_AND_TEACHERS, {"do": "rematch"}),
    feed(
        "games:feed",
        "geit_table",
        PUPIL_AND_TEACHERS,
        {"do": "react", "reaction": "nice"},
        {"do": "lift", "cards": ["r2-0"]},
        {"do": "nudge"},
        {"do": "let_bot_play"},
    ),
    feed("games:feed", "open_table", THE_CLASS),
    feed("games:feed", "guest_table", LOGGED_IN),
    feed("quizzes:round_feed", "round", PUPIL, _ANSWER, {"do": "time_out"}),
    feed("quizzes:fill_feed", "map_to_fill", PUPIL, {"do": "fill", "tries": [_TRY], "seconds": 3}),
    feed(
        "live_quiz:feed",
        "quiz",
        ITS_PUPILS,
        {**_ANSWER, "do": "draft", "number": 1},
        {**_ANSWER, "number": 1},
    ),
    feed("exams:feed", "exam", PUPIL, {"do": "save", "answers": [_SAVED]}, {"do": "hand_in"}),
    feed("lesson:follow", "", ANY_PUPIL, {"do": "absent", "absent": False}),
    feed("lesson:projector_feed", "lesson", ITS_LEADERS, teaching("advance", number=1, phase="asking")),
    feed(
        "lesson:desk_feed",
        "lesson",
        ITS_LEADERS,
        teaching("pause", paused=True),
        teaching("seat", form=_TABLES),
        teaching("quiz", form=_QUIZ),
        teaching("next_step", left=0),
        teaching("practice", form={"practice-countries": "nordic", "practice-way": "fill"}),
        teaching("accept", answer="$wrong_answer", accepted=True),
        teaching("extra_time", pupil="$pupil", wanted=True),
        teaching("absent", pupil="$pupil", absent=True),
        teaching("count_late", answers=[1]),
    ),
]
