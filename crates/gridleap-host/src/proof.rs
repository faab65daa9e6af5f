//! The two files of a proof. They belong together, so a folder never has one of each of two proofs.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Replacement;

/// The model and the proof.
pub fn proof_paths(folder: &Path) -> [PathBuf; 2] {
    ["model.opb", "proof.pbp"].map(|name| folder.join(name))
}

/// Replaces the files only once both new ones are on the disk. `on_creation` is as for a [`Replacement`].
pub fn write_proof(folder: &Path, [model, proof]: [&str; 2], on_creation: fn(&Path)) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let [model_path, proof_path] = proof_paths(folder);
    let mut new_model = Replacement::open(&model_path, on_creation)?;
    let mut new_proof = Replacement::open(&proof_path, on_creation)?;
    new_model.write_all(model.as_bytes())?;
    new_proof.write_all(proof.as_bytes())?;
    new_model.sync()?;
    new_proof.sync()?;
    // Two files cannot be replaced at once, so in between the proof is empty.
    Replacement::open(&proof_path, on_creation)?.commit()?;
    new_model.commit()?;
    new_proof.commit()
}

/// Renames an earlier proof, which would pass for that of a request that has none. Gives the extension that it
/// has added, if there was one: `old`, or where that is taken `old2`, `old3`, ….
pub fn set_proof_aside(folder: &Path) -> io::Result<Option<String>> {
    let paths = proof_paths(folder);
    let mut extensions = ["old".to_owned()].into_iter().chain((2u64..).map(|number| format!("old{number}")));
    let is_unused =
        |extension: &String| paths.iter().all(|path| path.with_added_extension(extension).symlink_metadata().is_err());
    let Some(extension) = extensions.find(is_unused).filter(|_| paths.iter().any(|path| path.is_file())) else {
        return Ok(None);
    };
    for path in paths.iter().filter(|path| path.is_file()) {
        fs::rename(path, path.with_added_extension(&extension))?;
    }
    Ok(Some(extension))
}
