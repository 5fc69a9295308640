"""What it costs to look for danger in the longest text that a patient may send."""

import json
import random
import time
from pathlib import Path

from survey_agent.interview.screening import screen
from tests.benchmarks.rig import spread
from tests.languages import LANGUAGES

MESSAGES = Path(__file__).parents[1] / "evals" / "messages"


def screening(content):
    """Each text is a new mix of patients' messages, so it is far denser in symptoms than a real
    one.
    """
    rows = [json.loads(line) for line in (MESSAGES / "tuned_on.jsonl").read_bytes().splitlines()]
    chance = random.Random(1)
    for language in LANGUAGES:
        messages, times = [row["text"] for row in rows if row["lang"] == language], []
        for _ in range(50):
            text = ". ".join(chance.sample(messages, len(messages)))[:2000]
            start = time.process_time()
            screen(content.catalog, content.readers, text, language)
            times.append((time.process_time() - start) * 1000)
        print(f"2,000 characters, {language}: {spread(times)}; the first took {times[0]:.1f} ms")
