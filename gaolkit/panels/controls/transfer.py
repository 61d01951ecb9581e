"""Controls that move text in and out of a page. `widgets/transfer.mjs` does the moving."""

from typing import NamedTuple

import htpy as h

from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.text.statements import ROOT

SHARE = "keep:did:shared"
DONE = {
    "copied": "Copied.",
    "uncopied": "This browser would not copy it. Select the text and copy it yourself.",
    "downloaded": "Downloaded.",
    "unread": "This browser could not read that file.",
    "printed": "",
    "shared": "",
    "unshared": "The link is copied. Paste it into a message.",
}


class Way(NamedTuple):
    """A link to another page, whose address starts at the root of the book."""

    words: str
    address: str

    def view(self) -> h.Element:
        return h.a(".way", href=ROOT + self.address)[self.words]


def print_button(label: str) -> h.Node:
    return button(label, "keep:did:printed", "site-only screen-only", data_print=True)


def download_button(label: str, name: str, text: str = "", style: str = "") -> h.Node:
    """With no `text`, the file is what the `shown_text` round the button shows."""
    return button(label, "keep:did:downloaded", style, data_download=name, data_text=text)


def copy_button(label: str, style: str = "") -> h.Node:
    return button(label, "keep:did:copied", style, data_copy=True)


def share_button(label: str, style: str = "") -> h.Node:
    """Hands the share sheet the link in the `shown_text` round it, or else the panel's own."""
    return button(label, SHARE, style, data_share=True)


def invitation_place(style: str = "") -> h.Element:
    """Where `widgets/site/tables.mjs` puts “Invite a friend”, in a book that has a host."""
    return h.span(data_invites=style, data_key="invites")


def shown_text(label: str, text: h.Node, *actions: h.Node, is_link: bool = False) -> h.Element:
    """Text to take away. The page puts its own address in front of a link."""
    return h.div(".transfer")[
        h.pre(
            class_=is_link and "link",
            role="group",
            aria_label=label,
            tabindex="0",
            translate="no",
            data_link=is_link,
            # What is handed over, whatever a translator or an extension does to the page.
            data_text=text if isinstance(text, str) and not is_link else None,
        )[text],
        buttons(*actions),
    ]


def text_intake(
    label: str, event: str, action: str, placeholder: str, *extras: h.Node
) -> h.Element:
    """A place to paste and a file to choose. Either way, `event` is sent with the text added."""
    return h.div(".transfer")[
        h.textarea(
            rows="4",
            aria_label=label,
            placeholder=placeholder,
            spellcheck="false",
            autocapitalize="off",
            data_event=event,
            data_held=True,
        ),
        buttons(
            button(action, event, data_takes=True),
            h.label(".file")[
                "Choose a file…",
                h.input(type="file", data_event=event, aria_label=f"Choose a file: {label}"),
            ],
            *extras,
        ),
    ]
