//! `gridleap completions`, `gridleap man` and `gridleap notices`.

use std::io::Write;

use clap::Command;
use clap_complete::Shell;

use crate::failure::Result;

/// Print the script that lets a shell complete gridleap's commands
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridleap completions bash > ~/.local/share/bash-completion/completions/gridleap\n  gridleap completions fish | source"
)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

/// Print the manual page, with every command in it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridleap man | man -l -\n  gridleap man > ~/.local/share/man/man1/gridleap.1")]
pub struct Man {}

/// Print the licences of the libraries and the font in this program
#[derive(clap::Args)]
pub struct Notices {}

pub fn notices() -> Result {
    Ok(std::io::stdout().write_all(include_bytes!("../../NOTICES.txt"))?)
}

pub fn completions(args: &Completions, mut program: Command) -> Result {
    // Made in memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "gridleap", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

pub fn man(program: Command) -> Result {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let top = clap_mangen::Man::new(program.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    describe(&mut program, &mut page)?;
    Ok(std::io::stdout().write_all(&page)?)
}

/// A section with the command's help, and then one for each command below it.
fn describe(command: &mut Command, page: &mut Vec<u8>) -> std::io::Result<()> {
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    writeln!(page, ".SH \"{name}\"\n.nf")?;
    for line in command.clone().term_width(72).render_help().to_string().lines() {
        writeln!(page, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(page, ".fi")?;
    for below in command.get_subcommands_mut().filter(|below| below.get_name() != "help") {
        describe(below, page)?;
    }
    Ok(())
}
