"""`python -m bridge` is the same as `sfrpg-boarding`."""

from bridge.cli import main

main()
