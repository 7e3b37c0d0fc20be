# Builds the target tallykit::tallykit. docs/linking.md describes the options.
cmake_minimum_required(VERSION 3.21)

# A project that has only C++ gives only that its flags, and C is about to be enabled with none.
set(had_c "${CMAKE_C_COMPILER_LOADED}")

file(STRINGS "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(tallykit VERSION ${version} LANGUAGES C)

set(TALLYKIT_RUST_TARGET "" CACHE STRING "The Rust target; by default the one that matches the compiler")
set(TALLYKIT_CPU_FLAGS_FROM "" CACHE STRING "The CMake target that has the CPU flags; by default zephyr_interface")
set(TALLYKIT_PROFILE "" CACHE STRING "release or firmware; by default firmware on bare metal")
# ESP-IDF wraps project(), which leaves PROJECT_IS_TOP_LEVEL true in every folder.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}" top_level)
option(TALLYKIT_INSTALL "Add tallykit's install rules" ${top_level})

include(GNUInstallDirs)
include(cmake/rust.cmake)
include(cmake/aeabi.cmake)

_tallykit_language("${had_c}" language)

# CMake's own archiver or linker packs the crate's one object.
tallykit_add_object(tallykit_rust ${language} object)
add_library(tallykit "${object}")
add_library(tallykit::tallykit ALIAS tallykit)
add_dependencies(tallykit tallykit_rust)
_tallykit_add_aeabi(${language} aeabi)
if(NOT BUILD_SHARED_LIBS)
    set(language C) # Or else C programs that link the archive would be linked as C++.
endif()
set_target_properties(tallykit PROPERTIES
    LINKER_LANGUAGE ${language} VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(tallykit INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

if(XCODE OR MSVC)
    # These want a source file in every target: Xcode to build it, MSVC to choose a C runtime.
    file(CONFIGURE OUTPUT empty.c CONTENT "typedef int tally_empty;\n")
    target_sources(tallykit PRIVATE "${PROJECT_BINARY_DIR}/empty.c")
endif()

if(WIN32 AND BUILD_SHARED_LIBS)
    # A DLL exports only what it is told to: here, every function in the header.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/tallykit.h)
    file(STRINGS include/tallykit.h declarations REGEX "^[^/]*tally_[a-z_]+\\(")
    string(REGEX MATCHALL "tally_[a-z_]+\\(" exports "${declarations}")
    string(REGEX REPLACE "\\(;?" "\n" exports "${exports}")
    file(CONFIGURE OUTPUT tallykit.def CONTENT "EXPORTS\n${exports}")
    target_sources(tallykit PRIVATE "${PROJECT_BINARY_DIR}/tallykit.def")
endif()

if(TALLYKIT_INSTALL)
    include(cmake/install.cmake)
endif()
