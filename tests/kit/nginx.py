"""A real nginx on loopback, running deploy/nginx.conf with only its addresses and its certificate changed."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.kit.postgres import free_port

SHIPPED = Path(__file__).parents[2] / "deploy/nginx.conf"
TEMP_PATHS = " ".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
AROUND = (
    f"daemon off; master_process off; pid pid; error_log stderr; events {{}} http {{ {TEMP_PATHS} include site.conf; }}"
)


@contextmanager
def nginx(east, west, *, upgrades=True, log=None):
    """Gives its port and its certificate, which is for 127.0.0.1. `log` is a file for what it says."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "nginx is not installed; `make test` installs it"
    with tempfile.TemporaryDirectory(prefix="pistas-nginx-") as name:
        folder, site, port = Path(name), SHIPPED.read_text(), free_port()
        changes = {
            "east:8000": f"127.0.0.1:{east.port}",
            "west:8000": f"127.0.0.1:{west.port}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/nginx/tls": name,
        }
        for shipped, ours in changes.items():
            assert shipped in site
            site = site.replace(shipped, ours)
        if not upgrades:
            site, dropped = re.subn(r"proxy_set_header (Upgrade|Connection) .*", "", site)
            assert dropped == 2
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(AROUND)
        certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=pistas"
        certify += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
        process = subprocess.Popen([program, "-p", name, "-c", "nginx.conf", "-e", "stderr"], stderr=log)
        try:
            # It writes that file once it is listening.
            while not (folder / "pid").exists():
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.01)
            yield port, folder / "fullchain.pem"
        finally:
            process.terminate()
            process.wait(20)
