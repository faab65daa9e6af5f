//! The two files of a proof. They belong together, so a folder never has one of each of two proofs.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Replacement;

/// The model and the proof.
pub fn proof_paths(folder: &Path) -> [PathBuf; 2] {
    ["model.opb", "proof.pbp"].map(|name| folder.join(name))
}

/// Replaces both files or neither. `on_creation` is as for a [`Replacement`].
pub fn write_proof(folder: &Path, [model, proof]: [&str; 2], on_creation: fn(&Path)) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let [model_path, proof_path] = proof_paths(folder);
    let mut new_model = Replacement::open(&model_path, on_creation)?;
    let mut new_proof = Replacement::open(&proof_path, on_creation)?;
    new_model.write_all(model.as_bytes())?;
    new_proof.write_all(proof.as_bytes())?;
    // Two files cannot be replaced at once, so in between the proof is empty.
    Replacement::open(&proof_path, on_creation)?.commit()?;
    new_model.commit()?;
    new_proof.commit()
}

/// Adds `.old` to the names of an earlier proof, which would pass for that of a request that has none.
/// Says whether there was one.
pub fn set_proof_aside(folder: &Path) -> io::Result<bool> {
    let old = Vec::from_iter(proof_paths(folder).into_iter().filter(|path| path.is_file()));
    for path in &old {
        fs::rename(path, path.with_added_extension("old"))?;
    }
    Ok(!old.is_empty())
}
