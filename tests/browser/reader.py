"""Somebody using the book."""

from playwright.sync_api import expect

PATIENCE = 90_000
expect.set_options(timeout=PATIENCE)
# A script taps sooner than anyone could see a view, and the page would take that for a double tap.
UNHURRIED = """Object.defineProperty(Event.prototype, "timeStamp", {
    get: () => performance.now() + 1000,
})"""


class Reader:
    others = ()
    """Any other addresses that a test serves to them."""

    def __init__(self, context, address):
        self.context, self.address, self.faults = context, address, []
        self.page = self.enter(context)

    def enter(self, context):
        """Watch a browser profile for faults, and open a page in it."""
        context.set_default_timeout(PATIENCE)
        context.add_init_script(UNHURRIED)
        context.on("weberror", self._note_error)
        context.on("request", self._check_request)
        return context.new_page()

    def _note_error(self, error):
        self.faults.append(str(error.error))

    def _check_request(self, request):
        if not request.url.startswith((self.address, *self.others, "data:", "blob:")):
            self.faults.append(f"outside request: {request.url}")

    def open(self, page):
        """Go to a page, and give its first panel."""
        self.page.goto(self.address + page)
        return self.page.locator(".gaol-panel").first

    def example(self, rule):
        return self.page.locator(f'.gaol-panel[data-rule="{rule}"]')

    def answered(self, panel, act):
        """Do something, and wait until the panel has answered it."""
        before = panel.get_attribute("data-revision")
        act()
        self.page.wait_for_function(
            "([panel, before]) => panel.dataset.revision !== before && !panel.ariaBusy",
            arg=[panel.element_handle(), before],
        )

    def press(self, panel, *events):
        """Click the controls that send these events, opening any fold that they are in."""
        for event in events:
            control = panel.locator(f'[data-event="{event}"]').first
            control.evaluate("(it) => it.closest('details')?.setAttribute('open', '')")
            self.answered(panel, control.click)
