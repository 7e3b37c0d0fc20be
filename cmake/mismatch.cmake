# Stops at configure time if the Rust object could not be linked with the program, or run beside it.

# Sets `out` to what two Rust targets must share to be linked: CPU family, object format, float ABI.
function(_tallykit_kind target out)
    string(REGEX MATCH "^[^-]+" cpu "${target}")
    _tallykit_pick(family cpu "i.86" x86 "x86_64h" x86_64 "arm64e" aarch64 "arm|(arm|thumb)v.*" arm
        "riscv32e.*" riscv32e "riscv32.*" riscv32 "riscv64.*" riscv64 "wasm32.*" wasm32 ".*" "${cpu}")
    _tallykit_pick(format target ".*-apple-.*" apple ".*-windows-msvc" msvc ".*-windows-gnu.*" mingw)
    _tallykit_pick(float target ".*eabihf" hard "riscv..(g|a23|-|[a-z]*fd).*" double "riscv..[a-z]*f.*" single)
    set(${out} "${family} ${format} ${float}" PARENT_SCOPE)
endfunction()

# Sets `out` to whether each of the `wanted` targets is served by one of those that are `built`.
function(_tallykit_fits built wanted out)
    foreach(want IN LISTS wanted)
        _tallykit_kind("${want}" wanted_kind)
        # A Cortex-M runs the code of the lesser ones, and faults on that of the greater.
        _tallykit_pick(runs want "thumbv6m.*" "^thumbv6m" "thumbv7m.*" "^thumbv(6|7)m"
            "thumbv7em.*" "^thumbv(6|7|7e)m" "thumbv8m.base.*" "^thumbv(6m|8m.base)"
            "thumbv8m.*" "^thumbv(6|7|7e|8)m" ".*" ".")
        # A RISC-V runs the code of any target that has none but its own extensions.
        if(want MATCHES "^riscv..([ie][a-z]*)-" AND NOT CMAKE_MATCH_1 STREQUAL imafdc)
            string(REGEX REPLACE "^riscv..([a-z]+)-.*" "^riscv..[\\1]+-" runs "${want}")
        endif()
        set(served FALSE)
        foreach(target IN LISTS built)
            _tallykit_kind("${target}" kind)
            if(target MATCHES "\\.json$" OR (kind STREQUAL wanted_kind AND target MATCHES "${runs}"))
                set(served TRUE)
            endif()
        endforeach()
        if(NOT served)
            set(${out} FALSE PARENT_SCOPE)
            return()
        endif()
    endforeach()
    set(${out} TRUE PARENT_SCOPE)
endfunction()

# The check waits for the end of the top directory, since a program may have machine flags of its own,
# and a toolkit may add to its flags.
function(_tallykit_check_later language built detected)
    set_property(DIRECTORY PROPERTY TALLYKIT_BUILT_FOR "${built}")
    _tallykit_compiler(${language} compiler)
    if(MSVC OR APPLE OR EMSCRIPTEN)
        set(compiler "") # Flags do not choose their machine.
    endif()
    _tallykit_toolkit(toolkit)
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
        CALL _tallykit_check ${language} [[${built}]] [[${detected}]] [[${compiler}]] ${toolkit})")
endfunction()

function(_tallykit_check language built detected compiler toolkit)
    _tallykit_toolkit_options(${toolkit} shared)
    _tallykit_machine_flags(toolkit_possible ${shared})
    _tallykit_unconditional("${shared}" shared)
    _tallykit_machine_flags(toolkit_certain ${shared})
    if(compiler)
        _tallykit_ask_compiler(detected ${compiler} ${toolkit_certain})
    endif()

    _tallykit_fits("${built}" "${detected}" suits_some)
    set(directories "${CMAKE_SOURCE_DIR}")
    while(compiler AND directories)
        list(POP_FRONT directories directory)
        get_directory_property(below DIRECTORY "${directory}" SUBDIRECTORIES)
        get_directory_property(programs DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
        get_directory_property(flags DIRECTORY "${directory}" DEFINITION CMAKE_${language}_FLAGS)
        list(APPEND directories ${below})
        foreach(program IN LISTS programs)
            _tallykit_check_program()
        endforeach()
    endwhile()
    if(NOT suits_some)
        _tallykit_stop("the compiler builds" "${detected}")
    endif()
endfunction()

# Part of _tallykit_check. A `program` with flags of its own may be the one that the object suits.
# If it does not suit, and it links tallykit, the link would fail.
function(_tallykit_check_program)
    set(options "${flags}" ${toolkit_possible})
    foreach(property COMPILE_FLAGS COMPILE_OPTIONS INTERFACE_COMPILE_OPTIONS)
        get_property(value TARGET ${program} PROPERTY ${property})
        list(APPEND options ${value})
    endforeach()
    get_property(libraries TARGET ${program} PROPERTY LINK_LIBRARIES)
    _tallykit_machine_flags(possible ${options})
    if(NOT suits_some AND possible)
        _tallykit_ask_compiler(wanted ${compiler} ${possible})
        _tallykit_fits("${built}" "${wanted}" fits)
        set(suits_some ${fits} PARENT_SCOPE)
    endif()
    _tallykit_unconditional("${options}" options)
    _tallykit_machine_flags(certain ${options})
    # Nothing is certain if one of the toolkit's machine flags hangs on a condition.
    if(certain AND toolkit_certain STREQUAL toolkit_possible AND "tallykit::tallykit" IN_LIST libraries)
        _tallykit_ask_compiler(wanted ${compiler} ${certain})
        _tallykit_fits("${built}" "${wanted}" fits)
        if(NOT fits)
            _tallykit_stop("${program} is built" "${wanted}")
        endif()
    endif()
endfunction()

function(_tallykit_stop subject exact)
    _tallykit_nearest("${exact}" wanted)
    if(NOT wanted)
        _tallykit_stop_for_risc_v("${exact}")
    endif()
    message(FATAL_ERROR "tallykit would be built for ${built}, but ${subject} for ${wanted}. "
        "Configure with -DTALLYKIT_RUST_TARGET=${wanted}, or choose the compiler and its flags "
        "to match, as a toolchain file does.")
endfunction()
