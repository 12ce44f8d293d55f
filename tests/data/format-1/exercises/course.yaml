title: Format 1
