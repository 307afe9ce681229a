"""Reads a job, {kind, spec, limit}, from standard input, and prints {seconds, answer}.

The answer is null if the time ran out. Each kind is a function that takes a Run and the spec, and returns the answer.
"""
import json
import sys

from graphs import hashi, nurikabe, slitherlink
from numbers_in_cells import kakuro, kenken, killer
from optima import golomb_ruler, peaceable_queens, queen_domination
from run import OutOfTime, Run
from shading import nonogram, star_battle
from tour import tour

PUZZLES = [killer, kenken, kakuro, nonogram, slitherlink, hashi, nurikabe, star_battle]
KINDS = {kind.__name__: kind for kind in [tour, *PUZZLES, queen_domination, peaceable_queens, golomb_ruler]}

job = json.load(sys.stdin)
run = Run(job["limit"])
try:
    answer = KINDS[job["kind"]](run, job["spec"])
    print(json.dumps({"seconds": run.seconds, "answer": answer}))
except OutOfTime:
    print(json.dumps({"seconds": job["limit"], "answer": None}))
