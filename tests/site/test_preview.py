"""`gaolkit book` serves the last good site, and tells its pages how the newest build went."""

import json
from threading import Thread
from urllib.request import ProxyHandler, build_opener

from gaolkit.files.writing import write_atomically
from gaolkit.site.errors import SiteError
from gaolkit.site.preview import rebuild
from gaolkit.site.serve import HOST, server_for


def good(release):
    def build(site):
        for name in "a/page.html", "offline.js", f"_live/{release}/engine.zip":
            write_atomically(site / name, f"<head></head>{release}")

    return build


def broken(site):
    write_atomically(site / "a/page.html", "half")
    raise SiteError("Cell 2")


def test_a_failed_build_leaves_the_last_good_site(tmp_path):
    def get(address):
        opener = build_opener(ProxyHandler({}))
        with opener.open(f"http://{HOST}:{server.server_port}/{address}") as reply:
            return reply.read().decode()

    with server_for(tmp_path / "site", 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        assert [rebuild(server, broken), rebuild(server, broken)] == ["Cell 2", "Cell 2"]
        assert get("").count("reload.js") == 1
        assert json.loads(get("_preview/status")) == {"live": "", "error": "Cell 2"}
        for release in "a" * 12, "b" * 12:
            assert rebuild(server, good(release)) == ""
            assert json.loads(get("_preview/status")) == {"live": f"_live/{release}/", "error": ""}
        rebuild(server, broken)
        assert json.loads(get("_preview/status")) == {
            "live": f"_live/{release}/",
            "error": "Cell 2",
        }
        assert get("a/page.html").endswith(f'reload.js"></script></head>{release}')
        assert get("offline.js").startswith("self.isPreview = true;")
        assert "/_preview/status" in get("_preview/reload.js")
        assert list(tmp_path.iterdir()) == [server.site]
        server.shutdown()
