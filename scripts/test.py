"""Install whatever is missing, then run every check. With arguments, run only pytest, with those."""

import subprocess
import sys

from first_run import PYTHON, ROOT, TEST_PACKAGES, prepare

SYSTEMS = ("Linux", "Windows", "Darwin")
CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    # The standard library's stubs know what each system lacks, such as os.fork or signal.SIGHUP.
    *(("pyright", "--pythonpath", str(PYTHON), "--pythonplatform", system) for system in SYSTEMS),
    ("pytest", "--numprocesses=2", "--dist=worksteal"),
)


def main() -> None:
    prepare(TEST_PACKAGES, "test")
    checks = [("pytest", *sys.argv[1:])] if sys.argv[1:] else CHECKS
    # Each runs even if an earlier one fails, so that one run tells everything.
    failed = [check[0] for check in checks if subprocess.call([PYTHON, "-P", "-m", *check], cwd=ROOT)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
