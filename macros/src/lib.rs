//! The dialect! macro of brogue.
