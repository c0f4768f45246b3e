"""Takes the README's picture of the classroom. It needs npm and Chromium."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.browser import chromium, hosted, type_code  # noqa: E402

CODE = """\
var options = DebugOptions.newBuilder();
options.addDebugTensorWatchOptsBuilder()
    .setNodeName("loss");
options.setGlobalStep(300);
options.build();"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, hosted(folder) as host, chromium() as browser:
        subprocess.run(["shim", "learn", "--export", folder, "--language", "java"], check=True)
        page = browser.new_page(viewport={"width": 1440, "height": 600})
        page.goto(f"{host}#varints")
        type_code(page, CODE)
        page.wait_for_selector("#summary:has-text('DebugOptions')")
        page.locator(".byte").last.hover()
        page.screenshot(path=ROOT / "docs" / "classroom.png")
