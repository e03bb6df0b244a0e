import re

from django.urls import reverse
from playwright.sync_api import expect

from tests.support import cast
from tests.support.questions import make_set, photo


def tap_at(board, across, down):
    expect(board.page.locator(".settling")).to_have_count(0)
    board.scroll_into_view_if_needed()
    box = board.locator("image").bounding_box()
    board.page.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])


def test_a_pin_on_her_own_picture_is_written_and_tried_in_the_preview(site, visit):
    teacher = cast.make_teacher()
    made = make_set(teacher, [])
    page = visit(site, reverse("questions:new_question", args=[made.pk]), teacher)
    page.get_by_role("radio", name="Sett en nål").check()
    page.get_by_label("Spørsmålet").fill("Hvor ligger <skolen>?")
    page.get_by_label("Nåla settes på").select_option(label="Mitt eget bilde")
    upload = {"name": "bygda.jpg", "mimeType": "image/jpeg", "buffer": photo((2400, 1600))}
    page.get_by_label("Velg et bilde").set_input_files(upload)
    page.get_by_label("Hva bildet viser").fill("Bygda sett ovenfra")
    with page.expect_response(lambda reply: "/preview/" in reply.url and "question" in reply.json()):
        tap_at(page.locator("#board"), 0.7, 0.3)

    stage = page.locator("#stage")
    expect(stage).to_contain_text("Hvor ligger <skolen>?")
    for across, is_right in ((0.71, "true"), (0.4, "false")):
        tap_at(stage, across, 0.3)
        stage.get_by_role("button", name="Svar", exact=True).click()
        expect(stage.locator(".quiz-feedback")).to_have_attribute("data-correct", is_right)
        page.locator("#ask-again").click()
        expect(stage).to_have_attribute("data-state", "asking")
    page.get_by_role("button", name="Lagre spørsmålet").click()
    expect(page.locator(".question-rows")).to_contain_text("Hvor ligger <skolen>?")
    assert made.questions.count() == 1


def test_an_answer_tried_right_after_typing_keeps_its_verdict(site, visit):
    teacher = cast.make_teacher()
    page = visit(site, None, teacher)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(reverse("questions:new_question", args=[make_set(teacher, []).pk]))
    page.get_by_role("radio", name="Sant eller usant").check()
    page.get_by_label("Spørsmålet").fill("Oslo ligger ved havet")
    page.get_by_role("radio", name="Sant", exact=True).check()
    page.clock.run_for(1000)
    expect(page.locator("#stage")).to_contain_text("Oslo ligger ved havet")

    page.get_by_label("Spørsmålet").press_sequentially(".")
    page.locator("#stage").get_by_role("button", name=re.compile("Sant")).click()
    expect(page.locator(".quiz-feedback")).to_have_attribute("data-correct", "true")
    page.evaluate("() => { window.fetches = 0; window.fetch = async () => { fetches += 1; }; }")
    page.clock.run_for(1000)
    assert page.evaluate("fetches") == 0


def test_a_new_class_gets_the_browser_s_zone_and_paper_and_a_planned_month_in_five_presses(site, visit):
    teacher = cast.make_teacher()
    page = visit(site, reverse("classrooms:new"), teacher, locale="en-US", timezone_id="America/Chicago")
    page.locator("#id_name").fill("6B")
    page.locator("textarea").fill("Ada Berg\nBo Dal")
    expect(page.locator(".previewed-name")).to_have_count(2)
    page.locator("main button.primary").first.click()
    page.get_by_role("link", name="Plan", exact=True).click()
    page.get_by_role("link", name="Continents and oceans").click()
    page.get_by_role("button", name="Put it in the plan").click()
    expect(page.get_by_role("link", name="Test: Continents and oceans")).to_be_visible()
    classroom = teacher.taught_classrooms.get()
    assert (str(classroom.time_zone), classroom.paper) == ("America/Chicago", "letter")
    assert (classroom.assignments.count(), classroom.prepared_lessons.count()) == (3, 3)
