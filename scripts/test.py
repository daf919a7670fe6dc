"""Install whatever is missing, then run every check.

With --quick, run only lint and the tests that need no device. With other arguments, run pytest with those.
"""

import subprocess
import sys

from first_run import PYTHON, ROOT, TEST_PACKAGES, prepare

SYSTEMS = ("Linux", "Windows", "Darwin")
LINT = (("ruff", "check", "."), ("ruff", "format", "--check", "."))
PYTEST = ("pytest", "--numprocesses=2", "--dist=worksteal")
# The standard library's stubs know what each system lacks, such as os.fork or signal.SIGHUP.
TYPES = tuple(("pyright", "--pythonpath", str(PYTHON), "--pythonplatform", system) for system in SYSTEMS)
CHECKS = {"": (*LINT, *TYPES, PYTEST), "--quick": (*LINT, (*PYTEST, "-m", "not device"))}


def main() -> None:
    prepare(TEST_PACKAGES, "test")
    checks = CHECKS.get(" ".join(sys.argv[1:]), [("pytest", *sys.argv[1:])])
    # Each runs even if an earlier one fails, so that one run tells everything.
    failed = [check[0] for check in checks if subprocess.call([PYTHON, "-P", "-m", *check], cwd=ROOT)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
