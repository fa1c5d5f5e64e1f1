"""What each of a kit's files may say."""
