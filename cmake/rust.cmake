# Finds Rust, and builds the crate as one object file.
#
# rustc's own archive is not used: it carries copies of sqrt, fmod and division, which would
# replace the program's.

include("${CMAKE_CURRENT_LIST_DIR}/target.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/mismatch.cmake")

# Adds the target `name`, which builds an object for the compiler of `language`.
function(tallykit_add_object name language object_variable)
    find_program(TALLYKIT_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
        "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH DOC "The cargo that builds tallykit")
    get_filename_component(bin "${TALLYKIT_CARGO}" DIRECTORY)
    find_program(rustc rustc HINTS "${bin}" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(NOT EXISTS "${TALLYKIT_CARGO}" OR NOT rustc)
        message(FATAL_ERROR "tallykit is written in Rust, and cargo was not found. "
            "Install Rust from https://rustup.rs, or set TALLYKIT_CARGO to cargo's path.")
    endif()

    _tallykit_choose_targets(${language} targets)
    set(stage "${PROJECT_BINARY_DIR}/crate")
    _tallykit_choose_profile("${targets}" "${stage}/profile.toml" profile)
    string(REPLACE ";" " and " listed "${targets}")
    message(STATUS "tallykit: Rust target ${listed}, profile ${profile}")

    set(commands COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DSTAGE=${stage}"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/stage.cmake")
    set(objects "")
    foreach(target IN LISTS targets)
        _tallykit_environment("${target}" environment)
        # Cargo does not track the emitted object, so it lives and dies with cargo's own files. Its
        # path is relative to the stage, because rustc would split one with a comma.
        get_filename_component(folder "${target}" NAME)
        string(REGEX REPLACE "\\.json$" "" folder "${folder}")
        set(emitted "target/${folder}/${profile}/tallykit.o")
        list(APPEND objects "${stage}/${emitted}")
        list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E env ${environment}
            "${TALLYKIT_CARGO}" rustc --quiet --lib --crate-type staticlib --features standalone
            --manifest-path "${stage}/Cargo.toml" --config "${stage}/profile.toml" --profile "${profile}"
            --target "${target}" --target-dir "${stage}/target" -- "--emit=obj=${emitted}")
    endforeach()

    set(object "${PROJECT_BINARY_DIR}/tallykit${CMAKE_C_OUTPUT_EXTENSION}")
    set(made "${objects}")
    if(targets MATCHES ";")
        find_program(lipo NAMES lipo llvm-lipo REQUIRED NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
        set(made "${stage}/universal.o")
        list(APPEND commands COMMAND "${lipo}" -create ${objects} -output "${made}")
    elseif(targets MATCHES "-none(-|$)" AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_OBJCOPY)
        # If one object has this note, GNU ld warns about every bare-metal object that has none.
        list(APPEND commands COMMAND "${CMAKE_OBJCOPY}" -R .note.GNU-stack "${made}")
    endif()
    # Cargo runs in the source folder, so that it follows a studio's registries and toolchain.
    add_custom_target(${name} ${commands}
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${made}" "${object}"
        BYPRODUCTS "${object}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMENT "Building tallykit for ${listed}"
        VERBATIM)
    set_source_files_properties("${object}" PROPERTIES EXTERNAL_OBJECT ON GENERATED ON)
    set(${object_variable} "${object}" PARENT_SCOPE)
endfunction()

function(_tallykit_choose_targets language out)
    _tallykit_detect_targets(${language} detected)
    set(targets "${TALLYKIT_RUST_TARGET}")
    if(NOT targets AND NOT CMAKE_CROSSCOMPILING)
        # Rust's own target is surely installed, and knows such things as musl.
        _tallykit_ask_rustc(host-tuple host)
        _tallykit_fits("${host}" "${detected}" fits)
        if(fits AND NOT detected MATCHES "-none|android|-apple-[^d]")
            set(targets "${host}")
        endif()
    endif()
    if(NOT targets AND NOT detected)
        _tallykit_stop_if_xtensa(${language})
        message(FATAL_ERROR "tallykit cannot tell which Rust target matches this compiler. Give it "
            "-mcpu or the like in CMAKE_${language}_FLAGS, or set TALLYKIT_RUST_TARGET to one of those "
            "that `rustc --print target-list` shows, such as thumbv6m-none-eabi.")
    elseif(NOT targets AND detected MATCHES "^armv(4t|5te)-unknown-linux")
        _tallykit_old_arm_or_armv6(${detected} targets)
    elseif(NOT targets)
        set(targets "${detected}")
        _tallykit_warn_of_default_cpu(${language} "${targets}")
    endif()
    _tallykit_check_later(${language} "${targets}" "${detected}")
    set(${out} "${targets}" PARENT_SCOPE)
endfunction()

function(_tallykit_stop_if_xtensa language)
    _tallykit_compiler(${language} compiler)
    execute_process(COMMAND ${compiler} -E -dM -x c "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/target.c"
        OUTPUT_VARIABLE macros ERROR_QUIET)
    if(macros MATCHES "#define __(XTENSA|xtensa)__ ")
        message(FATAL_ERROR "tallykit is written in Rust, and standard Rust cannot generate code for "
            "Xtensa. Install Espressif's Rust with espup, set TALLYKIT_CARGO to its cargo, and set "
            "TALLYKIT_RUST_TARGET to your chip's, such as xtensa-esp32-none-elf.")
    endif()
endfunction()

# A compiler for ARMv4 or ARMv5 often serves a newer CPU, so ARMv6's target will do if Rust has only that.
function(_tallykit_old_arm_or_armv6 old out)
    set(armv6 arm-unknown-linux-gnueabi)
    _tallykit_ask_rustc(target-libdir for_old --target ${old})
    _tallykit_ask_rustc(target-libdir for_armv6 --target ${armv6})
    if(EXISTS "${for_armv6}" AND NOT EXISTS "${for_old}")
        message(WARNING "The compiler builds for ${old}, but tallykit is built for ${armv6}, which "
            "needs an ARMv6 or later. To run on an older CPU, first run:\n  rustup target add ${old}")
        set(${out} ${armv6} PARENT_SCOPE)
    else()
        set(${out} ${old} PARENT_SCOPE)
    endif()
endfunction()

# A bare-metal compiler serves many CPUs, and its default is seldom the one on the board.
function(_tallykit_warn_of_default_cpu language target)
    _tallykit_compiler(${language} command)
    set(flags "${command}")
    foreach(argument IN LISTS command)
        string(REGEX REPLACE "^@" "" path "${argument}")
        if(argument MATCHES "^@" AND EXISTS "${path}")
            file(READ "${path}" response)
            string(APPEND flags " ${response}")
        endif()
    endforeach()
    if(target MATCHES "-none(-|$)" AND NOT flags MATCHES "-m(cpu|arch)=|--target=(arm|thumb)v")
        message(WARNING "tallykit found no -mcpu or -march, so it is built for the compiler's default "
            "CPU, as ${target}. Put your CPU's flags in CMAKE_${language}_FLAGS, or set "
            "TALLYKIT_CPU_FLAGS_FROM to the CMake target that has them, or set TALLYKIT_RUST_TARGET.")
    endif()
endfunction()

# Also writes the profile's settings to the file `settings`.
function(_tallykit_choose_profile targets settings out)
    set(profile "${TALLYKIT_PROFILE}")
    if(NOT profile)
        _tallykit_pick(profile targets ".*-none(-.*)?" firmware ".*" release)
    endif()
    _tallykit_pick(level profile release 3 firmware "'z'")
    if(NOT level)
        message(FATAL_ERROR "TALLYKIT_PROFILE is ${profile}. It must be release or firmware.")
    endif()
    string(JOIN "\n" code "opt-level = ${level}" "codegen-units = 1" "incremental = false"
        "debug-assertions = false" "overflow-checks = false")
    file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/profile.toml.in" text)
    _tallykit_needs_first_wasm(first_wasm)
    if(first_wasm)
        # A profile's flags reach core, and add to the user's, which any other way would replace or
        # lose to. Build scripts run on the host, so they go without.
        string(REPLACE "\n[profile.@profile@]\n" [[

[profile.@profile@.build-override]
rustflags = []
[profile.@profile@]
rustflags = ["-Ctarget-cpu=mvp"]
]] text "${text}")
    endif()
    file(CONFIGURE OUTPUT "${settings}" CONTENT "${text}" @ONLY)
    set(${out} "${profile}" PARENT_SCOPE)
endfunction()

# An older Emscripten's optimizer stops at the names of WebAssembly features that Rust uses by default.
function(_tallykit_needs_first_wasm out)
    if(EMSCRIPTEN AND EMSCRIPTEN_VERSION AND EMSCRIPTEN_VERSION VERSION_LESS 4)
        set(${out} TRUE PARENT_SCOPE)
    else()
        set(${out} FALSE PARENT_SCOPE)
    endif()
endfunction()

# Sets `out` to the arguments of `cmake -E env` under which cargo builds for `target`.
function(_tallykit_environment target out)
    # A build-dir that is shared would tell cargo that this folder's object is made when it is not.
    set(environment --unset=MAKEFLAGS "RUSTC=${rustc}" "CARGO_BUILD_BUILD_DIR={workspace-root}/target")
    _tallykit_pick(oldest target ".*-apple-darwin" MACOSX ".*-apple-ios.*" IPHONEOS ".*-apple-tvos.*" TVOS)
    if(oldest AND CMAKE_OSX_DEPLOYMENT_TARGET)
        list(APPEND environment "${oldest}_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
    endif()
    if(XCODE AND NOT target MATCHES "-apple-darwin$")
        # Under Xcode the cc on the PATH cannot link for the Mac, where cargo's build scripts run.
        _tallykit_ask_rustc(host-tuple host)
        string(MAKE_C_IDENTIFIER "CARGO_TARGET_${host}_LINKER" linker)
        string(TOUPPER "${linker}" linker)
        if(DEFINED ENV{${linker}})
            list(APPEND environment "${linker}=$ENV{${linker}}")
        else()
            list(APPEND environment "${linker}=/usr/bin/cc")
        endif()
    endif()
    _tallykit_ask_rustc(sysroot sysroot)
    _tallykit_ask_rustc(target-libdir libraries --target "${target}")
    set(core_source "${sysroot}/lib/rustlib/src/rust/library/core")
    _tallykit_needs_first_wasm(first_wasm)
    if(first_wasm AND NOT EXISTS "${core_source}")
        message(FATAL_ERROR "Emscripten ${EMSCRIPTEN_VERSION} is too old for Rust's ready-made core, so "
            "tallykit must build core from source. Use Emscripten 4 or later, or run:\n"
            "  rustup component add rust-src")
    elseif(first_wasm)
        message(STATUS "tallykit: Rust's core is built from source, for Emscripten ${EMSCRIPTEN_VERSION}")
        list(APPEND environment RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core
            CARGO_UNSTABLE_PROFILE_RUSTFLAGS=true)
    elseif(NOT EXISTS "${libraries}" AND EXISTS "${core_source}")
        message(STATUS "tallykit: ${target} is not installed, so Rust's core is built from source")
        list(APPEND environment RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core)
    elseif(NOT EXISTS "${libraries}")
        # Configuring goes on, so that a target that is also a mismatch is reported as one.
        message(SEND_ERROR "The Rust target ${target} is not installed. Run:\n"
            "  rustup target add ${target}")
    endif()
    set(${out} "${environment}" PARENT_SCOPE)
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
