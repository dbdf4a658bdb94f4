//! Tests of the source as a whole.

use std::fs;
use std::path::Path;

/// Each source file's path under `src`, and its text.
pub(crate) fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut pending, mut files) = (vec![root.clone()], Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            files.push((name, fs::read_to_string(path).unwrap()));
        }
    }
    files
}

/// A module imports only from those on earlier lines.
const LAYERS: &[&[&str]] = &[
    &["core"],
    &["message"],
    &["user_files"],
    &["solver"],
    &["deal"],
    &["game"],
    &["store"],
    &["coach", "clicks"],
    &["drill", "lesson"],
    &["practice"],
    &["config", "text", "derived", "formats"],
    &["app"],
    &["ui"],
    &["input"],
    &["terminal"],
    &["cli"],
];

/// What reaches the world, and the only modules that may name it.
const WORLD: &[(&[&str], &[&str])] = &[
    (&["crossterm::"], &["input", "terminal"]),
    (&["ratatui::"], &["ui", "terminal"]),
    (&["rusqlite::"], &["store"]),
    (&["std::fs", "File::"], &["user_files", "config", "store", "cli"]),
    (&["Instant", "SystemTime", "::now()", "rand::random", "rand::rng("], &["terminal", "cli"]),
    (&["std::thread", "std::env", "std::process", "stdout", "stdin"], &["terminal", "cli"]),
];

/// The code of the product, without tests or comments: each file's name, module and text.
fn product() -> Vec<(String, String, String)> {
    let is_product = |name: &str| !name.contains("tests") && !matches!(name, "lib.rs" | "main.rs");
    let read = |(name, text): (String, String)| {
        let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
        let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        (name.clone(), name.split(['/', '.']).next().unwrap().to_owned(), code.join("\n"))
    };
    sources().into_iter().filter(|file| is_product(&file.0)).map(read).collect()
}

fn layer(module: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&module));
    found.unwrap_or_else(|| panic!("{module} is in no layer"))
}

#[test]
fn imports_point_down_the_layers() {
    let mut imports = 0;
    for (name, module, code) in product() {
        assert!(!code.contains("super::super"), "{name} hides an import");
        for path in code.split("crate::").skip(1) {
            let list = path.strip_prefix('{').and_then(|rest| rest.split('}').next());
            for path in list.map_or(vec![path], |list| list.split(',').collect()) {
                let used =
                    path.trim().split(|c: char| !c.is_alphabetic() && c != '_').next().unwrap();
                assert!(used == module || layer(used) < layer(&module), "{name} imports {used}");
                imports += 1;
            }
        }
    }
    assert!(imports > 200, "only {imports} imports were seen");
}

#[test]
fn only_the_outer_layers_touch_the_world() {
    for (name, module, code) in product() {
        for (words, _) in WORLD.iter().filter(|rule| !rule.1.contains(&module.as_str())) {
            assert_eq!(words.iter().find(|&word| code.contains(word)), None, "in {name}");
        }
        let is_for_one_system = code.contains("cfg(unix)") || code.contains("cfg(windows)");
        assert_eq!(
            is_for_one_system,
            name.ends_with("/platform.rs") || name.ends_with("/platform/mod.rs"),
            "{name}"
        );
    }
}

#[test]
fn no_files_of_the_ui_import_each_other() {
    let files = product().into_iter().filter(|file| file.1 == "ui");
    let short = |name: &str| {
        name.trim_end_matches(".rs").trim_end_matches("/mod").rsplit('/').next().unwrap().to_owned()
    };
    let mut left: Vec<(String, String)> = files.map(|file| (short(&file.0), file.2)).collect();
    assert!(left.len() > 15);
    let imports = |code: &str, name: &str| {
        let mut lines = code.lines().filter(|line| line.starts_with("use "));
        lines.any(|line| {
            let Some(path) = ["use super::", "use crate::ui::", "use "]
                .iter()
                .find_map(|start| line.strip_prefix(start))
            else {
                return false;
            };
            path.split(|c: char| !c.is_alphanumeric() && c != '_').next() == Some(name)
                || (path.starts_with('{')
                    && path.split(['{', '}', ',', ' ']).any(|word| word == name))
        })
    };
    // Files that import none of the rest are taken away, until only a circle could remain.
    while let Some(index) =
        left.iter().position(|file| !left.iter().any(|other| imports(&file.1, &other.0)))
    {
        left.swap_remove(index);
    }
    assert_eq!(left.iter().map(|file| &file.0).collect::<Vec<_>>(), [""; 0]);
}
