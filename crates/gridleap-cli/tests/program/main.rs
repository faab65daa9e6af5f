//! The program as a user's shell runs it.
#![cfg(unix)]

mod endings;
mod manual;
mod outputs;

use std::path::Path;
use std::process::Command;

/// Runs a shell line in a folder, with `gridleap` on the path. Returns the exit status, and
/// standard output and error as they came.
fn shell(folder: &Path, line: &str) -> (i32, String) {
    let programs = Path::new(env!("CARGO_BIN_EXE_gridleap")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let output = Command::new("sh")
        .arg("-c")
        .arg(format!("exec 2>&1 </dev/null\n{line}"))
        .env("PATH", path)
        .current_dir(folder)
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}
