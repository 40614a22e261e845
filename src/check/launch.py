"""Runs a solution under `python -S`. Setting up installed packages can take longer than all the
rest of a run, so it is done only for a solution that turns out to need one."""

import builtins
import sys


def run(file):
    with open(file, "rb") as source:
        code = compile(source.read(), file, "exec")
    exec(code, {"__name__": "__main__", "__file__": file})


def report(kind, error, frames):
    """Leaves our own frames out of a traceback."""
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


sys.argv.pop(0)
sys.excepthook = report
builtins.exit = builtins.quit = sys.exit
try:
    run(sys.argv[0])
except ModuleNotFoundError:
    pass
else:
    sys.exit()

import site

site.main()
sys.stdin.seek(0)
run(sys.argv[0])
