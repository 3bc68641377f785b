"""Reference data that is not ours to ship: sfrpg's own documents, and worked cases."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
SFRPG = SHARED / "data" / "sfrpg-0.30.0"

needs_shared = pytest.mark.skipif(
    not SFRPG.is_dir(), reason="the reference data is not beside this checkout"
)
