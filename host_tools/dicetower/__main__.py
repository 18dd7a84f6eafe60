"""`python -m dicetower`, for where pip's scripts are not on the PATH."""

from dicetower.cli import main

raise SystemExit(main())
