"""The terminal app."""

import os

# After a frame that overran, Textual waits up to two frame times. It reads this when it is first imported.
os.environ.setdefault("TEXTUAL_FPS", "240")
