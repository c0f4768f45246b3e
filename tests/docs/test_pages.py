import re
import runpy

import pytest
from support import ROOT
from support.pages import BLOCK, results

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_EXAMPLES = [
    "README.md",
    *(
        f"docs/{n}.md"
        for n in ("classroom", "porting", "by-hand", "conformance", "troubleshooting", "schemas")
    ),
    *("docs/datasets.md", "docs/grpc.md", "docs/libraries.md", "docs/ci.md", "docs/signing.md"),
]


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_examples_print_what_the_page_shows(shim_java, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = list(results((ROOT / name).read_text(encoding="utf-8"), tmp_path))
    assert found
    for block, printed in found:
        assert printed == block[2]


def test_the_readmes_bytes_are_javas(shim_java):
    code = dict(BLOCK.findall((ROOT / "README.md").read_text(encoding="utf-8")))["python"]
    assert "toByteArray" in code
    shim_java.assert_matches_java(lambda: exec(code, {}))


def test_generated_pages_are_current():
    for name, render in runpy.run_path(str(ROOT / "scripts" / "render_docs.py"))[
        "RENDERED"
    ].items():
        assert (ROOT / "docs" / name).read_text(encoding="utf-8") == render(), (
            "run scripts/render_docs.py"
        )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(
        r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / (path or page.name)
        assert target.is_file()
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8")) if anchor else []
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
        ]
