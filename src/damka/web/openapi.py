"""`python -m damka.web.openapi [FILE]` writes the schema that the page's types are made from."""

import json
import sys
from pathlib import Path

from damka.web.api import create_api

if __name__ == "__main__":
    schema = json.dumps(create_api().openapi(), indent=1)
    if len(sys.argv) > 1:
        Path(sys.argv[1]).write_text(schema, encoding="utf-8")
    else:
        print(schema)
