"""A test from the teacher's first choice to the resit, with four pupils in browsers of their own."""

import csv
import json
import re

from django.urls import reverse
from playwright.sync_api import expect

from classrooms.models.evidence import Evidence
from geography.countries import COUNTRIES
from learning.scores import score_of
from quizzes.questions import right_answer
from teaching.exams import running
from teaching.exams.models import Exam, ExamAnswer
from tests.browser.looking import PHONE, TABLET
from tests.browser.steps.quiz import NORDIC
from tests.support import cast
from tests.support.questions import CHOICE, NUMBER, TRUTH, TYPED, change, make_exam, make_set, page_of
from tests.support.waiting import eventually

OWN = [CHOICE, TRUTH, TYPED, NUMBER]
RIGHT = {CHOICE.prompt: "Glomma", TRUTH.prompt: "Usant", TYPED.prompt: "isbre", NUMBER.prompt: "2469"}


def press(page, name):
    page.locator("button, summary, a").filter(has_text=name, visible=True).first.click()


def confirm(page, name):
    press(page, name)
    press(page, "Ja, ")


def order_on(page):
    return [each["id"] for each in json.loads(page.locator("#questions").text_content())]


def give(page, words):
    if page.locator(".quiz-stage[data-form=typed]").count():
        page.get_by_role("textbox").fill(words)
    else:
        page.locator(".quiz-option").filter(has_text=re.compile(rf"{words}\s*$")).click()


def write(page, exam, instead=None, *, start=0, stop=None):
    """Answers rightly, but for `instead`, which is by an own question's prompt."""
    for row_id in order_on(page)[start:stop]:
        question = exam.questions.get(pk=row_id).question
        if question.own:
            give(page, (RIGHT | (instead or {}))[question.own.prompt])
        else:
            page.locator(".quiz-option").nth(right_answer(question, "nb")).click()
        expect(page.locator(".quiz-feedback[data-correct], .quiz-option.right")).to_have_count(0)
        page.locator("#onward").click()


def hand_in(page):
    confirm(page, "Lever")
    expect(page.locator("#over-says")).to_contain_text("Svarene dine er lagret")


def begin(page):
    page.goto("/")
    press(page, "Fredagsprøve")
    press(page, "Start prøven")
    expect(page.locator(".quiz-stage")).to_be_visible()


def paper_width(page):
    return round(float(re.search(rb"/MediaBox \[0 0 ([\d.]+)", page.pdf(prefer_css_page_size=True))[1]))


