# The kit that prints a lone Markdown file, which takes the place of the body.
format: 2
title: Document
parts:
  document: {kind: document, body: the-file, two-sided: true, booklet: true}
