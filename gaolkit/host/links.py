"""A live table's addresses. A key goes in the fragment, which browsers send to no server."""

import htpy as h
import segno
from markupsafe import Markup

from gaolkit.host.live_table import LiveTable
from gaolkit.panels.controls.inputs import folded
from gaolkit.panels.controls.transfer import copy_button, share_button, shown_text
from gaolkit.systems.registry import system_named


def play_page(table: LiveTable) -> str:
    return system_named(table.panel.system_name()).play_page


def offered(label: str, address: str, is_invitation: bool = False) -> h.Node:
    """An address to send, to copy or to scan."""
    actions = share_button("Send the link", "primary" if is_invitation else ""), copy_button("Copy")
    code = segno.make_qr(address, mask=0).svg_inline(omitsize=True, light="#fff")
    picture = h.div(".qr", role="img", aria_label=f"{label} as a QR code")[Markup(code)]
    text = shown_text(label, h.span(data_invite=is_invitation and address)[address], *actions)
    return h.div(".table-link")[text, picture if is_invitation else folded("QR code", picture)]
