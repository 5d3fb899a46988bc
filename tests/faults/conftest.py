import os
import subprocess
import tempfile

import pytest


@pytest.fixture
def small_disk():
    with tempfile.TemporaryDirectory() as folder:
        command = ["mount", "-t", "tmpfs", "-o", "size=100m", "tmpfs", folder]
        if os.geteuid() or subprocess.run(command, capture_output=True).returncode:
            pytest.skip("only root can mount a small file system, and not in every container")
        try:
            yield folder
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)
