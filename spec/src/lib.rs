//! Plain data that describes a brogue dialect.
