"""Reads a job, {kind, spec, limit}, from standard input, and prints {seconds, answer}.

The answer is null if the time ran out. Each kind is a function that takes a Run and the spec, and returns the answer.
"""
import json
import sys

from run import OutOfTime, Run
from tour import tour

KINDS = {"tour": tour}

job = json.load(sys.stdin)
run = Run(job["limit"])
try:
    answer = KINDS[job["kind"]](run, job["spec"])
    print(json.dumps({"seconds": run.seconds, "answer": answer}))
except OutOfTime:
    print(json.dumps({"seconds": job["limit"], "answer": None}))
