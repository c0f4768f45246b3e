"""The exported site in Chromium, from a sub-folder of a plain host."""

import json
import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys
from selenium.webdriver.support import expected_conditions
from selenium.webdriver.support.wait import WebDriverWait
from support import DATA, python
from support.browser import chromium, chromium_path, firefox, hosted, large_model, type_code

from shim._teach.classroom import checking, lessons
from shim._teach.classroom.names import Names
from shim.org.tensorflow.proto import DebugTensorWatch

PATIENCE = 120_000  # ms, for Python to start on a busy machine
MARKUP = "<img src=x onerror=document.title='hacked'>"


@pytest.fixture(scope="module")
def site(npm, parcel_proto, tmp_path_factory):
    if not (chromium_path() or os.environ.get("CI")):
        pytest.skip("the classroom is tested in Chromium")
    folder = tmp_path_factory.mktemp("host") / "my class"
    own = ["--lessons", DATA / "format-1" / "lessons", "--proto", parcel_proto]
    python("-m", "shim", "learn", "--export", folder, *own)
    return folder


@pytest.fixture
def visit(site):
    """No page may throw, or ask another host for anything."""
    expect.set_options(timeout=PATIENCE)

    @contextmanager
    def visiting(fragment, **options):
        with hosted(site.parent) as host, chromium() as browser:
            context, errors, asked = browser.new_context(**options), [], []
            context.set_default_timeout(PATIENCE)
            context.on("request", lambda request: asked.append(request.url))
            (page := context.new_page()).on("pageerror", lambda error: errors.append(error))
            page.goto(f"{host}my%20class/#{fragment}")
            yield page
            assert errors == [] and page.title() != "hacked"
            assert [url for url in asked if not url.startswith((host, "blob:", "data:"))] == []

    return visiting


def shows(page, message):
    expect(page.locator(".byte b")).to_have_text(message.toByteArray().hex(" ").split())


def test_the_workbench(shim_java, visit):
    watch = DebugTensorWatch.newBuilder().setNodeName("é").setOutputSlot(300).build()
    shim_java.assert_matches_java(watch)
    with visit("sandbox", permissions=["clipboard-read", "clipboard-write"]) as page:
        expect(page.locator("#progress")).to_be_visible()
        type_code(page, 'w = DebugTensorWatch.newBuilder().setNodeName("é")\nw.setOutputSlot(300)')
        shows(page, watch)

        page.locator(".byte").nth(5).hover()
        expect(page.locator(".field.lit")).to_contain_text("output_slot")
        expect(page.locator("#bits")).to_contain_text("44 + 2 \u00d7 128 = 300")
        assert "".join(page.locator("#editor .lit").all_inner_texts()) == "setOutputSlot(300)"
        page.locator(".cm-content").get_by_text("setNodeName").hover()
        expect(page.locator(".byte.lit b")).to_have_text(["0a", "02", "c3", "a9"])
        page.mouse.move(0, 0)
        page.locator(".byte").first.focus()
        expect(page.locator("#bits")).to_contain_text("field 1 \u00d7 8 + wire type 2")
        page.keyboard.press("ArrowRight")
        expect(page.locator("#bits")).to_contain_text("The length of node_name")

        for view, words in [
            ("Text", "output_slot: 300"),
            ("JSON", '"outputSlot": 300'),
            ("Java", "w.setOutputSlot(300);"),
        ]:
            page.get_by_role("tab", name=view).click()
            expect(page.locator(f"#{view.lower()}")).to_contain_text(words)
        page.locator("#step").press("ArrowLeft")
        shows(page, watch.toBuilder().clearOutputSlot().build())

        page.locator(".cm-content").press("ControlOrMeta+End")
        page.keyboard.type(".addDebugU")
        expect(page.locator(".cm-completionInfo")).to_contain_text("debug_urls")
        page.keyboard.type("rls(None)")
        expect(page.locator("#problems")).to_contain_text("Line 2: java.lang.NullPointerException")

        type_code(page, "N = 1\n")
        for start, rest in ("x = Tr", "ue"), ("y = Fa", "lse"):
            page.keyboard.type(start)
            expect(page.locator(".cm-tooltip-autocomplete")).to_be_visible()
            page.keyboard.type(rest + "\n", delay=150)
        page.keyboard.type("z = N\nSaverD", delay=150)
        expect(page.locator("li[aria-selected]")).to_have_text("SaverDef")
        page.wait_for_timeout(300)  # the editor takes no choice from a list that has just opened
        page.keyboard.press("Tab")
        expect(page.locator(".cm-line")).to_have_text(
            ["N = 1", "x = True", "y = False", "z = N", "SaverDef"]
        )

        type_code(page, "FingerprintDef.parseFrom(bytes.fromhex('3a01610801'))")
        expect(page.locator("#tree")).to_contain_text("unknown")
        page.locator("#release").select_option("1.2.0")
        expect(page.locator("#tree")).to_contain_text("uuid")
        expect(page.locator("#comparison")).to_have_text("Release 1.1.0 wrote the same bytes.")
        page.locator("#share").click()
        assert "#code=FingerprintDef" in page.evaluate("navigator.clipboard.readText()")

        type_code(
            page, f'print("{MARKUP}")\nNodeDef.newBuilder().setName("{MARKUP}").nope("{MARKUP}")'
        )
        expect(page.locator("#output")).to_contain_text(MARKUP)
        expect(page.locator("#tree")).to_contain_text("<img src=x")
        assert page.locator("main img").count() == 0

        page.get_by_role("tab", name="Paste bytes").click()
        page.locator("#type").fill("DebugTensorWatch")
        page.locator("#pasted").fill("00 00 00 00 07 " + watch.toByteArray().hex(" "))
        expect(page.locator("#troubles")).to_contain_text("grpc-frame")
        shows(page, watch)
        page.locator("#type").fill("DebugEvent")
        page.locator("#file").set_input_files(lessons.BUILT_IN / "tfdbg_events.graphs")
        page.locator("#record").fill("10")
        expect(page.locator("#tree")).to_contain_text("device_name")


