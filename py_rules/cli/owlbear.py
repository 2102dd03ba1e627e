"""The Owlbear Rodeo extension's manifest, whose addresses depend on where the site is published."""

import json
import re
from pathlib import Path

from py_rules.engine.fields import Json

_MANIFEST = "owlbear/manifest.json"


def write_manifest(site: Path, site_url: str | None) -> Path:
    """Put the site's address before each path. Without one, they start at the domain's root."""
    folder = re.sub(r"(/index\.html|/owlbear(/manifest\.json)?)?/*$", "", site_url or "", count=1)

    def addressed(values: Json) -> Json:
        paths = {k: each for k, each in values.items() if isinstance(each, str) and each[0] == "/"}
        return values | {key: folder + path for key, path in paths.items()}

    path = site / _MANIFEST
    manifest = json.loads(path.read_text("utf-8"), object_hook=addressed)
    if not site_url:
        # A link that is no whole address would lead into Owlbear's own site.
        del manifest["homepage_url"]
    path.write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")
    return path
