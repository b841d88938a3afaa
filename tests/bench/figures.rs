//! `cargo bench`: every figure of docs/performance.md, each beside its baseline from this run.
//!
//! `cargo bench -- sim` runs only the sections of that name.
//! `POCKET_BENCH_BINARY` names another build to measure.

#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod programs;
#[cfg(target_os = "linux")]
mod search;
#[cfg(target_os = "linux")]
mod sections;
#[cfg(target_os = "linux")]
mod start;
#[cfg(target_os = "linux")]
#[path = "../it/support/mod.rs"]
pub mod support;

#[cfg(target_os = "linux")]
fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if measure::serve_as_go_between(&arguments) {
        return;
    }
    let wanted: Vec<_> = arguments.iter().filter(|it| !it.starts_with('-')).collect();
    println!("| figure | measured | baseline | ratio | target |");
    println!("| --- | --- | --- | --- | --- |");
    for (name, section) in sections::ALL {
        if wanted.is_empty() || wanted.iter().any(|it| *it == name) {
            section();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark reads /proc, so it runs only on Linux.");
}
