"""What each system's roster holds. A system's form is in the module of its name."""

from importlib import import_module

from gaolkit.files.forms.form import Form
from gaolkit.systems import system_named


def form_of(system: str) -> Form:
    form: Form = import_module(f"{__name__}.{system_named(system).name}").FORM
    return form
