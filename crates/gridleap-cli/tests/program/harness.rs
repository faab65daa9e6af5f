//! Running the program, and looking at its pictures.

use std::io::Cursor;
use std::path::Path;
use std::process::Command;

/// Runs a shell line in a folder, with `gridleap` on the path. Returns the exit status, and
/// standard output and error as they came.
pub fn shell(folder: &Path, line: &str) -> (i32, String) {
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

/// A PNG, with any palette looked up.
pub struct Pixels {
    pub width: usize,
    pub channels: usize,
    pub bytes: Vec<u8>,
}

impl Pixels {
    pub fn of(file: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        Self { width: frame.width as usize, channels: frame.color_type.samples(), bytes }
    }

    pub fn colour_at(&self, x: usize, y: usize) -> &[u8] {
        &self.bytes[(y * self.width + x) * self.channels..][..3]
    }
}