def test_a_link_waits_a_loop_stops_and_work_survives(visit):
    link = urlencode({"code": "print('from' + ' the link')"})
    with visit(link) as page:
        page.locator(".cm-content").press("End")
        page.keyboard.type(" ")
        page.reload()
        expect(page.locator("#loading")).to_be_hidden()
        page.locator(".cm-content").press("ControlOrMeta+Enter")
        page.get_by_role("tab", name="Paste bytes").click()
        page.locator("#pasted").fill("08 01")
        expect(page.locator(".byte")).to_have_count(2)  # so all that came before is answered
        page.get_by_role("tab", name="Code").click()
        assert page.locator("#output").text_content() == ""
        page.get_by_role("button", name="Run it").click()
        expect(page.locator("#output")).to_have_text("from the link")

        page.locator("#lessons").select_option("sandbox")
        expect(page.locator("#task-title")).to_have_text("Your own code")
        expect(page.locator("#summary")).to_contain_text("DebugTensorWatch")
        type_code(page, "while True: pass")
        page.get_by_role("button", name="Stop").click()
        expect(page.locator("#problems")).to_contain_text("Stopped")
        page.reload()
        expect(page.locator(".cm-content")).to_have_text("while True: pass")
        expect(page.get_by_role("button", name="Stop")).to_be_visible()
        type_code(page, "print(6 * 7)")  # which takes the loop's place
        expect(page.locator("#output")).to_have_text("42")


