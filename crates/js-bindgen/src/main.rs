//! `js-bindgen MODULE.wasm FOLDER NAME` writes a module's JavaScript bindings. The `wasm-bindgen` program does
//! the same, but it would have to be installed, and at just the version that the module was built with.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [module, folder, name] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("give a module, a folder and a name".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
