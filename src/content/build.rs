//! The build script: turns each file under `data/` into JSON, which is far quicker to read than
//! YAML, and lists them all for `built_in.rs`.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use serde_json::json;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=data");
    let mut list = String::from("&[\n");
    for file in yaml_files(Path::new("data"))? {
        let yaml = fs::read_to_string(&file)?;
        let entries = entries(&yaml).map_err(|error| format!("{}: {error}", file.display()))?;
        let field = |(key, value): &(String, String)| format!("{}:{value}", json!(key));
        let json = format!(
            "{{{}}}",
            Vec::from_iter(entries.iter().map(field)).join(",")
        );
        let parts: Vec<_> = file.iter().skip(1).map(|it| it.to_string_lossy()).collect();
        let path = parts.join("/");
        writeln!(
            list,
            "BuiltIn {{ path: {path:?}, yaml: {yaml:?}, json: {json:?}, entries: &{entries:?} }},"
        )?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("only Cargo runs this")?);
    Ok(fs::write(out.join("built_in.rs"), list + "]")?)
}

/// Sorted.
fn yaml_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if path.is_dir() {
            files.extend(yaml_files(&path)?);
        } else if path.extension().is_some_and(|it| it == "yaml") {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// Each key, with its value as JSON.
fn entries(yaml: &str) -> Result<Vec<(String, String)>> {
    let mut entries = Vec::new();
    for (key, value) in serde_yaml::from_str::<serde_yaml::Mapping>(yaml)? {
        let key = match key {
            serde_yaml::Value::String(text) => text,
            number => serde_json::to_string(&number)?,
        };
        entries.push((key, serde_json::to_string(&value)?));
    }
    Ok(entries)
}