@pytest.mark.parametrize("language", ["java", "python"])
def test_every_exercise_can_be_solved_on_a_tablet(visit, site, language):
    """The predictions come from this Python, which `test_lessons` holds to Java."""
    course = json.loads((site / "classroom.json").read_text())["lessons"]
    guesses = {"a light one": "0801"}
    for lesson in lessons.read_lessons(lessons.BUILT_IN):
        for part in lesson.parts:
            if getattr(part, "kind", "") == "predict":
                answer = checking.run_in(lesson, part.solution["python"], Names("1.1.0")).answer
                guesses[part.title] = answer.toByteArray().hex(" ")
    tablet = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "color_scheme": "dark"}
    with visit("", **tablet) as page:
        page.locator("#language").select_option(language)
        page.get_by_role("button", name="Open in the editor").first.tap()
        page.locator("#check").tap()
        expect(page.locator("#verdict")).to_contain_text("Field 1 (device_name) is missing")
        total = 0
        for lesson in course:
            page.locator("#lessons").select_option(lesson["id"])
            expect(page.locator("h1")).to_have_text(lesson["title"])
            exercises = [part for part in lesson["parts"] if "solution" in part]
            for part, card in zip(exercises, page.locator(".exercise").all(), strict=True):
                if part["kind"] == "predict":
                    card.locator("input").fill(guesses[part["title"]])
                    card.locator("input").press("Enter")
                else:
                    card.get_by_role("button", name="Open in the editor").tap()
                    type_code(page, part["solution"].get(language) or part["solution"]["python"])
                    page.keyboard.press("ControlOrMeta+Enter")
                expect(card.locator(".badge")).to_be_visible()
                total += 1
            assert page.evaluate("document.documentElement.scrollWidth") == 820
        expect(page.locator("#lesson")).to_contain_text("<script>")
        page.reload()
        expect(page.locator("#solved")).to_have_text(f"{total} of {total} solved")
        expect(page.locator("#language")).to_have_value(language)


JAVA = """import org.tensorflow.proto.*;
class Demo {
  public static void main(String[] args) {
    DebugTensorWatch watch = DebugTensorWatch.newBuilder()
        .setNodeName("é")
        .setOutputSlot(3_00)
        .build();
  }
}"""


def is_in_view(page, selector, box):
    inner, outer = (page.locator(each).first.bounding_box() for each in (selector, box))
    bottom = min(outer["y"] + outer["height"], page.viewport_size["height"])
    return outer["y"] - 1 <= inner["y"] and inner["y"] + inner["height"] <= bottom + 1


def test_java_is_typed_pointed_at_and_copied(visit):
    watch = DebugTensorWatch.newBuilder().setNodeName("é").setOutputSlot(300).build()
    small = {"viewport": {"width": 1024, "height": 768}}
    with visit("tags", permissions=["clipboard-read", "clipboard-write"], **small) as page:
        type_code(page, JAVA)
        page.get_by_role("button", name="Run it as Java").click()
        shows(page, watch)
        page.locator(".byte").nth(5).hover()
        assert "".join(page.locator("#editor .lit").all_inner_texts()) == "setOutputSlot(3_00)"
        type_code(page, "var b = SaverDef.newBuilder();\n")
        page.keyboard.type("b.setMaxToK", delay=100)
        expect(page.locator("li[aria-selected]")).to_contain_text("setMaxToKeep(int value)")
        page.keyboard.type("eep(7L);")
        expect(page.locator("#problems")).to_contain_text("Line 2: incompatible types: possible")

        type_code(
            page,
            'var b = NodeDef.newBuilder();\nfor (int i = 0; i < 60; i++) b.addInput("x");\nb.setDevice("d");',
        )
        expect(page.locator(".field")).to_have_count(61)
        page.locator(".cm-content").get_by_text("setDevice").hover()
        expect(page.locator(".field.lit")).to_contain_text("device")
        assert is_in_view(page, ".field.lit", "#rows") and is_in_view(page, ".byte.lit", "#bytes")
        page.get_by_role("tab", name="Java").click()
        page.locator("#copy").click()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied.startswith("import org.tensorflow.proto.NodeDef;")
        type_code(page, "while (true) {}")
        expect(page.locator("#scene")).to_have_class("waiting")


def test_a_model_of_16_mib_is_browsed(visit, tmp_path):
    (path := tmp_path / "saved_model.pb").write_bytes(large_model(20_000, 780))
    assert 15.5 * 2**20 < path.stat().st_size <= 16 * 2**20
    with visit("sandbox") as page:
        expect(page.locator("#summary")).to_contain_text("DebugTensorWatch")
        page.get_by_role("tab", name="Paste bytes").click()
        page.locator("#file").set_input_files(path)
        expect(page.locator("#summary")).to_contain_text("SavedModel")
        for name in ("meta_graphs[0]", "signature_def"):
            page.locator(".field", has_text=name).click()
        expect(page.locator("#rows")).to_contain_text('"predict"')
        page.locator("#search").fill("layer_19000")
        page.locator("#hits button").first.click()
        expect(page.locator(".field.lit")).to_contain_text('name"layer_19000"')
        expect(page.locator(".byte.lit small")).to_have_text(["tag", "len", *"layer_19000"])
        page.locator(".field", has_text="950 more").press("Enter")
        expect(page.locator("#rows")).to_contain_text("node[19050]")


