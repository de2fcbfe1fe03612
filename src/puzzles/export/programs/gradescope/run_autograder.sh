#!/usr/bin/env bash
# Gradescope runs this for each submission.
exec python3 /autograder/source/autograder.py /autograder
