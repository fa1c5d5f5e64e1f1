"""The print page as a folder of static files, with the engine running in the browser."""
