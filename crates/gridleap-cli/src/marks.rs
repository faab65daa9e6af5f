//! The flags that say what the marks of a file mean.

use gridleap::text::{Labels, Reader};

use crate::args::named;
use crate::failure::Result;

#[derive(Clone, clap::Args)]
pub struct Marks {
    /// Characters that mark a hole in a file, beside # x X *; or a number with its sign, such as -1
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    hole: Option<String>,
    /// Characters that mark a free cell, in place of . _ - ? 0; a blank stands for an empty field
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    free: Option<String>,
    /// Which of a file's first row and first column are labels, where it could be read in two ways
    #[arg(long, value_name = "none|top|left|both", value_parser = named::<Labels>)]
    labels: Option<Labels>,
}

impl Marks {
    pub fn are_given(&self) -> bool {
        self.hole.is_some() || self.free.is_some() || self.labels.is_some()
    }

    /// For the second of two files, since labels are said of one alone.
    pub fn without_labels(&self) -> Self {
        Self { labels: None, ..self.clone() }
    }

    pub fn reader(&self) -> Result<Reader> {
        let mut reader = gridleap_host::reader().hole(self.hole.as_deref().unwrap_or(""))?;
        if let Some(free) = &self.free {
            reader = reader.free(free)?;
        }
        if let Some(labels) = self.labels {
            reader = reader.labels(labels);
        }
        Ok(reader)
    }
}
