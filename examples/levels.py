"""The library from Python: rate a level, make it unique, and draw its solution.

python3 levels.py [PATH_OF_THE_SHARED_LIBRARY] < level.txt
"""

import ctypes.util
import json
import sys
from ctypes import CDLL, POINTER, byref, c_char_p, c_int, c_size_t, c_uint, c_uint64, c_void_p

THINICE_OK = 0
THINICE_LEVEL_UNIQUE = 6

# ctypes takes every result for an int unless told otherwise, which would cut a pointer in half.
SIGNATURES = {
    "thinice_board_new": (c_void_p, []),
    "thinice_board_free": (None, [c_void_p]),
    "thinice_board_puzzle": (c_int, [c_void_p]),
    "thinice_board_parse": (c_int, [c_void_p, c_char_p, c_uint, c_char_p, c_size_t]),
    "thinice_solver_new": (c_void_p, []),
    "thinice_solver_free": (None, [c_void_p]),
    "thinice_draw_text": (c_int, [c_void_p, c_void_p, c_char_p, c_uint, POINTER(c_char_p)]),
    "thinice_rating_new": (c_void_p, []),
    "thinice_rating_free": (None, [c_void_p]),
    "thinice_rate": (c_int, [c_void_p, c_void_p, c_void_p]),
    "thinice_rating_json": (c_char_p, [c_void_p]),
    "thinice_generator_new": (c_void_p, [c_int]),
    "thinice_generator_free": (None, [c_void_p]),
    "thinice_generator_set": (c_int, [c_void_p, c_int, c_uint64]),
    "thinice_improve_level": (c_int, [c_void_p, c_void_p, c_void_p]),
    "thinice_generator_message": (c_char_p, [c_void_p]),
}


def load(path: str | None) -> CDLL:
    if path is None:
        sys.exit("libthinice was not found: give its path as the first argument")
    library = CDLL(path)
    for name, (result, arguments) in SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def print_rating(lib: CDLL, solver: int, board: int) -> None:
    rating = lib.thinice_rating_new()
    if lib.thinice_rate(solver, board, rating) >= 0:
        figures = json.loads(lib.thinice_rating_json(rating))
        print(f"solutions: {figures['solutions']}, odds by chance: {figures['odds']}")
    lib.thinice_rating_free(rating)


def main() -> None:
    lib = load(sys.argv[1] if len(sys.argv) > 1 else ctypes.util.find_library("thinice"))
    drawn, level = lib.thinice_board_new(), lib.thinice_board_new()
    fault = ctypes.create_string_buffer(512)
    if lib.thinice_board_parse(drawn, sys.stdin.buffer.read(), 0, fault, len(fault)) != THINICE_OK:
        sys.exit(fault.value.decode())

    solver = lib.thinice_solver_new()
    print_rating(lib, solver, drawn)
    generator = lib.thinice_generator_new(lib.thinice_board_puzzle(drawn))
    lib.thinice_generator_set(generator, THINICE_LEVEL_UNIQUE, 1)
    status = lib.thinice_improve_level(generator, drawn, level)
    print(lib.thinice_generator_message(generator).decode())
    picture = c_char_p()
    if status == THINICE_OK and lib.thinice_draw_text(solver, level, None, 0, byref(picture)) >= 0:
        print_rating(lib, solver, level)
        print((picture.value or b"").decode(), end="")

    lib.thinice_generator_free(generator)
    lib.thinice_solver_free(solver)
    lib.thinice_board_free(level)
    lib.thinice_board_free(drawn)


if __name__ == "__main__":
    main()
