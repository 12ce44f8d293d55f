"""What instructors do with a course: start it, prove it sound, and hand it out."""
