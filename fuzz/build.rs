fn main() {
    println!("cargo::rerun-if-changed=../c-tests");
    println!("cargo::rerun-if-changed=../include");
    cc::Build::new().include("../include").file("../c-tests/chaos.c").compile("chaos");
}
