//! Many writers at once: a class of students, or a set of accounts.
