"""The tests read English, whatever the language of the system that runs them."""

import os

os.environ["HILO_LANG"] = "en"
