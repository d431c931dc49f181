"""Writing the browser edition: `script/site FOLDER` runs this, in CPython."""
