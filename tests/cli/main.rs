//! The `rootsig` program, run as its users run it. One module a topic.
#![cfg(feature = "cli")]

mod back_end;
mod baselines;
mod bless;
mod check_allow;
mod check_baselines;
mod check_binaries;
mod check_compiles;
mod check_config;
mod check_constants;
mod check_files;
mod check_flags;
mod check_growth;
mod check_host;
mod check_includes;
mod check_libraries;
#[cfg(unix)]
mod check_links;
mod check_messages;
mod check_projects;
mod check_registers;
mod check_resources;
mod check_samplers;
mod check_sarif;
mod check_scripts;
mod check_selection;
mod check_shaders;
mod check_strict;
mod check_text;
mod check_unread;
mod containers;
mod corpus_files;
mod diagnostics;
mod diff;
mod diff_signatures;
mod exec;
mod export;
mod fix;
mod fuzz;
mod gate;
mod import;
mod known_bugs;
mod limits;
#[cfg(unix)]
mod manual;
mod mishaps;
mod overwriting;
mod released_check;
mod released_files;
mod reports;
mod rules;
mod selection;
mod serve;
mod shaders;
mod spec;
mod support;
