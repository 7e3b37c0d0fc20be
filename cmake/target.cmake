# Works out the Rust target that matches a C or C++ compiler.

# Sets `out` to C, unless C++ is the only language that the project has, or has given machine flags.
function(_tallykit_language had_c out)
    _tallykit_machine_flags(for_c "${CMAKE_C_FLAGS}")
    _tallykit_machine_flags(for_cxx "${CMAKE_CXX_FLAGS}")
    if(CMAKE_CXX_COMPILER_LOADED AND NOT for_c AND (for_cxx OR NOT had_c))
        set(${out} CXX PARENT_SCOPE)
    else()
        set(${out} C PARENT_SCOPE)
    endif()
endfunction()

# Sets `out` to the name of the target on which a toolkit may keep its CPU flags.
function(_tallykit_toolkit out)
    if("${TALLYKIT_CPU_FLAGS_FROM}" STREQUAL "")
        set(${out} zephyr_interface PARENT_SCOPE)
    elseif(TARGET "${TALLYKIT_CPU_FLAGS_FROM}")
        set(${out} "${TALLYKIT_CPU_FLAGS_FROM}" PARENT_SCOPE)
    else()
        message(FATAL_ERROR "TALLYKIT_CPU_FLAGS_FROM is ${TALLYKIT_CPU_FLAGS_FROM}, which is not a target. "
            "Name the library that has your CPU flags, and define it before tallykit is added.")
    endif()
endfunction()

# Sets `out` to the options that the target `toolkit` has so far for its users, if it exists.
function(_tallykit_toolkit_options toolkit out)
    set(options "")
    if(TARGET ${toolkit})
        get_property(options TARGET ${toolkit} PROPERTY INTERFACE_COMPILE_OPTIONS)
    endif()
    # Zephyr gives some as $<TARGET_PROPERTY:compiler,name>.
    set(pattern "\\$<TARGET_PROPERTY:([^<>,;]+),([^<>,;]+)>")
    string(REGEX MATCHALL "${pattern}" references "${options}")
    foreach(reference IN LISTS references)
        string(REGEX MATCH "${pattern}" reference "${reference}")
        if(TARGET "${CMAKE_MATCH_1}")
            get_property(value TARGET "${CMAKE_MATCH_1}" PROPERTY "${CMAKE_MATCH_2}")
            string(REPLACE "${reference}" "${value}" options "${options}")
        endif()
    endforeach()
    set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets `out` to the compiler of `language`, with the flags that choose a machine: this directory's,
