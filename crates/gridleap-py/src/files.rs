//! Writing files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridleap_host::Replacement;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

/// Python's own error for a file, with its number and the path.
pub fn naming(path: &Path) -> impl Fn(io::Error) -> PyErr {
    move |error| match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(number) => PyOSError::new_err((number, error.to_string(), path.as_os_str().to_owned())),
        None => error.into(),
    }
}

#[pyfunction]
pub fn write_file(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
    let write = || {
        let mut file = Replacement::open(&path, |_| {})?;
        file.write_all(content)?;
        file.commit()
    };
    py.detach(write).map_err(naming(&path))
}
