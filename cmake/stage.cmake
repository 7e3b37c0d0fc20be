# A script that copies the crate from SOURCE to STAGE, as a Cargo workspace of its own.
#
# Cargo refuses a crate that lies inside a workspace and is no member of it. The crate's own manifest
# cannot say [workspace], since Rust users could then not make it a member of theirs.
cmake_minimum_required(VERSION 3.21)

file(GLOB_RECURSE files RELATIVE "${SOURCE}" "${SOURCE}/src/*")
file(GLOB_RECURSE stale RELATIVE "${STAGE}" "${STAGE}/src/*")
list(REMOVE_ITEM stale ${files})
foreach(name IN LISTS stale)
    file(REMOVE "${STAGE}/${name}")
endforeach()

# A file that has not changed keeps its time, so cargo has nothing to do.
file(GLOB lock RELATIVE "${SOURCE}" "${SOURCE}/Cargo.lock")
foreach(name IN LISTS files lock ITEMS build.rs)
    configure_file("${SOURCE}/${name}" "${STAGE}/${name}" COPYONLY NO_SOURCE_PERMISSIONS)
endforeach()

file(READ "${SOURCE}/Cargo.toml" manifest)
# With the tests' dependency on the crate itself, cargo would download all that every feature needs.
string(REGEX REPLACE "\ntallykit = [^\n]*" "" manifest "${manifest}")
if(NOT manifest MATCHES "(^|\n)\\[workspace\\]")
    string(APPEND manifest "\n[workspace]\n")
endif()
file(CONFIGURE OUTPUT "${STAGE}/Cargo.toml" CONTENT "@manifest@" @ONLY)
