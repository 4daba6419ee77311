//! Imports point one way: between the layers, and between the files of each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path below the crate, such as `["grid", "flood"]`.
type Module = Vec<String>;

/// The first column of the architecture page's table, from the bottom layer up.
fn layers() -> Vec<String> {
    let page = std::fs::read_to_string("docs/architecture.md").unwrap();
    let table = page.split("| In `src/` |").nth(1).unwrap().split("\n\n").next().unwrap();
    let name = |row: &str| Some(row.split('`').nth(1)?.trim_end_matches('/').trim_end_matches(".rs").to_owned());
    table.lines().filter_map(name).collect()
}

/// Each module's code, without its comments and its tests.
fn modules(folder: &Path, parent: &[String], found: &mut BTreeMap<Module, String>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = if name == "mod" { parent.to_vec() } else { [parent, std::slice::from_ref(&name)].concat() };
        if path.is_dir() {
            modules(&path, &module, found);
        } else if path.extension().is_some_and(|extension| extension == "rs")
            && !["lib", "main", "tests"].contains(&&*name)
        {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines =
                text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim().starts_with("//"));
            found.insert(module, lines.collect::<Vec<_>>().join("\n"));
        }
    }
}

/// Every path in `code` that begins with `crate` or `super`, from the crate's root. `a::{b, c}` gives both.
fn paths_in(code: &str, module: &[String]) -> Vec<Module> {
    let mut paths = Vec::new();
    for (keyword, base) in [("crate::", &[][..]), ("super::", &module[..module.len() - 1])] {
        for rest in code.split(keyword).skip(1) {
            let stem_length =
                rest.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)).unwrap_or(rest.len());
            let (stem, after) = rest.split_at(stem_length);
            let list = after.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
            for item in list.split(',') {
                let path = format!("{stem}{}", item.trim());
                paths.push(base.iter().cloned().chain(path.split("::").map(str::to_owned)).collect());
            }
        }
    }
    paths
}

/// The modules that each module uses. A folder's `mod.rs` uses the files in it.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut code = BTreeMap::new();
    modules(Path::new("src"), &[], &mut code);
    let imports_of = |module: &Module| {
        let mut used: BTreeSet<Module> =
            code.keys().filter(|child| child[..child.len() - 1] == module[..]).cloned().collect();
        for path in paths_in(&code[module], module) {
            let owner = (1..=path.len()).rev().map(|length| &path[..length]).find(|owner| code.contains_key(*owner));
            used.insert(owner.unwrap_or_else(|| panic!("{module:?} imports {path:?} through lib.rs")).to_vec());
        }
        used.remove(module);
        used
    };
    code.keys().map(|module| (module.clone(), imports_of(module))).collect()
}

#[test]
fn a_layer_imports_only_from_those_before_it_on_the_architecture_page() {
    let layers = layers();
    let rank = |module: &Module| layers.iter().position(|layer| *layer == module[0]).expect(&module[0]);
    let imports = imports();
    assert!(imports[&vec!["maze".to_owned()]].contains(&vec!["render".to_owned()]));
    for (module, used) in &imports {
        for other in used {
            assert!(rank(other) <= rank(module), "{module:?} imports {other:?}");
        }
    }
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let mut left = imports();
    // A module is in no circle if it uses none of those that are left, or if none of them uses it.
    while let Some(free) = left.keys().find(|&module| {
        !left[module].iter().any(|other| left.contains_key(other)) || !left.values().any(|used| used.contains(module))
    }) {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}
