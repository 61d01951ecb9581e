"""Starting Python takes seconds, so a test hands its emptied browser profile on to the next."""

from tests.browser.reader import Reader

MOST_SPARES = 3
# A page with no scripts holds the shared worker open between tests.
HOLD_PYTHON = """async () => {
    const [live] = (await (await fetch("offline.js")).text()).match(/_live\\/\\w+\\//);
    const settings = { type: "module", extendedLifetime: true };
    window.python = new SharedWorker(`${live}site/worker.mjs`, settings);
}"""


class Borrower(Reader):
    """Their profile is chosen when it is first used.

    A test that reaches for `context` may change it for good. If it does so before it uses a page,
    it gets a new profile in which Python has not started. Either way that one is not handed on.
    Playwright's clock belongs to the profile, so ask for it as `context.clock`.
    """

    def __init__(self, browser, address, settings, spares):
        self.address, self.faults = address, []
        self._browser, self._settings, self._spares = browser, settings, spares
        self._kind = browser, address, settings
        self._context = self._page = None

    @property
    def context(self):
        self._spares = None
        return self.page.context

    @property
    def page(self):
        if self._page is None:
            self._context = self._spare() or self._new()
            self._page = self.enter(self._context)
        return self._page

    def _spare(self):
        for spare in self._spares or ():
            if spare[0] == self._kind:
                self._spares.remove(spare)
                return spare[1]
        return None

    def _new(self):
        context = self._browser.new_context(**self._settings)
        if not self._settings.get("java_script_enabled", True):
            self._spares = None
        if self._spares is not None:
            keeper = context.new_page()
            keeper.goto(f"{self.address}licences.txt")
            keeper.evaluate(HOLD_PYTHON)
        return context

    def leave(self):
        if self._context is None:
            return
        if self._spares is None:
            self._context.close()
            return
        self._context.remove_listener("weberror", self._note_error)
        self._context.remove_listener("request", self._check_request)
        keeper, *pages = self._context.pages
        for page in pages:
            page.goto("about:blank")  # so that it has saved whatever it saves on leaving
            page.close()
        keeper.evaluate("localStorage.clear()")
        self._spares.append((self._kind, self._context))
        if len(self._spares) > MOST_SPARES:
            self._spares.pop(0)[1].close()
