"""A real browser, and a plain web host on loopback."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from shim.org.tensorflow.proto import AttrValue, NodeDef, SavedModel, SignatureDef, TensorProto


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


class _Host(SimpleHTTPRequestHandler):
    extensions_map = {".wasm": "application/octet-stream"}  # as some hosts have it

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


def firefox():
    """Playwright drives only its own build of it."""
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(shutil.which("firefox-esr"))
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def type_code(page, code):
    page.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def large_model(nodes, content_size=200):
    """A SavedModel with a chain of constants, and one signature."""
    model = SavedModel.newBuilder().setSavedModelSchemaVersion(1)
    meta = model.addMetaGraphsBuilder()
    value = (
        AttrValue.newBuilder()
        .setTensor(TensorProto.newBuilder().setTensorContent(bytes(content_size)))
        .build()
    )
    for index in range(nodes):
        node = NodeDef.newBuilder().setName(f"layer_{index}").setOp("Const").putAttr("value", value)
        meta.getGraphDefBuilder().addNode(node.addInput(f"layer_{index + 1}"))
    meta.putSignatureDef(
        "serving_default", SignatureDef.newBuilder().setMethodName("predict").build()
    )
    return model.build().toByteArray()
