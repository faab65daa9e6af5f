//! The program's JSON, for any serde format. Rows and columns count from 1, and a number that may pass 2^53 is a string.
//!
//! A [`Request`](crate::tour::Request) is `Serialize` and `Deserialize` as the board in JSON, and so are puzzles, cells,
//! pieces and every choice that has a name. What has a sentence in it needs
//! a [`Wording`](crate::Wording) too, and goes through [`Reason`], [`hint`] or [`deduction`].
//!
//! ```
//! use gridleap::text::json::{self, Status};
//! use gridleap::tour::{Request, Symmetry};
//!
//! let request: Request = serde_json::from_str(r#"{"rows": 6, "cols": 6, "piece": "knight", "symmetry": "half"}"#)?;
//! assert_eq!(request.rules().symmetry, Some(Symmetry::Half));
//!
//! let mut line = Vec::new();
//! json::write(&mut line, Status::Found, &request)?;
//! assert!(line.starts_with(br#"{"version":1,"status":"found","rows":6,"cols":6,"piece":[[1,2]],"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod envelope;
mod request;
mod values;

pub use answers::{Reason, deduction, hint, write_longest};
pub(crate) use envelope::begin_tour;
pub use envelope::{Status, write};
pub(crate) use request::Object;
pub(crate) use values::Rows;
