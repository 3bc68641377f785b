"""The system's Chromium, started so that it keeps off the network."""

import shutil

from playwright.async_api import Browser, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Chromium obeys only the last list that it is given, so this repeats what matters of Playwright's.
DISABLED_FEATURES = (
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
    # Each window would otherwise start renderers for these, which costs more than the page does.
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
)
FLAGS = (
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


async def launch_chromium(playwright: Playwright, *extra_flags: str) -> Browser:
    flags = [*FLAGS, *extra_flags]
    return await playwright.chromium.launch(executable_path=find_chromium(), args=flags)