# and the toolkit's.
function(_tallykit_compiler language out)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    get_directory_property(options COMPILE_OPTIONS)
    _tallykit_toolkit(toolkit)
    _tallykit_toolkit_options(${toolkit} shared)
    _tallykit_unconditional("${options};${shared}" options)
    _tallykit_machine_flags(flags "${CMAKE_${language}_FLAGS}" "${CMAKE_${language}_FLAGS_${type}}" ${options})
    if(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILE_OPTIONS_TARGET)
        list(PREPEND flags "--target=${CMAKE_${language}_COMPILER_TARGET}")
    endif()
    # The first argument may be the compiler itself, behind a launcher such as ccache.
    separate_arguments(first NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
    set(${out} "${CMAKE_${language}_COMPILER}" ${first} ${flags} PARENT_SCOPE)
endfunction()

function(_tallykit_machine_flags out)
    string(REGEX REPLACE "SHELL:|>:|>" ";" pieces "${ARGN}")
    set(flags "")
    foreach(piece IN LISTS pieces)
        # A response file's path may have spaces: quoted in a command line, and bare in an option.
        string(REGEX REPLACE "^@" "" path "${piece}")
        if(NOT piece MATCHES "^@" OR NOT EXISTS "${path}")
            separate_arguments(piece NATIVE_COMMAND "${piece}")
        endif()
        list(APPEND flags ${piece})
    endforeach()
    string(REGEX REPLACE "(^|;)-target;" "\\1--target=" flags "${flags}")
    list(FILTER flags INCLUDE REGEX
        "^(-m(32|64|x32|thumb|arm|hard-float|soft-float|(cpu|arch|abi|fpu|float-abi)=.+)|--target=.+|@.+)$")
    set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Leaves out the options that hang on a condition, unless that is only their language.
function(_tallykit_unconditional options out)
    string(REGEX REPLACE "\\$<\\$<COMPILE_LANGUAGE:C(XX)?(,[A-Z,]+)?>:([^<>]*)>" "\\3" options "${options}")
    string(GENEX_STRIP "${options}" options)
    set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets `out` to the Rust target, to several for a universal build, or to nothing if it is not known.
function(_tallykit_detect_targets language out)
    _tallykit_compiler(${language} compiler)
    if(EMSCRIPTEN AND NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
        set(targets wasm32-unknown-emscripten)
    elseif(MSVC)
        # CMake has already followed the generator's -A, or the prompt that it was run from.
        string(TOUPPER "${CMAKE_${language}_COMPILER_ARCHITECTURE_ID}" id)
        _tallykit_pick(targets id X64 x86_64 X86 i686 ARM64 aarch64 ARM64EC arm64ec)
        list(TRANSFORM targets APPEND -pc-windows-msvc)
    else()
        _tallykit_ask_compiler(exact ${compiler})
        _tallykit_nearest("${exact}" targets)
        if(exact AND NOT targets AND NOT TALLYKIT_RUST_TARGET)
            _tallykit_stop_for_risc_v("${exact}")
        endif()
    endif()
    if(APPLE)
        _tallykit_apple_targets(${language} "${targets}" targets)
    endif()
    set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# Sets `out` to the Rust target for `exact`, an answer of target.c. For RISC-V, that is one with the
# same ABI and no extension that the CPU lacks, or nothing if Rust has none.
function(_tallykit_nearest exact out)
    if(exact MATCHES "^riscv(..[ie][a-z]*)(-.*)")
        set(cpu "${CMAKE_MATCH_1}")
        set(system "${CMAKE_MATCH_2}")
        if(system MATCHES "-none-")
            _tallykit_pick(nearest cpu 32imafc 32imafc 32imac 32imac 32imc 32imc "32im?a?c?" 32i
                "32ema?c" 32emc "32ema?" 32em "32ea?c?" 32e 64imafdc 64gc 64imac 64imac "64ima?c?" 64im)
        else()
            _tallykit_pick(nearest cpu 32imafdc 32gc 64imafdc 64gc)
        endif()
        set(exact "")
        if(nearest)
            set(exact "riscv${nearest}${system}")
        endif()
    endif()
    set(${out} "${exact}" PARENT_SCOPE)
endfunction()

function(_tallykit_stop_for_risc_v exact)
    string(REGEX REPLACE "^riscv([^-]+).*" "rv\\1" cpu "${exact}")
    message(FATAL_ERROR "tallykit is written in Rust, which has no target that ${cpu} can run with this "
        "ABI. On bare metal, -mabi=ilp32 suits any RV32I, and -mabi=lp64 any RV64 with M. -mabi=ilp32f "
        "needs rv32imafc, and -mabi=lp64d needs rv64gc. Change -march or -mabi, or set "
        "TALLYKIT_RUST_TARGET to the path of a target's .json file.")
endfunction()

# CMake adds Apple's flags later, so its variables say more than the compiler does.
function(_tallykit_apple_targets language compilers_own out)
    string(TOLOWER "${CMAKE_SYSTEM_NAME} ${CMAKE_${language}_COMPILER_TARGET}" platform)
    string(TOLOWER "${CMAKE_OSX_SYSROOT}" sdk)
    get_filename_component(sdk "${sdk}" NAME)
    string(APPEND platform " ${sdk}")
    _tallykit_pick(system platform ".*macabi.*" ios-macabi ".*(ios|iphone).*" ios ".*(tvos|appletv).*" tvos
        ".*watch.*" watchos ".*(visionos|xros|xrsimulator).*" visionos ".*" darwin)
    set(architectures ${CMAKE_OSX_ARCHITECTURES})
    if(NOT architectures AND system STREQUAL darwin)
        string(REGEX MATCH "^[^-]+" architectures "${compilers_own}")
    elseif(NOT architectures)
        set(architectures arm64)
    endif()
    if(architectures MATCHES "ARCHS_STANDARD")
        _tallykit_pick(architectures platform ".*(darwin|simulator).*" "arm64,x86_64" ".*" arm64)
        string(REPLACE "," ";" architectures "${architectures}")
    endif()
    set(targets "")
    foreach(architecture IN LISTS architectures)
        string(REGEX REPLACE "^arm64$" aarch64 cpu "${architecture}")
        # On Intel, iOS and tvOS can only be simulators, and Rust's names do not say so.
        if(platform MATCHES simulator AND (cpu STREQUAL aarch64 OR system STREQUAL watchos))
            list(APPEND targets "${cpu}-apple-${system}-sim")
        else()
            list(APPEND targets "${cpu}-apple-${system}")
        endif()
    endforeach()
    set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# Has a compiler that takes gcc's options preprocess target.c, which spells out the answer.
function(_tallykit_ask_compiler out)
    execute_process(COMMAND ${ARGN} -E -P -x c "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/target.c"
        OUTPUT_VARIABLE text ERROR_QUIET)
    string(REGEX REPLACE "[\" \r\n]" "" text "${text}")
    string(REGEX MATCH "tallykit_target=([a-z0-9_.-]+)," found "${text}")
    if(found)
        set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    else()
        set(${out} "" PARENT_SCOPE)
    endif()
endfunction()

# Takes pairs of a pattern and an answer, and sets `out` to the first whose pattern is all of `variable`.
function(_tallykit_pick out variable)
    set(value "${${variable}}")
    set(pairs ${ARGN})
    while(pairs)
        list(POP_FRONT pairs pattern answer)
        if(value MATCHES "^(${pattern})$")
            set(${out} "${answer}" PARENT_SCOPE)
            return()
        endif()
    endwhile()
    set(${out} "" PARENT_SCOPE)
endfunction()
