import subprocess
import sys


def built(folder):
    """The site that the real Zensical makes of a Markdown export. A warning is a failure."""
    command = [sys.executable, "-m", "zensical", "build", "--strict"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder / "site"
