//! Tests of the source as a whole.

use std::collections::{BTreeMap, BTreeSet};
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

/// A top-level module imports only from those before it.
const LAYERS: [&str; 12] = [
    "core", "solver", "deal", "message", "game", "files", "store", "learn", "derived", "text",
    "tui", "cli",
];

/// Screens open each other, and tell the app so through `controller`.
const ALLOWED_CIRCLES: [&str; 2] = ["tui/app/screens", "tui/app/controller"];

/// What reaches the world, and the only folders that may name it.
const WORLD: &[(&[&str], &[&str])] = &[
    (&["crossterm::"], &["tui/input", "tui/frontend", "tui/terminal"]),
    (&["ratatui::"], &["tui/ui", "tui/frontend", "tui/terminal"]),
    (&["rusqlite::"], &["store"]),
    (&["std::fs", "File::"], &["files/user_files", "files/config", "store", "cli"]),
    (&["Instant", "SystemTime", "::now()", "rand::random", "rand::rng("], &["tui/terminal", "cli"]),
    (&["std::thread", "std::env", "std::process", "stdout", "stdin"], &["tui/terminal", "cli"]),
];

/// The code of each module, without tests or comments, by its path, such as `tui/app`.
fn product() -> BTreeMap<String, String> {
    let is_product = |name: &str| !name.contains("tests") && !matches!(name, "lib.rs" | "main.rs");
    let read = |(name, text): (String, String)| {
        let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
        let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        (name.trim_end_matches(".rs").trim_end_matches("/mod").to_owned(), code.join("\n"))
    };
    sources().into_iter().filter(|file| is_product(&file.0)).map(read).collect()
}

fn parent(module: &str) -> &str {
    module.rsplit_once('/').map_or("", |parts| parts.0)
}

/// Every path with a `::` in `code`. `a::{b, c}` gives two.
fn paths(code: &str) -> Vec<String> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut found = Vec::new();
    for (at, _) in code.match_indices("::{") {
        let start = code[..at].rsplit(|c| !is_in_path(c)).next().unwrap();
        let names = code[at + 3..].split('}').next().unwrap().split(',');
        found.extend(
            names.filter_map(|name| Some(format!("{start}::{}", name.split_whitespace().next()?))),
        );
    }
    let single =
        code.split(|c| !is_in_path(c)).filter(|path| path.contains("::") && !path.ends_with(':'));
    found.into_iter().chain(single.map(str::to_owned)).collect()
}

/// The module that defines what `path` names in the module `from`, through any re-exports.
fn resolve(modules: &BTreeMap<String, String>, from: &str, path: &str) -> String {
    let mut module = from.to_owned();
    for name in path.split("::") {
        let child = format!("{module}/{name}").trim_start_matches('/').to_owned();
        match name {
            "crate" => module.clear(),
            "super" => module = parent(&module).to_owned(),
            _ if modules.contains_key(&child) => module = child,
            _ if module == from => break,
            _ => {
                let code = modules.get(&module).map_or("", String::as_str);
                let imports = code.split(';').filter(|statement| statement.contains("use "));
                let import =
                    imports.flat_map(paths).find(|path| path.ends_with(&format!("::{name}")));
                return import.map_or(module.clone(), |path| resolve(modules, &module, &path));
            }
        }
    }
    module
}

/// Each import, as the two files or folders that stand side by side where its ends part ways.
fn imports_between_siblings() -> BTreeSet<(String, String)> {
    let modules = product();
    let mut imports = BTreeSet::new();
    for (from, code) in &modules {
        for path in paths(code) {
            let to = resolve(&modules, from, &path);
            if let Some(depth) =
                from.split('/').zip(to.split('/')).position(|(one, other)| one != other)
            {
                let cut =
                    |module: &str| Vec::from_iter(module.split('/').take(depth + 1)).join("/");
                imports.insert((cut(from), cut(&to)));
            }
        }
    }
    imports.retain(|(_, to)| !to.is_empty());
    assert!(imports.len() > 500, "only {} imports were seen", imports.len());
    imports
}

#[test]
fn imports_point_down_the_layers() {
    let layer = |module: &str| LAYERS.iter().position(|&layer| layer == module).expect(module);
    for (from, to) in imports_between_siblings().iter().filter(|import| !import.0.contains('/')) {
        assert!(layer(to) < layer(from), "{from} imports {to}");
    }
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut left = imports_between_siblings();
    let [screens, controller] = ALLOWED_CIRCLES;
    left.retain(|(from, to)| {
        parent(from) != screens && (&from[..], &to[..]) != (controller, screens)
    });
    // An import is dropped unless others lead both to it and on from it, which leaves the circles.
    loop {
        let (sources, targets): (BTreeSet<_>, BTreeSet<_>) = left.iter().cloned().unzip();
        let before = left.len();
        left.retain(|(from, to)| targets.contains(from) && sources.contains(to));
        if left.len() == before {
            break;
        }
    }
    assert!(left.is_empty(), "{left:?}");
}

#[test]
fn a_type_has_a_name_of_its_own_and_lives_in_one_file() {
    let mut homes = BTreeMap::<String, BTreeSet<String>>::new();
    // Each system has its own version of the types under `platform`.
    for (module, code) in product().into_iter().filter(|file| !file.0.ends_with("platform/other")) {
        for line in code.lines().filter(|line| !line.starts_with(' ') && !line.contains(" for ")) {
            let mut words = line.split([' ', '<', '(', ';']);
            let is_keyword =
                |word: &str| ["struct", "enum", "trait", "type", "impl"].contains(&word);
            if !line.contains("fn ")
                && !line.starts_with(')')
                && words.any(is_keyword)
                && let Some(name) = words.find(|word| {
                    word.len() > 2 && word.starts_with(char::is_uppercase) && !word.ends_with('>')
                })
            {
                homes.entry(name.to_owned()).or_default().insert(module.clone());
            }
        }
    }
    assert!(homes.len() > 300, "only {} types were seen", homes.len());
    homes.retain(|_, modules| modules.len() > 1);
    assert!(homes.is_empty(), "{homes:?}");
}

#[test]
fn only_the_outer_layers_touch_the_world() {
    for (module, code) in product() {
        for (words, _) in
            WORLD.iter().filter(|rule| !rule.1.iter().any(|&home| module.starts_with(home)))
        {
            assert_eq!(words.iter().find(|&word| code.contains(word)), None, "in {module}");
        }
        let is_for_one_system = code.contains("cfg(unix)") || code.contains("cfg(windows)");
        assert_eq!(is_for_one_system, module.ends_with("/platform"), "{module}");
    }
}
