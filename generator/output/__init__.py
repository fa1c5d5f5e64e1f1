"""Files on disk: staging them, listing them in a manifest, and comparing with an earlier run."""
