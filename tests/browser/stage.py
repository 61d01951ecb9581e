"""One panel in the real front end, inside a shadow root, with this process as its Python."""

from gaolkit.panels.display.styles import stylesheet
from tests.browser.reader import PATIENCE

MOUNT = """async ([css, html]) => {
    const { mount } = await import("./panel.mjs");
    document.head.innerHTML = `<style>${css}</style>`;
    document.body.innerHTML = "<main></main>";
    const tree = document.querySelector("main").attachShadow({ mode: "open" });
    tree.innerHTML = `<style>${css}</style>${html}`;
    window.root = tree.querySelector(".gaol-panel");
    const { show } = mount(root, async (event) => {
        await window.held;
        show(await answer(event));
        window.shownAt = performance.now();
    });
    // However busy the machine, each tap is made `pause` milliseconds after the last answer.
    Object.assign(window, { pause: 150, shownAt: 0 });
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => shownAt + pause });
}"""


class Stage:
    def __init__(self, page, address, frame):
        self.page, self.frame, self.events = page, frame, []
        page.set_default_timeout(PATIENCE)
        page.expose_function("answer", self._answer)
        page.goto(address)
        page.evaluate(MOUNT, [stylesheet(), frame.element()])
        self.panel = page.locator(".gaol-panel")

    def _answer(self, event):
        self.events.append(event)
        self.frame = self.frame.handle(event)
        return {"html": self.frame.view(), "said": ""}

    def hold(self):
        """Python is still starting: nothing is answered until `settle`."""
        self.page.evaluate("() => { window.held = new Promise((go) => window.release = go); }")

    def settle(self):
        self.page.evaluate("window.release?.()")
        self.page.wait_for_function("!root.ariaBusy")
        return self.frame.now

    def look(self):
        """From now on the reader takes in each view before they tap."""
        self.page.evaluate("pause = 1000")

    def control(self, event):
        return self.panel.locator(f'[data-event="{event}"]').first

    def spot(self, control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, control, times=1, held=False):
        """Tap one spot, whatever comes to be there."""
        spot = self.spot(control)
        if held:
            self.hold()
        for _ in range(times):
            self.page.touchscreen.tap(*spot)
            if not held:
                self.settle()
        return self.settle()
