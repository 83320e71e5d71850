//! Assembly formats: what the compiler says of them, and what the engine reads and prints by them.

mod random;
