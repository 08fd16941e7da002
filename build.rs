//! The shipped data is embedded in the library, so a new or changed file must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=data");
}
