# 64-bit Windows, with MinGW.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(TALLYKIT_RUST_TARGET x86_64-pc-windows-gnu CACHE STRING "")
