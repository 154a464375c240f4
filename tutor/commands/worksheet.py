"""Print a PDF with a different problem for each student, and a second PDF with the keys.

The same options and seed always give the same sheets. Limits: 2,000 students, 36 leaves.
"""

import argparse
import re
import sys
from itertools import islice
from pathlib import Path

PAPERS = {"a4": (297 / 25.4, 210 / 25.4), "letter": (11.0, 8.5)}  # inches, on their side
MAX_STUDENTS = 2000
MAX_LEAVES = 36  # more would need type too small to read
MAX_TITLE, MAX_SEED = 100, 24  # characters


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", nargs="?", default="alpha-beta", help="minimax, negamax or alpha-beta (default)")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--students", type=int, default=1, metavar="N", help="how many sheets")
    who.add_argument("--names", type=Path, metavar="FILE", help="a class list, as text or CSV")
    add("-o", "--output", type=Path, default="worksheet.pdf", help="default: %(default)s")
    add("--seed", default="1", help="a number or a word; change it for new problems (default: 1)")
    add("--title", default="", help="the heading of each sheet")
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: %(default)s")
    add("--depth", type=int, help="levels of moves (default: 3, or 4 for a deep cut-off)")
    add("--branching", type=_branching, metavar="N[-M]", help="moves at a node (default: 2-3)")
    add("--leaves", type=int, help="default: 12 at depth 3, 24 at depth 4")
    add("--min-starts", action="store_true", help="MIN moves at the root")
    add("--strict", action="store_true", help="a tie does not cut")
    add("--deep-cutoff", action="store_true", help="every problem has a deep cut-off")
    add(
        "--same-under-both",
        action=argparse.BooleanOptionalAction,
        help="every answer is the same whether or not a tie cuts (or none is)",
    )


def _branching(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d+)(?:\s*[-–,]\s*(\d+))?", text.strip())):
        raise argparse.ArgumentTypeError("write one number, or the least and the most, as in 2-3")
    return int(found[1]), int(found[2] or found[1])


def run(args: argparse.Namespace) -> int:
    from tutor.drawing.files import write_whole
    from tutor.practice import Problem, printing, problem, worksheets
    from tutor.practice.answers import leaves_under
    from tutor.tracing.phrases import counted

    def make(seed: str) -> Problem:
        options = ("depth", "branching", "strict", "deep_cutoff", "same_under_both")
        settings = {option: getattr(args, option) for option in options}
        settings["player"] = "MIN" if args.min_starts else "MAX"
        made = problem(args.kind, seed, leaves=args.leaves, **settings)
        if len(leaves_under(made.tree)) > MAX_LEAVES:
            raise ValueError(
                f"That tree has {len(leaves_under(made.tree))} leaves, and a page holds"
                f" {MAX_LEAVES}: lower --leaves, --depth or --branching."
            )
        return made

    sheets_file, key_file = _targets(args.output.expanduser())
    for option, most in (("title", MAX_TITLE), ("seed", MAX_SEED)):
        if len(text := getattr(args, option)) > most or not printing.can_print(text):
            raise ValueError(f"That --{option} cannot be printed: use up to {most} plain letters.")
    names = _names(args)
    for number, name in enumerate(names, 1):
        if not printing.can_print(name):
            print(f"Write {name!r} on sheet {number}: the font lacks its letters.", file=sys.stderr)
            names[number - 1] = ""

    problems = islice(worksheets.variants(args.seed, make), len(names))
    handouts = [
        worksheets.Handout(number, name, made)
        for number, (name, made) in enumerate(zip(names, problems, strict=True), 1)
    ]
    print(f"Drawing {2 * len(handouts):,} pages...", flush=True)
    paper = PAPERS[args.paper]
    sheets, keys = (
        printing.pdf((worksheets.page(h, paper, args.title, key=key) for h in handouts), paper)
        for key in (False, True)
    )
    write_whole(sheets_file, sheets)
    write_whole(key_file, keys)
    print(f"Wrote {counted(len(names), 'sheet')} to {sheets_file} and the keys to {key_file}.")
    return 0


def _targets(output: Path) -> tuple[Path, Path]:
    """Return the two files, refusing now what would otherwise fail after all the work."""
    if output.suffix.lower() != ".pdf":
        raise ValueError(f"Cannot write {output}: end the name with .pdf.")
    if not output.parent.is_dir():
        raise ValueError(f"There is no folder {output.parent}: make it, or save elsewhere.")
    targets = output, output.with_stem(f"{output.stem}-key")
    for target in targets:
        if target.is_dir():
            raise ValueError(f"{target} is a folder: choose another name with --output.")
    return targets


def _names(args: argparse.Namespace) -> list[str]:
    from tutor.practice.roster import read_names

    names = read_names(args.names.expanduser()) if args.names else None
    students = len(names) if names else args.students
    if not 1 <= students <= MAX_STUDENTS:
        raise ValueError(f"Cannot print for {students:,} students: give 1 to {MAX_STUDENTS:,}.")
    return names or [""] * students