def test_addresses_tabs_and_checks_while_python_loads(visit):
    with visit("") as page:
        page.locator("#lessons").select_option("tags")
        first, second = (page.locator(".predict").nth(index) for index in (0, 1))
        for card, guess in ((first, "00"), (first, "20 03 28 01"), (second, "0a 02 c3 a9")):
            card.locator("input").fill(guess)
            card.locator("input").press("Enter")
        for card in (first, second):
            expect(card.locator("[aria-live]")).to_contain_text("Right.")
        page.go_back()
        expect(page.locator("h1")).to_have_text("Builders and messages")

        other = page.context.new_page()
        other.goto(page.url)
        type_code(page, "first = 1\n")
        expect(other.locator(".cm-content")).to_contain_text("first = 1")
        other.locator(".cm-content").press("ControlOrMeta+End")
        other.keyboard.insert_text("second = 2")
        page.reload()
        expect(page.locator(".cm-line")).to_have_text(["first = 1", "second = 2"])
        page.goto(page.url.partition("#")[0] + "#c%2B%2B")
        expect(page.locator("#lesson .notice")).to_contain_text("No lesson has the address #c++")


def test_work_saved_in_format_1_opens_and_a_changed_exercise_is_unsolved(visit):
    saved = (DATA / "format-1" / "saved-work.json").read_text(encoding="utf-8")
    with visit("sandbox") as page:
        expect(page.locator("#task-title")).to_have_text("Your own code")
        page.evaluate(f"localStorage.clear(), Object.assign(localStorage, {saved})")
        page.goto(page.url.partition("#")[0])
        expect(page.locator("h1")).to_have_text("Builders and messages")
        expect(page.locator(".cm-content")).to_have_text("mine = 1")
        expect(page.locator("#solved")).to_contain_text("2 of")
        page.locator("#lessons").select_option("own-parcels")
        expect(page.locator(".cm-content")).to_have_text("example = 1")
        expect(page.locator(".predict input")).to_have_value("08 01")
        page.evaluate(
            "localStorage['protoshim 2 /my%20class/ solved own-parcels/predict a light one'] = 'older'"
        )
        page.reload()
        expect(page.locator("#solved")).to_contain_text("1 of")


def test_a_cut_download_says_so(site, tmp_path):
    shutil.copytree(site, tmp_path / "site")
    wasm = tmp_path / "site/vendor/pyodide/pyodide.asm.wasm"
    wasm.write_bytes(wasm.read_bytes()[: 1 << 20])
    with hosted(tmp_path / "site") as host, chromium() as browser:
        (page := browser.new_page()).goto(host)
        expect(page.locator("#loading-text")).to_contain_text("was cut short", timeout=PATIENCE)


def test_in_firefox(site, tmp_path):
    if not (all(map(shutil.which, ("firefox-esr", "geckodriver"))) or os.environ.get("CI")):
        pytest.skip("it needs firefox-esr and geckodriver")
    (path := tmp_path / "saved_model.pb").write_bytes(large_model(3000))
    with hosted(site) as host, firefox() as browser:

        def showing(selector, text):
            is_there = expected_conditions.text_to_be_present_in_element(
                ("css selector", selector), text
            )
            WebDriverWait(browser, PATIENCE / 1000).until(is_there)
            return browser.find_element("css selector", selector)

        browser.get(f"{host}#{urlencode({'code': JAVA, 'language': 'java'})}")
        showing("#allow", "Run it").click()
        showing("#rows", "300")
        showing(".byte:nth-child(6)", "ac").click()
        showing("#bits", "44 + 2 \u00d7 128 = 300")
        showing("#editor .lit", "setOutputSlot")
        browser.get(f"{host}#tags")
        showing("h1", "Tags")
        browser.find_element("css selector", ".predict input").send_keys("20 03 28 01", Keys.ENTER)
        showing(".predict", "Right.")
        showing("#modes button:last-child", "Paste").click()
        browser.find_element("id", "file").send_keys(str(path))
        showing(".field:last-child", "meta_graphs").click()
        showing("#rows", "signature_def")
