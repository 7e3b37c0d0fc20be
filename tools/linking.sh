#!/usr/bin/env bash
# Builds and runs programs outside the checkout in each way that docs/linking.md describes.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
strict=(-Wall -Wextra -pedantic -Werror)

# A repository of the files as they are now, so that uncommitted work is tested too.
source=$work/tallykit
mkdir "$source"
git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "$source"
cd "$source"
git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm test

step() { echo "linking: $*"; }
die() { echo "linking: FAILED: $*" >&2 && exit 1; }
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" && die "$*"; }; }
build() { quietly cmake -S "$1" -B "$2" "${@:3}" && quietly cmake --build "$2" --parallel; }
prints_167() { [ "$("$@")" = 167 ] || die "$* did not print 167"; }

# The first fenced block of a language in a page, so that the manual's own examples are what is built.
block() { sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{/^\`\`\`\$/q;/^\`\`\`/d;p}" "$source/$1"; }
block README.md c >"$work/main.c"
block docs/linking.md cpp >"$work/main.cpp"

# A CMake project of those two programs, which gets the library with the given lines.
consumer() {
    mkdir "$work/$1"
    cat >"$work/$1/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)
set(CMAKE_CXX_STANDARD 17)
$2
add_executable(in_c ../main.c)
add_executable(in_cpp ../main.cpp)
target_link_libraries(in_c PRIVATE tallykit::tallykit)
target_link_libraries(in_cpp PRIVATE tallykit::tallykit)
END
    build "$work/$1" "$work/$1/build" "${@:3}"
}
runs() { prints_167 "$work/$1/build/in_c" && prints_167 "$work/$1/build/in_cpp"; }

cd "$work"
step "find_package and pkg-config on a moved prefix, static and shared"
for shared in OFF ON; do
    build "$source" "library build" -DBUILD_SHARED_LIBS=$shared -DCMAKE_INSTALL_LIBDIR=lib
    quietly cmake --install "library build" --prefix "$work/first"
    mv first "moved-$shared"
    consumer "found-$shared" "find_package(tallykit 1 REQUIRED)" "-DCMAKE_PREFIX_PATH=$work/moved-$shared"
    runs "found-$shared"
    read -ra flags < <(PKG_CONFIG_PATH=moved-$shared/lib/pkgconfig pkg-config --cflags --libs tallykit)
    cc main.c "${flags[@]}" -o by-pkg-config
    prints_167 env "LD_LIBRARY_PATH=moved-$shared/lib" ./by-pkg-config
done
[[ $(readelf -d moved-ON/lib/libtallykit.so) == *"soname: [libtallykit.so.1]"* ]] || die "no SONAME"
exports=$(readelf --dyn-syms -W moved-ON/lib/libtallykit.so | awk '$5 == "GLOBAL" && $7 != "UND" { print $8 }' | sort)
[ "$exports" = "$(grep -oP '^[^/]*\b\Ktally_\w+(?=\()' "$source/include/tallykit.h" | sort)" ] ||
    die "the shared library's exports are not the header's"

step "FetchContent from a git URL"
consumer fetched "include(FetchContent)
FetchContent_Declare(tallykit GIT_REPOSITORY file://$source GIT_TAG $(git -C "$source" rev-parse HEAD))
FetchContent_MakeAvailable(tallykit)"
runs fetched

step "add_subdirectory, for Windows with MinGW, static and as a DLL"
for shared in OFF ON; do
    consumer "windows-$shared" "add_subdirectory($source tallykit)" -DBUILD_SHARED_LIBS=$shared \
        --toolchain "$source/cmake/toolchains/mingw.cmake" ${CROSS_RUST:+"-DTALLYKIT_CARGO=$CROSS_RUST/cargo"}
done
[[ $(x86_64-w64-mingw32-objdump -p windows-ON/build/in_c.exe) == *libtallykit.dll* ]] || die "no DLL"

step "a missing cargo or target is explained"
fails_with() { ! cmake -S "$source" -B "$(mktemp -d -p .)" "$2" >log 2>&1 && grep -q "$1" log; }
fails_with "rustup.rs" -DTALLYKIT_CARGO=/no/such/cargo || die "no advice for a missing cargo"
if [ ! -d "$(rustc --print sysroot)/lib/rustlib/src" ]; then # With that source, no target is missing.
    fails_with "rustup target add" -DTALLYKIT_RUST_TARGET=armv7r-none-eabi || die "no advice for a target"
fi

archive=moved-OFF/lib/libtallykit.a
include=(-I moved-OFF/include)

block docs/bowling.md c | cc "${strict[@]}" "${include[@]}" -x c - -x none $archive -o scoresheet
[ "$(./scoresheet)" = "81 9" ] || die "the C example in docs/bowling.md"

step "the archive leaves libm alone, goes into a shared object, and sits beside other Rust"
cat >maths.c <<'END'
#include <math.h>
double maths(double x) { return sqrt(x) + fmod(x, 3); }
END
cc "${include[@]}" -fno-builtin main.c maths.c $archive -lm -o with-libm
prints_167 ./with-libm
[ "$(readelf --dyn-syms -W with-libm | grep -cE 'UND (sqrt|fmod)@')" = 2 ] || die "libm was replaced"
cc "${include[@]}" -shared -fPIC main.c $archive -Wl,--no-undefined,-z,text -o plugin.so
echo '#[unsafe(no_mangle)] extern "C" fn other() -> usize { format!("{:?}", vec![1]).len() }' |
    rustc --edition 2024 --crate-type staticlib - -o libother.a
for order in "$archive libother.a" "libother.a $archive"; do
    read -ra archives <<<"$order"
    cc "${include[@]}" main.c -Wl,--require-defined=other "${archives[@]}" -o beside-rust
    prints_167 ./beside-rust
done

step "a program of the 26-entry table links nothing of alphabets"
echo 'int main(void) { tally_letter_table t; return tally_letters_transform(0, 0, &t, 0); }' |
    cc "${include[@]}" -include tallykit.h -x c - -x none $archive -Wl,--gc-sections -o table-only
./table-only
[[ $(readelf -sW table-only; strings -d table-only) != *@(alphabet|Norwegian)* ]] || die "alphabets were linked"

step "the headers under gcc and clang"
macros=('-Dmin(a,b)=(a<b?a:b)' '-Dmax(a,b)=(a>b?a:b)' '-Dcheck(x)=engine(x)' '-Dverify(x)=engine(x)')
for compilers in "gcc g++" "clang clang++"; do
    read -r cc cxx <<<"$compilers"
    for enums in -fshort-enums -fno-short-enums; do
        flags=("${strict[@]}" "${include[@]}" "$enums")
        "$cc" -std=c99 "${flags[@]}" "${macros[@]}" "$source"/c-tests/*.c $archive -o tests
        quietly ./tests
        "$cxx" -std=c++17 "${flags[@]}" -O2 -fno-exceptions -fno-rtti -fsyntax-only main.cpp
        "$cxx" -std=c++17 "${flags[@]}" -O2 -fno-exceptions -fno-rtti "$source/c-tests/wrapper.cpp" $archive -o tests
        ./tests
    done
done
[ -z "$(git -C "$source" status --porcelain --ignored)" ] || die "a build wrote into the source tree"

step "the object for an IDE, by the manual's one command"
(cd "$source" && eval "$(block docs/linking.md bash | sed "s/thumbv6m-none-eabi/$(rustc --print host-tuple)/g")")
cc "${include[@]}" main.c "$source/target/tallykit.o" -o from-object
prints_167 ./from-object

step "a Rust dependent, from a git URL and from cargo package"
(cd "$source" && quietly cargo package --no-verify)
mkdir packaged && tar -xf "$source"/target/package/tallykit-*.crate -C packaged --strip-components=1
for dependency in "--git file://$source tallykit" "--path $work/packaged"; do
    read -ra arguments <<<"$dependency"
    rm -rf dependent && quietly cargo new --vcs none dependent
    block README.md rust >dependent/src/main.rs
    (
        cd dependent
        quietly cargo add "${arguments[@]}"
        prints_167 cargo run --quiet
        if grep -qE '^name = "(cbindgen|cc)"' Cargo.lock; then die "a dependent needs cbindgen or cc"; fi
    )
done
