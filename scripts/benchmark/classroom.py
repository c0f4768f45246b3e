"""In Chromium: how long the classroom takes to load, and from a keystroke to its painted bytes."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))
from support.browser import chromium, hosted, type_code

from shim._teach.classroom import lessons

EDITS = 5
# The bytes are replaced after each run, and are on the screen a frame later.
STOPWATCH = """() => {
  addEventListener("keydown", (event) => {
    window.taken = new Promise((settle) => {
      const painted = () => setTimeout(() => settle(performance.now() - event.timeStamp));
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(painted);
      });
      observer.observe(document.getElementById("summary"), { childList: true });
    });
  }, true);
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, hosted(folder) as host, chromium() as browser:
        subprocess.run(["shim", "learn", "--export", folder], check=True)
        page, start = browser.new_page(), time.perf_counter()
        page.goto(f"{host}#sandbox")
        page.wait_for_selector(".byte")
        print(f"The first bytes show after {time.perf_counter() - start:.1f} s.")
        page.evaluate(STOPWATCH)
        medians = []
        for lesson in lessons.read_lessons(lessons.BUILT_IN):
            for language, code in lesson.programs():
                page.locator("#language").select_option(language)
                type_code(page, code + ("//" if language == "java" else "#"))
                page.wait_for_timeout(400)
                times = []
                for _ in range(EDITS):
                    page.keyboard.press("x")
                    times.append(page.evaluate("window.taken"))
                medians.append((round(statistics.median(times)), lesson.path.stem))
        medians.sort()
        middle, quick = medians[len(medians) // 2][0], sum(ms <= 100 for ms, _ in medians)
        print(f"An edit takes {middle} ms. {quick} of {len(medians)} programs are within 100 ms.")
        print("The slowest:", *medians[-6:])


if __name__ == "__main__":
    main()
