"""`python -m dicetower`, for where pip's scripts are not on the PATH."""

from dicetower.cli import main

if __name__ == "__main__":  # and not in a worker process of `odds`
    raise SystemExit(main())