def test_a_test_is_made_sat_corrected_released_and_sat_again(own_site, visit):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    pupils = [cast.make_pupil(classroom, name) for name in ("Ada Berg", "Bo Dal", "Cato Eng", "Dina Foss")]
    cast.give_support(pupils[2], no_typing=True, no_clocks=True)
    make_set(teacher, OWN)

    desk = visit(own_site, reverse("exams:list", args=[classroom.pk]), teacher)
    press(desk, "Lag en prøve")
    desk.get_by_label("Steder", exact=True).select_option("nordic")
    desk.get_by_label("Egne spørsmål").select_option(index=1)
    desk.get_by_label("Antall spørsmål").select_option("5")
    press(desk, "Flere valg")
    for name, value in {"shown": "flag", "asked": "country", "form": "choice"}.items():
        desk.locator(f"select[name$={name}]").select_option(value)
    desk.get_by_label("Tittel").fill("Fredagsprøve")
    press(desk, "Vis meg spørsmålene")
    rows = desk.locator(".asked-list > li")
    expect(rows).to_have_count(9)
    exam = Exam.objects.get()
    rows.filter(has=desk.locator("img.flag")).first.get_by_role("button", name="Ta det ut").click()
    expect(rows).to_have_count(8)
    before = [row.question for row in exam.questions.all()]
    with desk.expect_navigation():
        rows.filter(has=desk.locator("img.flag")).first.get_by_role("button", name="Bytt").click()
    assert sum(row.question not in before for row in exam.questions.all()) == 1

    press(desk, "På papir")
    expect(desk.locator(".asked")).to_have_count(8)
    assert "isbre" not in desk.content() and paper_width(desk) in (595, 596)
    press(desk, "Fasit")
    expect(desk.locator(".asked-key").filter(has_text="isbre")).to_be_visible()
    with desk.expect_navigation():
        press(desk, "Letter")
    assert paper_width(desk) == 612
    press(desk, "Tilbake")

    ada, bo, cato = (
        visit(own_site, page_of(exam), pupil, size=size)
        for pupil, size in zip(pupils, (TABLET, PHONE, TABLET), strict=False)
    )
    expect(ada.get_by_text("ikke åpen akkurat nå")).to_be_visible()
    press(desk, "Åpne prøven nå")
    expect(desk.get_by_text("Åpen nå")).to_be_visible()
    for page in (ada, bo, cato):
        begin(page)
    orders = [order_on(page) for page in (ada, bo, cato)]
    assert len({frozenset(order) for order in orders}) == 1 and len({tuple(order) for order in orders}) > 1
    assert not [code for code in NORDIC if COUNTRIES[code].flag.removesuffix(".svg") in ada.content()]

    # Ada looks for the atlas, and goes back to change an answer.
    ada.goto("/atlas/")
    expect(ada).to_have_url(re.compile(page_of(exam)))
    write(ada, exam, {NUMBER.prompt: "8848"})
    number = next(row for row in exam.questions.all() if row.question.own == NUMBER)
    ada.locator("#numbers button").nth(orders[0].index(number.pk)).click()
    expect(ada.get_by_role("textbox")).to_have_value("8848")
    give(ada, "2470")
    ada.locator("#to-overview").click()
    hand_in(ada)
    assert ada.goto("/atlas/").url.endswith("/atlas/")

    # Bo writes on while the server is dead, and hands in from another device.
    mistakes = {TYPED.prompt: "jøkul", TRUTH.prompt: "Sant", CHOICE.prompt: "Tana"}
    write(bo, exam, mistakes, stop=3)
    eventually(lambda: ExamAnswer.objects.filter(sitting__pupil=pupils[1]).count() == 3)
    expect(desk.get_by_role("row", name="Bo Dal")).to_contain_text("3 av 8 besvart")
    own_site.kill()
    write(bo, exam, mistakes, start=3)
    expect(bo.locator("#saved")).to_contain_text("til nettet er tilbake")
    own_site.start()
    expect(bo.locator("#saved")).to_have_text("Lagret")
    bo = visit(own_site, "/", pupils[1])
    expect(bo.locator("#overview-title")).to_have_text("Du har svart på alle")
    hand_in(bo)

    # Cato need not type, and is still at the overview when the teacher closes it.
    sent = json.loads(cato.locator("#questions").text_content())
    assert {each["question"]["form"] for each in sent} == {"choice"}
    write(cato, exam, {TRUTH.prompt: "Sant"})
    eventually(lambda: ExamAnswer.objects.filter(sitting__pupil=pupils[2]).count() == 8)
    desk.reload()
    confirm(desk, "Steng prøven")
    expect(cato.locator("#over")).to_be_visible()

    def expect_scores(*scores):
        expect(desk.locator(".exam-grid .score")).to_have_text(list(scores))

    def rule_on(own, *presses):
        position = [row.question.own for row in exam.questions.all()].index(own)
        desk.locator(".exam-grid thead a").nth(position).click()
        for name in presses:
            press(desk, name)
        expect(desk.get_by_text("alle poeng er regnet om")).to_be_visible()
        press(desk, "Tilbake")

    expect_scores("8 av 8", "5 av 8", "7 av 8")
    expect(desk.locator("#hardest li").first).to_contain_text(TRUTH.prompt)
    rule_on(TYPED, "Godta svaret")
    expect_scores("8 av 8", "6 av 8", "7 av 8")
    rule_on(TRUTH, "Ikke la det telle for noen")
    expect_scores("7 av 7", "6 av 7", "7 av 7")
    assert not Evidence.objects.exists()

    confirm(desk, "Del ut resultatene")
    expect(bo.locator("#score")).to_have_text("6 av 7 riktige")
    rule_on(CHOICE, "Rett fasiten", "Tana", "Gjør dette til riktig svar")
    expect_scores("6 av 7", "7 av 7", "6 av 7")
    bo.reload()
    expect(bo.locator("#score")).to_have_text("7 av 7 riktige")
    assert tuple(score_of(Evidence.objects.filter(pupil=pupils[1]))) == (7, 7)

    dina = visit(own_site, page_of(exam), pupils[3])
    expect(dina.get_by_text("ikke åpen akkurat nå")).to_be_visible()
    press(desk, "Åpne for dem som var borte")
    expect(desk.get_by_role("row", name="Dina Foss")).to_contain_text("Ikke begynt")
    begin(dina)
    write(dina, exam, {NUMBER.prompt: "12"})
    confirm(dina, "Lever")
    expect(dina.locator("#score")).to_have_text("5 av 7 riktige")

    desk.reload()
    with desk.expect_download() as download:
        press(desk, "CSV")
    exported = csv.reader(download.value.path().read_text("utf-8-sig").splitlines(), delimiter=";")
    assert [row[1:3] for row in exported if row[0] in ("Bo Dal", "Dina Foss")] == [["7", "7"], ["5", "7"]]
    press(desk, "Bo Dal")
    expect(desk.locator(".given").filter(has_text="jøkul")).to_contain_text("Læreren godtar svaret")


def test_answers_left_on_a_tablet_count_when_it_is_opened_after_the_release(site, visit):
    classroom = cast.make_classroom(cast.make_teacher())
    exam = make_exam(classroom)
    page = visit(site, "/", cast.make_pupil(classroom))
    begin(page)
    page.context.set_offline(True)
    write(page, exam)
    tablet = page.context
    page.close()
    change(exam, running.release)
    tablet.set_offline(False)
    (page := tablet.new_page()).goto(page_of(exam))
    expect(page.locator("#score")).to_have_text("2 av 2 riktige")
