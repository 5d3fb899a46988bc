"""Installing the project as a user would: from a copy, into a clean environment outside the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.process import environment

CHECKOUT = Path(__file__).resolve().parents[2]


def copy_of_checkout(folder):
    """The files that git tracks or would track, as they now are. Building there leaves the checkout clean."""
    names = _run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT)
    for name in filter(None, names.split("\0")):
        if (CHECKOUT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name, follow_symlinks=False)
    return folder


def build_wheel(folder):
    """Gives the wheel's path. It is built by way of the sdist, so a file missing from either is missed."""
    source = copy_of_checkout(folder / "source")
    _run(sys.executable, "-m", "build", "--outdir", folder / "dist", source, cwd=folder)
    (wheel,) = (folder / "dist").glob("*.whl")
    return wheel


def git_url(folder):
    """Gives the `git+file://` address of a repository that holds the checkout as it now is."""
    source = copy_of_checkout(folder / "repository")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@otter.test")
    for command in (("init",), ("add", "--all"), ("commit", "--message", "Copy the checkout")):
        _run(*git, *command, cwd=source)
    return f"git+{source.as_uri()}"


def clean_venv(folder, *requirements):
    """Gives the `bin` folder of a new environment that has only these, at the pinned versions."""
    _run(sys.executable, "-m", "venv", folder, cwd=folder.parent)
    install(folder / "bin", *requirements)
    return folder / "bin"


def install(bin_folder, *requirements):
    pinned = ("-c", CHECKOUT / "constraints.txt")
    _run(bin_folder / "pip", "install", "--no-compile", *pinned, *requirements, cwd=bin_folder)


def _run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
