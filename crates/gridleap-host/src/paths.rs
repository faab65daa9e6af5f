//! What a path says of a file before anything is written to it.

use std::fs;
use std::path::{Path, PathBuf};

/// Text in a file of such a name would only puzzle whoever opens it.
const PICTURES: [&str; 14] =
    ["jpg", "jpeg", "webp", "bmp", "tif", "tiff", "avif", "heic", "ico", "eps", "ps", "svgz", "mp4", "webm"];
const OTHER_BINARIES: [&str; 12] =
    ["xlsx", "xls", "ods", "docx", "odt", "pptx", "npz", "parquet", "pkl", "pickle", "zip", "gz"];

/// Why nothing should be written to a file, if its extension names a format that gridleap does not write.
pub fn foreign_extension(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_str()?;
    let is_among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(extension));
    if is_among(&PICTURES) {
        Some(format!("gridleap does not write .{extension}; its pictures are .svg, .png, .pdf and .gif"))
    } else if is_among(&OTHER_BINARIES) {
        Some(format!("gridleap does not write .{extension}; its data files are .csv, .json, .npy and plain text"))
    } else {
        None
    }
}

/// Where a chain of links ends, whether or not there is a file yet.
pub(crate) fn link_target(path: &Path) -> PathBuf {
    // No system follows more, and a loop would never end.
    const MOST_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { break };
        path.pop();
        path.push(next);
    }
    path
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether writing to one path would replace what the other holds or is to get, however each is spelt.
/// A device or a pipe may be named twice.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    if one.exists() || other.exists() {
        return one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false);
    }
    let [one, other] = [one, other].map(link_target);
    let is_same_folder = |one, other| match same_file::is_same_file(one, other) {
        Ok(is_same) => is_same,
        Err(_) => std::path::absolute(one).ok() == std::path::absolute(other).ok(),
    };
    // Some systems take no notice of letter case.
    let is_same_name = one.file_name().zip(other.file_name()).is_some_and(|(one, other)| {
        one == other || cfg!(any(windows, target_os = "macos")) && one.eq_ignore_ascii_case(other)
    });
    is_same_name && is_same_folder(folder_of(&one), folder_of(&other))
}

/// Whether standard input is redirected from this file.
pub fn is_standard_input(path: &Path) -> bool {
    let input = same_file::Handle::stdin().ok();
    path.is_file() && input.is_some() && input == same_file::Handle::from_path(path).ok()
}
