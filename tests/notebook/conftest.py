import pytest

from gaolkit.notebook.session import SESSION, Session


@pytest.fixture(autouse=True)
def restart():
    """Gives what forgets all that a kernel knows, as happens after every test."""

    def forget():
        with SESSION.lock:
            vars(SESSION).update(vars(Session()))

    yield forget
    forget()
