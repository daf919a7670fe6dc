"""Types each phrasing at its question, and counts the right replies."""

from argparse import ArgumentParser

from .scoring import Result, report, rows, score


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="report", help="report, or tuning")
    parser.add_argument("--show", action="store_true", help="print each one that is not right at once")
    args = parser.parse_args()
    results = [(row, *score(row, lambda chat, row=row: chat.type(row.phrase))) for row in rows(args.name)]
    for row, result, reply in results:
        if args.show and result is not Result.AT_ONCE:
            print(f"{result}: {row.scene}: {row.phrase} > {row.means} > {reply[:60]}")
    report((row, result) for row, result, _ in results)


if __name__ == "__main__":
    main()
