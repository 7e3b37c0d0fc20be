# Finds Rust, and builds the crate as one object file.
#
# rustc's own archive is not used: it carries copies of sqrt, fmod and division, which would
# replace the program's.

function(tallykit_add_object name object_variable)
    find_program(TALLYKIT_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
        "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH DOC "The cargo that builds tallykit")
    get_filename_component(bin "${TALLYKIT_CARGO}" DIRECTORY)
    find_program(rustc rustc HINTS "${bin}" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(NOT EXISTS "${TALLYKIT_CARGO}" OR NOT rustc)
        message(FATAL_ERROR "tallykit is written in Rust, and cargo was not found. "
            "Install Rust from https://rustup.rs, or set TALLYKIT_CARGO to cargo's path.")
    endif()

    set(target "${TALLYKIT_RUST_TARGET}")
    if(NOT target AND CMAKE_CROSSCOMPILING)
        message(FATAL_ERROR "This is a cross build. Set TALLYKIT_RUST_TARGET to the Rust target "
            "that matches it, such as thumbv6m-none-eabi or x86_64-pc-windows-gnu.")
    elseif(NOT target)
        _tallykit_ask_rustc(host-tuple target)
    endif()

    set(profile "${TALLYKIT_PROFILE}")
    if(NOT profile AND target MATCHES "-none(-|$)")
        set(profile firmware)
    elseif(NOT profile)
        set(profile release)
    elseif(NOT profile MATCHES "^(release|firmware)$")
        message(FATAL_ERROR "TALLYKIT_PROFILE is ${profile}. It must be release or firmware.")
    endif()

    set(environment --unset=MAKEFLAGS "RUSTC=${rustc}")
    _tallykit_ask_rustc(sysroot sysroot)
    _tallykit_ask_rustc(target-libdir libraries --target "${target}")
    if(NOT EXISTS "${libraries}" AND EXISTS "${sysroot}/lib/rustlib/src/rust/library/core")
        message(STATUS "tallykit: ${target} is not installed, so Rust's core is built from source")
        list(APPEND environment RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core)
    elseif(NOT EXISTS "${libraries}")
        message(FATAL_ERROR "The Rust target ${target} is not installed. Run:\n"
            "  rustup target add ${target}")
    endif()

    # Cargo does not track the emitted object, so it lives and dies with cargo's own files.
    set(emitted "${PROJECT_BINARY_DIR}/cargo/${target}/${profile}/tallykit.o")
    set(object "${PROJECT_BINARY_DIR}/tallykit${CMAKE_C_OUTPUT_EXTENSION}")
    if(target MATCHES "-none(-|$)" AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_OBJCOPY)
        # If one object has this note, GNU ld warns about every bare-metal object that has none.
        set(strip_note COMMAND "${CMAKE_OBJCOPY}" -R .note.GNU-stack "${emitted}")
    else()
        set(strip_note "")
    endif()
    add_custom_target(${name}
        COMMAND "${CMAKE_COMMAND}" -E env ${environment}
            "${TALLYKIT_CARGO}" rustc --quiet --locked --lib --crate-type staticlib
            --features standalone --profile "${profile}" --target "${target}"
            --target-dir "${PROJECT_BINARY_DIR}/cargo" -- "--emit=obj=${emitted}"
        ${strip_note}
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${emitted}" "${object}"
        BYPRODUCTS "${object}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMENT "Building tallykit for ${target}"
        VERBATIM)
    set_source_files_properties("${object}" PROPERTIES EXTERNAL_OBJECT ON GENERATED ON)
    set(${object_variable} "${object}" PARENT_SCOPE)
endfunction()

function(_tallykit_ask_rustc question answer_variable)
    execute_process(COMMAND "${rustc}" --print ${question} ${ARGN}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failed
        OUTPUT_VARIABLE answer ERROR_VARIABLE error OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(failed)
        message(FATAL_ERROR "tallykit needs a current Rust (rustup update) and a "
            "TALLYKIT_RUST_TARGET that it knows. ${rustc} said:\n${error}")
    endif()
    set(${answer_variable} "${answer}" PARENT_SCOPE)
endfunction()
